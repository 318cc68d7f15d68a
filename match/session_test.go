package match_test

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/match/twenty48"
)

func sure[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func ExampleRecord() {
	game, _ := match.NewGame(twenty48.Rules{}, nil)
	session, _ := match.NewSession(game, match.Terms{Seed: 7})
	session.Tick(1500 * time.Millisecond)
	move, _ := match.ParseMove("up")
	_, _ = session.Play(move)
	fmt.Print(session.Record())
	// Output:
	// puzzles record 1
	// game 2048
	// revision 1
	// option size 4x4
	// option target 2048
	// seed 7
	// time 1.500
	// moves
	// 1.500 up
	// end
}

// advance makes up to n moves, each the legal one that pick chooses from a count.
func advance(s *match.Session, n int, pick func(count int) int) (positions []match.State) {
	for ; n > 0 && !s.State().Over; n-- {
		legal := sure(s.Game().Legal(s.State()))
		sure(s.Play(legal[pick(len(legal))]))
		positions = append(positions, s.State())
	}
	return positions
}

func wantSameSession(t *rapid.T, what string, got, want *match.Session) {
	if !got.State().Equal(want.State()) || got.Record().String() != want.Record().String() {
		t.Fatalf("%s is at %+v after\n%v\nwant %+v after\n%v", what, got.State(), got.Record(), want.State(), want.Record())
	}
}

func TestSessionKeepsItsFuture(t *testing.T) {
	games := []*match.Game{
		sure(match.NewGame(twenty48.Rules{}, map[string]string{"size": "5"})),
		sure(match.NewGame(twenty48.Rules{}, map[string]string{"size": "2", "target": "8"})),
		sure(match.NewGame(jewels.Rules{}, map[string]string{"size": "4", "mode": "zen", "specials": "true"})),
	}
	rapid.Check(t, func(t *rapid.T) {
		game := games[rapid.IntRange(0, len(games)-1).Draw(t, "game")]
		terms := match.Terms{Seed: rapid.Uint64().Draw(t, "seed"), Limit: rapid.SampledFrom([]time.Duration{0, 0, 9 * time.Second}).Draw(t, "limit")}
		s, dice, save := sure(match.NewSession(game, terms)), match.NewRand(terms.Seed), new(strings.Builder)
		s.SaveTo(save)
		line, at := []match.State{s.State()}, 0 // every position, the undone ones too
		count := rapid.SampledFrom([]int{1, 2, 3, 70})
		t.Repeat(map[string]func(*rapid.T){
			"play": func(t *rapid.T) {
				if played := advance(s, count.Draw(t, "moves"), dice.IntN); played != nil {
					line, at = append(line[:at+1], played...), at+len(played)
				}
			},
			"undo": func(t *rapid.T) {
				for n := min(count.Draw(t, "moves"), 5+dice.IntN(66)); n > 0 && s.CanUndo(); n-- {
					if at--; s.Undo() != nil {
						t.Fatal("undo failed")
					}
				}
			},
			"redo": func(t *rapid.T) {
				for range count.Draw(t, "moves") {
					if sure(s.Redo()) != nil {
						at++
					}
				}
			},
			"think":   func(t *rapid.T) { s.Tick(time.Duration(rapid.IntRange(0, 4000).Draw(t, "ms")) * time.Millisecond) },
			"hint":    func(*rapid.T) { s.Assist(match.Hinted) },
			"rewrite": func(*rapid.T) { save = new(strings.Builder); s.SaveTo(save) },
			"quit and resume": func(t *rapid.T) {
				s.Checkpoint()
				resumed := sure(sure(match.ParseSave(save.String())).Resume(game, save))
				wantSameSession(t, "the resumed game", resumed, s)
				s = resumed
			},
			"kill and resume": func(*rapid.T) { s = sure(sure(match.ParseSave(save.String())).Resume(game, save)) },
			"": func(t *rapid.T) {
				want := line[at]
				want.Over = want.Over || s.TimeUp()
				if _, redoable := s.Upcoming(); !s.State().Equal(want) || redoable != (at+1 < len(line) && !s.TimeUp()) {
					t.Fatalf("the game is at %+v with a move to redo: %v; want position %d of %d, %+v", s.State(), redoable, at, len(line)-1, want)
				}
			},
		})
		wantSameSession(t, "the replay", sure(sure(match.ParseRecord(s.Record().String())).Replay(game.Rules())), s)
	})
}

func TestEveryBundledGameSurvivesItsSaveAndRecord(t *testing.T) {
	for _, name := range mods.Names() {
		source, _ := mods.Source(name)
		game := sure(match.NewGame(sure(script.Load(name+".star", source, nil)), nil))
		s, dice, save := sure(match.NewSession(game, match.Terms{Seed: 5})), match.NewRand(5), new(strings.Builder)
		s.SaveTo(save)
		advance(s, 8, dice.IntN)
		s.Checkpoint()
		record := sure(match.ParseRecord(s.Record().String()))
		resumed, replayed := sure(sure(match.ParseSave(save.String())).Resume(game, nil)), sure(record.Replay(game.Rules()))
		if !resumed.State().Equal(s.State()) || !replayed.State().Equal(s.State()) || record.Script != source {
			t.Errorf("%s does not come back as it was", name)
		}
	}
}

func TestRecordTextRoundTrips(t *testing.T) {
	scriptLine := rapid.SampledFrom([]string{"", " ", "moves", "end", "| x", "\tpass  ", "# ж"})
	rapid.Check(t, func(t *rapid.T) {
		want := match.Record{
			Game: rapid.StringN(1, -1, -1).Draw(t, "game"), Revision: rapid.String().Draw(t, "revision"),
			Options: map[string]string{"hero": rapid.String().Draw(t, "option")},
			Script:  strings.Join(rapid.SliceOf(scriptLine).Draw(t, "script"), "\n"),
			Terms:   match.Terms{Seed: rapid.Uint64().Draw(t, "seed")},
		}
		if got, err := match.ParseRecord(want.String()); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %#v, %v; want %#v", got, err, want)
		}
	})
}

func sample(name string) string {
	return strings.ReplaceAll(string(sure(os.ReadFile("testdata/"+name))), "\r\n", "\n")
}

func describe(s *match.Session) string {
	state := s.State()
	return fmt.Sprint(match.FormatBoard(state.Board), match.FormatBoard(state.Floor), state.Vars, state.Score, state.Moves, s.Clock())
}

// The samples are frozen. Each has every kind of line of its version.
func TestSamplesOfVersion1Open(t *testing.T) {
	record := sure(match.ParseRecord(sample("v1.record")))
	rules := sure(script.Load("dice.star", record.Script, nil))
	if record.String() != sample("v1.record") {
		t.Errorf("the record reads as:\n%v", record)
	}
	const want = "[19 10] [used used] map[rolls:4] 40 4 8.5s"
	if got := describe(sure(record.Replay(rules))); got != want {
		t.Errorf("the record ends at %s, want %s", got, want)
	}
	save := sure(match.ParseSave(sample("v1.save")))
	s := sure(save.Resume(sure(save.Header.NewGame(rules)), nil))
	if _, redoable := s.Upcoming(); describe(s) != want || s.Record().String() != sample("v1.record") || !redoable {
		t.Errorf("the save resumes at %s, want %s with a move to redo, after\n%v", describe(s), want, s.Record())
	}
}

func TestBadRecordsAreRefused(t *testing.T) {
	const head = "puzzles record 1\ngame 2048\nrevision 1\nseed 7\n"
	for text, want := range map[string]string{
		"":                                     "this is not a record",
		"puzzles save 1\n":                     "this is not a record",
		"puzzles record 4\n":                   "newer version of puzzles: its format is 4",
		head:                                   "cut off",
		head + "moves\n1 up\n":                 "cut off",
		head + "moves\n1 u":                    "cut off",
		head + "moves\nend\n1 up\n":            "line 7: there is more after the end",
		head + "colour red\nmoves\nend\n":      `line 5: "colour" is not a line`,
		head + "moves\n-1 up\nend\n":           `line 6: "-1" is not a number of seconds`,
		head + "moves\n1 tap 0,0\nend\n":       `move 1, "tap 0,0", is an illegal move`,
		head + "timed 5\nmoves\n5 up\nend\n":   "after the time was up",
		head + "revision 0\nmoves\nend\n":      `revision "0" of 2048`,
		head + "option size 1\nmoves\nend\n":   "size must be from 2 to 16",
		head + "moves\n2 up\n1 down\nend\n":    "move 2 is timed before the one that it follows",
		"puzzles record 1\ngame 2048\nmoves\n": "has no seed",
	} {
		record, err := match.ParseRecord(text)
		if err == nil {
			_, err = record.Replay(twenty48.Rules{})
		}
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, match.ErrNewerFormat) != strings.Contains(want, "newer") {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestClockEndsATimedGame(t *testing.T) {
	s := sure(match.NewSession(sure(match.NewGame(twenty48.Rules{}, nil)), match.Terms{Limit: time.Minute}))
	advance(s, 1, func(int) int { return 0 })
	legal := sure(s.Game().Legal(s.State()))
	s.Tick(time.Hour)
	if _, err := s.Play(legal[0]); !errors.Is(err, match.ErrIllegal) || !s.State().Over || s.CanUndo() || s.Clock() != time.Minute {
		t.Errorf("past the limit a move gives %v, the clock shows %v, and undo is on: %v", err, s.Clock(), s.CanUndo())
	}
}

func TestDailySeedGoesByTheUTCDate(t *testing.T) {
	for _, moment := range []string{"2027-01-01T00:00:00Z", "2026-12-31T19:00:00-05:00", "2027-01-02T13:59:59+14:00"} {
		if terms := match.DailyTerms(sure(time.Parse(time.RFC3339, moment))); terms.Daily != "2027-01-01" || terms.Seed != 4919386695062651559 {
			t.Errorf("at %s the game is that of %s, with seed %d", moment, terms.Daily, terms.Seed)
		}
	}
}

// If this fails, every record and save of the game has changed its meaning: raise its revision.
func TestSeedsKeepTheirGames(t *testing.T) {
	for _, c := range []struct {
		rules   match.Rules
		options map[string]string
		seed    uint64
		want    string
	}{
		{twenty48.Rules{}, nil, 0, "496: . . . ./4 . 2 ./16 4 2 ./4 64 32 4"},
		{twenty48.Rules{}, nil, 1<<64 - 1, "356: 2 4 2 4/4 32 8 2/8 4 32 8/4 4 16 8"},
		{jewels.Rules{}, map[string]string{"size": "5", "mode": "zen"}, 1, "286: F E D A C/F F C C A/E B E B F/C A D C E/B C A D B"},
		{jewels.Rules{}, map[string]string{"size": "6x5", "kinds": "4", "specials": "true"}, 2,
			"3888: D B D C D:flame B/B A B A A D/D A C C B C/B C B B D D/A A:star C B A:flame D"},
	} {
		s := sure(match.NewSession(sure(match.NewGame(c.rules, c.options)), match.Terms{Seed: c.seed}))
		advance(s, 60, func(count int) int { return s.State().Moves % count })
		if got := fmt.Sprint(s.State().Score, ": ", strings.Join(match.FormatBoard(s.State().Board), "/")); got != c.want {
			t.Errorf("%s, seed %d: got %q, want %q", c.rules.Info().Name, c.seed, got, c.want)
		}
	}
}

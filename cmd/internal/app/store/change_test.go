package store_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/match/twenty48"
)

// adder returns an endless game whose taps score a point and then run some code.
func adder(arguments, code string) *match.Game {
	source := fmt.Sprintf("game(\"Adder\", size=(1, 1), %s)\ndef on_tap(g, p):\n    g.score += 1\n    %s\n", arguments, code)
	return must(match.NewGame(must(script.Load("adder.star", source, nil)), nil))
}

// reload does as the screen does when a script is saved.
func (v *programRun) reload(old *match.Session, game *match.Game) *match.Session {
	s := must(old.Under(game.Rules()))
	v.Keep(s)
	v.Release(old, false)
	return s
}

func (v *programRun) newGame(old *match.Session) *match.Session {
	if !old.State().Over {
		v.Score(old)
	}
	s := must(match.NewSession(old.Game(), match.Terms{Seed: 99}))
	v.Keep(s)
	v.Release(old, false)
	return s
}

func wantRanked(t *testing.T, got, want *match.Session) {
	t.Helper()
	wantSame(t, got, want)
	if r := got.Record(); r.Changed || r.Start != nil || len(r.Moves) != want.State().Moves {
		t.Errorf("the game is unranked, or has lost its moves:\n%v", r)
	}
}

var harmfulEdits = []string{
	"g.need(g.moves < 4)", "g.need(False)", "if g.moves == 4: g.lose()", "if g.moves == 10: g.win()", "g.score += 5",
}

// These are the ways in which an edit reaches a game that has been saved.
var waysToEdit = map[string]func(v *programRun, before, after *match.Game){
	"while it runs": func(v *programRun, before, after *match.Game) { v.quit(v.reload(v.resume(before), after)) },
	"between runs":  func(v *programRun, _, after *match.Game) { v.quit(v.resume(after)) },
	"and then again": func(v *programRun, before, after *match.Game) {
		v.quit(v.reload(v.resume(before), after))
		v.quit(v.resume(after))
		v.quit(v.reload(v.resume(adder("", "g.score += 9")), after))
	},
}

func TestEditThatIsTakenBackGivesTheGameBack(t *testing.T) {
	game := adder("", "pass")
	for way, edit := range waysToEdit {
		for _, code := range harmfulEdits {
			t.Run(way+"/"+code, func(t *testing.T) {
				disk := newMemory()
				v := open(t, disk)
				want := play(v.resume(game), 10)
				v.quit(want)
				edit(open(t, disk), game, adder("", code))
				v = open(t, disk)
				wantRanked(t, v.resume(game), want)
				if v.wantWarnings(); len(v.scores()) != 0 {
					t.Errorf("the scores are %+v, want none yet", v.scores())
				}
			})
		}
	}
}

func TestAlteredGameThatIsGivenUpIsScoredAsItWasPlayed(t *testing.T) {
	game := adder("", "pass")
	for _, code := range harmfulEdits {
		for _, nextRun := range []bool{false, true} {
			disk, edited := newMemory(), adder("", code)
			v := open(t, disk)
			if s := v.reload(play(v.resume(game), 10), edited); nextRun {
				v.quit(s)
				v.begin(store.Request{Game: edited, New: true})
			} else {
				v.newGame(s)
			}
			scores := v.scores()
			if len(scores) != 1 || scores[0].Unranked || scores[0].Moves != 10 || v.Best(edited, 0) != 10 || len(disk.ending(".save")) != 1 {
				t.Fatalf("%s: the scores are %+v, and the saves %q", code, scores, disk.ending(".save"))
			}
			if end := must(must(match.ParseRecord(disk.files[scores[0].Record])).Replay(game.Rules())); end.State().Score != 10 {
				t.Errorf("%s: the record replays to %d points", code, end.State().Score)
			}
		}
	}
}

func TestMoveUnderChangedRulesIsFinal(t *testing.T) {
	disk, want, _ := saved(t, adder("", "pass"))
	v := open(t, disk)
	v.quit(play(v.reload(v.resume(want.Game()), adder("", "g.score += 9")), 1))
	if s := open(t, disk).resume(want.Game()); s.State().Score != 40 || !s.Record().Changed || s.Record().Start == nil {
		t.Errorf("the game has %d points, want 40 from a set position, unranked:\n%v", s.State().Score, s.Record())
	}
}

func TestHarmlessEditKeepsSaveAndScoresRanked(t *testing.T) {
	game := adder("", "pass")
	for way, edit := range waysToEdit {
		for _, edited := range []*match.Game{
			adder("", "pass # a comment"), adder("", "g.need(g.moves < 9)"), adder(`levels=[".", "2"]`, "pass"),
			adder(`vars={"shown": 0}, hud=["shown"]`, "g.v.shown += 1"),
		} {
			disk := newMemory()
			v := open(t, disk)
			s := play(v.newGame(play(v.resume(game), 7)), 4)
			_ = s.Undo()
			v.quit(s)
			edit(open(t, disk), game, edited)
			v = open(t, disk)
			got := v.resume(edited)
			if r := got.Record(); r.Changed || r.Start != nil || len(r.Moves) != 3 || v.Best(edited, 0) != 7 {
				t.Errorf("%s: the best is %d, want 7, and the game is\n%v", way, v.Best(edited, 0), r)
			}
			if must(got.Redo()); got.State().Score != 4 {
				t.Errorf("%s: the undone move is lost", way)
			}
			if v.Score(got); len(v.scores()) != 2 || len(v.Tables()) != 1 {
				t.Errorf("%s: the tables are %+v", way, v.Tables())
			}
			v.wantWarnings()
		}
	}
}

func TestEveryBundledScriptCanBeRestyled(t *testing.T) {
	for _, name := range mods.Names() {
		source, _ := mods.Source(name)
		load := func(source string) *match.Game {
			return must(match.NewGame(must(script.Load(name+".star", source, nil)), nil))
		}
		disk := newMemory()
		v := open(t, disk)
		want := play(v.resume(load(source)), 1)
		v.quit(want)
		v = open(t, disk)
		wantRanked(t, v.resume(load("# restyled\n"+source)), want)
		v.wantWarnings()
	}
}

func TestEditThatTakesAwayALevelOrAnOptionLosesNothing(t *testing.T) {
	for _, game := range []*match.Game{
		must(adder(`levels=["1", "2"]`, "g.score += g.level").AtLevel(2)),
		must(match.NewGame(adder(`options={"bonus": 1}`, "g.score += g.options.bonus").Rules(), map[string]string{"bonus": "3"})),
	} {
		disk := newMemory()
		v := open(t, disk)
		want := play(v.resume(game), 3)
		v.quit(v.reload(want, adder("", "pass")))
		wantRanked(t, open(t, disk).resume(game), want)
	}
}

// timeoutRules is 2048 on a machine that is too busy to play a move in time.
type timeoutRules struct {
	match.Rules
	revision string
}

func (r timeoutRules) Info() match.Info {
	info := r.Rules.Info()
	info.Revision = r.revision
	return info
}

func (timeoutRules) Play(*match.Turn, match.Move) error {
	return fmt.Errorf("%w: %w", match.ErrBudget, match.ErrTimeout)
}

func TestTimeOutLeavesTheSave(t *testing.T) {
	for _, revision := range []string{"1", "later"} {
		for _, givingUp := range []bool{false, true} {
			disk, want, name := saved(t, classic)
			if revision == "1" { // as after a kill, so that there are moves to replay
				disk.files[name] = disk.files[name][:strings.LastIndex(disk.files[name], "position")]
			}
			before := maps.Clone(disk.files)
			v := open(t, disk)
			_, _ = v.Begin(store.Request{Game: must(match.NewGame(timeoutRules{twenty48.Rules{}, revision}, nil)), New: givingUp})
			v.wantWarnings("try again later")
			if !maps.Equal(disk.files, before) {
				t.Errorf("the files are %q, want %q", disk.files, before)
			}
			wantRanked(t, open(t, disk).resume(classic), want)
		}
	}
}

package match_test

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/match/twenty48"
)

// refused reports whether there is an error, which must be fit to print.
func refused(t *testing.T, err error) bool {
	t.Helper()
	if err == nil {
		return false
	}
	if _, placed := errors.AsType[*match.SourceError](err); placed {
		return true // it quotes the script as it is, and whatever shows it makes that safe
	}
	if text := err.Error(); len(text) > 1000 || !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
		t.Fatalf("the error %q is not one short line of plain text", text)
	}
	return true
}

func FuzzBoard(f *testing.F) {
	for _, seed := range []string{
		"2 . #\n0 -4 007", "A:flame *:hyper bomb=3:lit * *=2 é", "a=0 0:x -0", "9007199254740992", "9007199254740993",
		"2 2\n2", "", "\x1b[2J", ".:x #=1 1=1", strings.Repeat(". ", match.MaxSide), strings.Repeat(".\n", match.MaxSide) + ".",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		board, err := match.ParseBoard(strings.Split(text, "\n")...)
		if refused(t, err) {
			return
		}
		rows := match.FormatBoard(board)
		if again, err := match.ParseBoard(rows...); err != nil || !again.Equal(board) {
			t.Errorf("%q does not read back as itself: %v", rows, err)
		}
		if size := board.Size(); max(size.W, size.H) > match.MaxSide || strings.ContainsFunc(strings.Join(rows, ""), unicode.IsControl) {
			t.Errorf("%q was accepted", rows)
		}
	})
}

func FuzzMove(f *testing.F) {
	for _, seed := range []string{
		"left", " UP ", "swap 1,0 0,0", "tap 2,1", "tap -1,2147483647", "column 2", "drag 0,1 right 2", "drag 0,0 up -1",
		"path 0,0 1,0 1,1", "path 0,0 99,0", "path 0,0 0,0", "button go  on", "button \x1b", "swap 0,0", "",
		"TICK", "tick 1", "choose go  on", "mark 1,1", "type 2,0 é", "type 2,0", "type 0,0 ab", "place 0 1,1", "place 1 0,0", "relocate 0,0 2,2",
	} {
		f.Add(seed)
	}
	game := sure(match.NewGame(sure(script.Load("all.star", `
game("All", size=3, buttons={"go on": "g"}, tick=1, mark="Flag", alphabet="aé", hand=2, relocate="Move")
def setup(g):
    g[0, 0] = 2
    g.hand[0] = piece("xx x.", 1)
def touch(g, cells):
    for p in cells: g[p] = 1
def on_swipe(g, d): g.slide(d)
def on_swap(g, a, b): touch(g, [a, b])
def on_tap(g, p): touch(g, [p])
def on_column(g, p): touch(g, [p])
def on_drag(g, p, d, n): touch(g, [p])
def on_path(g, cells): touch(g, cells)
def on_button(g, name): pass
def on_tick(g): pass
def on_mark(g, p): touch(g, [p])
def on_type(g, p, c): touch(g, [p + {"a": 0, "é": 0, "": 0}[c] * UP])
def on_place(g, i, p): touch(g, [p + q for q in g.hand[i]])
def on_relocate(g, a, b): touch(g, [a, b])
`, nil)), nil))
	start := sure(game.Start(1))
	f.Fuzz(func(t *testing.T, text string) {
		move, err := match.ParseMove(text)
		if refused(t, err) {
			return
		}
		if again, err := match.ParseMove(move.String()); err != nil || !again.Equal(move) {
			t.Errorf("%q does not read back as itself: %v", move, err)
		}
		if spaced, err := match.ParseMove("\t" + strings.ReplaceAll(move.String(), " ", " \t") + "\r"); len(text) < 1000 && (err != nil || !spaced.Equal(move)) {
			t.Errorf("with other spaces, %q reads as %q, %v", move, spaced, err)
		}
		// These rules fail on a cell, a piece or a character that the game lacks, which the engine must not give them.
		if after, _, err := game.Play(start, move); err != nil && (!errors.Is(err, match.ErrIllegal) || !after.Equal(start)) {
			t.Errorf("%q gives %v", move, err)
		}
	})
}

// sampleGames are the scripts of the samples of versions 2 and 3.
var sampleGames = map[string]string{"purse": purse, "claim": claim, "metronome": metronome}

// rulesOf finds a record's rules. Unlike a real record, one with no script may name a
// bundled one, so that the fuzzer spends its changes on positions and moves.
func rulesOf(r match.Record) (match.Rules, error) {
	source, bundled := mods.Source(r.Game)
	switch {
	case r.Script != "":
		return script.Load("fuzz.star", r.Script, nil)
	case bundled:
		return script.Load(r.Game+".star", source, nil)
	case sampleGames[r.Game] != "":
		return script.Load(r.Game+".star", sampleGames[r.Game], nil)
	case r.Game == "jewels":
		return jewels.Rules{}, nil
	}
	return twenty48.Rules{}, nil
}

func withoutScript(text string) string {
	lines := slices.Collect(strings.Lines(text))
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line[0] == '|' }), "")
}

// addGames seeds f with the stored samples of a kind, and with a few moves of several games from set positions.
func addGames(f *testing.F, kind string, write func(*match.Session) string) {
	f.Helper()
	for _, path := range sure(filepath.Glob("testdata/*." + kind)) {
		f.Add(sample(filepath.Base(path)))
		f.Add(withoutScript(sample(filepath.Base(path))))
	}
	for name, options := range map[string]map[string]string{
		"2048": nil, "jewels": {"size": "5", "specials": "true", "mode": "zen"}, "mines": {"size": "5", "mines": "6"}, "crates": nil, "nudge": nil,
		"quilt": nil, "discs": nil,
	} {
		game, dice := sure(match.NewGame(sure(rulesOf(match.Record{Game: name})), options)), match.NewRand(1)
		s := match.NewSessionAt(game, sure(game.Start(1)))
		for i := 0; i < 4 && !s.State().Over; i++ {
			s.Tick(time.Second)
			sure(s.Play(sure(game.RandomMove(s.State(), &dice))))
		}
		if err := s.Undo(); err != nil {
			f.Fatal(err)
		}
		f.Add(withoutScript(write(s)))
	}
}

// goOn asks of a session what a player's screen would, and makes one more move.
func goOn(t *testing.T, s *match.Session) {
	game, before, dice := s.Game(), s.State(), match.NewRand(1)
	game.Stats(before)
	move, err := game.RandomMove(before, &dice)
	if refused(t, err) {
		return
	}
	if _, err := s.Play(move); refused(t, err) && !s.State().Equal(before) {
		t.Errorf("%v failed, and yet changed the position", move)
	}
}

func FuzzRecord(f *testing.F) {
	addGames(f, "record", func(s *match.Session) string { return s.Record().String() })
	f.Add("\uFEFFPUZZLES RECORD 1\r\ngame \"2048\"\r\nrevision 1\r\nseed 7\r\ntimed 1m30\r\nmoves\r\n1 LEFT\r\n2.5 up\r\nend\r\n")
	f.Fuzz(func(t *testing.T, text string) {
		record, err := match.ParseRecord(text)
		if refused(t, err) || record.Len() > 5000 { // a few digits can ask for a million ticks
			return
		}
		again, err := match.ParseRecord(record.String())
		if err != nil || again.String() != record.String() {
			t.Fatalf("%q reads back as %q, %v", record, again, err)
		}
		packed := sure(match.ParsePackedRecord(text))
		if packed.Moves != nil || packed.Len() != len(record.Moves) || packed.String() != record.String() {
			t.Fatalf("%q reads packed as %q", record, packed)
		}
		rules, err := rulesOf(record)
		if refused(t, err) {
			return
		}
		end, err := packed.Replay(rules)
		if refused(t, err) {
			return
		}
		// Replay takes short cuts, and must end where playing move by move does.
		stepped := sure(record.Open(rules))
		for range record.Moves {
			sure(stepped.Redo())
		}
		if !end.TimeUp() && !stepped.State().Equal(end.State()) {
			t.Errorf("the replay ends at %v, and its moves at %v", end.State(), stepped.State())
		}
		goOn(t, end)
	})
}

func FuzzSave(f *testing.F) {
	addGames(f, "save", func(s *match.Session) string {
		var save strings.Builder
		s.SaveTo(&save)
		return save.String()
	})
	resume := func(text string) (*match.Session, error) {
		save, err := match.ParseSave(text)
		if err != nil {
			return nil, err
		}
		rules, err := rulesOf(save.Header)
		if err != nil {
			return nil, err
		}
		game, err := save.Header.NewGame(rules)
		if err != nil {
			return nil, err
		}
		s, err := save.Resume(game, nil)
		if err != nil || save.Header.Revision == game.Info().Revision {
			return s, err
		}
		return s.Under(rules) // as must follow a change of rules
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := resume(text)
		if refused(t, err) {
			return
		}
		var save strings.Builder
		s.SaveTo(&save)
		for _, act := range []func(){func() {}, func() { refused(t, s.Undo()) }, func() { goOn(t, s) }} {
			act()
			again, err := resume(save.String())
			if errors.Is(err, match.ErrBudget) {
				return
			}
			if err != nil || !again.State().Equal(s.State()) {
				t.Fatalf("%q does not resume at %v: %v", &save, s.State(), err)
			}
		}
	})
}

package script_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
	"github.com/puzzles/puzzles/match/matchtest"
	"github.com/puzzles/puzzles/match/script"
)

// playMarks plays moves with "; " between them, and stops at the first error.
func playMarks(source, moves string) (*match.Game, match.State, error) {
	rules, err := script.Load("t.star", source, nil)
	if err != nil {
		return nil, match.State{}, err
	}
	game, err := match.NewGame(rules, nil)
	if err != nil {
		return nil, match.State{}, err
	}
	s, err := game.Start(1)
	for text := range strings.SplitSeq(moves, "; ") {
		var m match.Move
		if err != nil || text == "" {
			break
		}
		if m, err = match.ParseMove(text); err == nil {
			s, err = game.Next(s, m)
		}
	}
	return game, s, err
}

const (
	fillsEmptyCells = "game('T', size=(2, 1), mark='Flag')\ndef on_tap(g, p):\n    g.need(not g[p])\n    g[p] = 1\n"
	togglesFlag     = "def on_mark(g, p):\n    g.need(g[p] != 1)\n    g[p] = None if g[p] else 'flag'\n"
)

func TestAGameIsStuckWhenMarksCannotHelp(t *testing.T) {
	for _, c := range []struct {
		name, source, moves string
		over                bool
	}{
		{"only notes are left", fillsEmptyCells + "def on_mark(g, p): g.floor[p] = None if g.floor[p] else 'flag'", "tap 0,0; tap 1,0", true},
		{"a flag is in the way", fillsEmptyCells + togglesFlag, "tap 0,0; mark 1,0", false},
		{"two marks clear the way", fillsEmptyCells + "def on_mark(g, p): g[p] = {'flag': 'doubt', 'doubt': None}.get(g[p].kind, g[p] or 'flag')", "tap 0,0; mark 1,0", false},
		{"a mark wins", fillsEmptyCells + "def on_mark(g, p): g.win()", "tap 0,0; tap 1,0", false},
		{"a mark scores", fillsEmptyCells + "def on_mark(g, p): g.score += 1", "tap 0,0; tap 1,0", false},
		{"marks are the game", "game('T', size=1, mark='Flag')\n" + togglesFlag, "mark 0,0", false},
	} {
		if _, s, err := playMarks(c.source, c.moves); err != nil || s.Over != c.over {
			t.Errorf("%s: over = %v, %v", c.name, s.Over, err)
		}
	}
}

func TestBotsMarkOnlyWhereItHelps(t *testing.T) {
	const wins = "    if not g.cells(EMPTY) and not g.cells('flag'): g.win()\n"
	for moves, want := range map[string]match.Gesture{"": match.Tap, "mark 0,0": match.Tap, "tap 0,0; mark 1,0": match.Mark} {
		game, s, err := playMarks(fillsEmptyCells+wins+togglesFlag, moves)
		if err != nil {
			t.Fatal(err)
		}
		for seed, kind := range slices.Repeat([]bot.Kind{bot.Random, bot.Greedy, bot.Search}, 5) {
			b, _ := bot.New(game, bot.Options{Kind: kind}, uint64(seed))
			if c, err := b.Choose(context.Background(), s); err != nil || c.Move.Gesture != want {
				t.Errorf("after %q, %s plays %v, %v", moves, kind, c.Move, err)
			}
		}
		if win, err := bot.Solve(context.Background(), game, s, 1); err != nil || len(win) != 2+strings.Count(moves, "mark")-strings.Count(moves, "tap") {
			t.Errorf("after %q, the solver gives %v, %v", moves, win, err)
		}
	}
}

func TestTypingTakesOnlyTheAlphabet(t *testing.T) {
	const source = "game('T', size=(2, 1), alphabet='1ж#')\ndef on_type(g, p, c): g[p] = {'1': 1, 'ж': 2, '#': 3, '': None}[c]"
	for moves, want := range map[string]string{
		"type 0,0 ж; TYPE 1,0 #": "2 3", "type 0,0 1; type 1,0 1; type 0,0": ". 1", "type 0,0 2": "", "type 0,0 1ж": "", "type 2,0 1": "",
	} {
		_, s, err := playMarks(source, moves)
		if got := match.FormatBoard(s.Board)[0]; want == "" && !errors.Is(err, match.ErrIllegal) || want != "" && got != want {
			t.Errorf("%s gives %s, %v", moves, got, err)
		}
	}
}

func TestCluesFollowTheMoves(t *testing.T) {
	const source = "game('T', size=(2, 3))\ndef setup(g):\n    g.clues(LEFT, ['3  1', '', 2])\n    g.clues(UP, [[1, 'a'], None])\n" +
		"def on_tap(g, p):\n    g.clues(LEFT, [''], done=[True])\n    g.clues(UP, [])"
	_, s, err := playMarks(source, "")
	if left, up := s.Clues(grid.Left), s.Clues(grid.Up); err != nil || s.Clues(grid.Down) != nil ||
		!slices.Equal(left, []match.Clue{{Text: "3 1"}, {}, {Text: "2"}}) || !slices.Equal(up, []match.Clue{{Text: "1 a"}, {}}) {
		t.Errorf("the opening has %v and %v, %v", left, up, err)
	}
	if _, s, err = playMarks(source, "tap 0,0"); err != nil || !slices.Equal(s.Clues(grid.Left), []match.Clue{{Done: true}}) || s.Clues(grid.Up) != nil {
		t.Errorf("a move leaves %v and %v, %v", s.Clues(grid.Left), s.Clues(grid.Up), err)
	}
}

func TestAScriptMayHaveItsOwnOnMarkOnTypeAndOnHint(t *testing.T) {
	game, _, err := playMarks("game('T')\ndef on_mark(): pass\ndef on_type(a): pass\ndef on_hint(): pass\ndef on_tap(g, p): pass", "tap 0,0")
	if err != nil || !slices.Equal(game.Info().Gestures, []match.Gesture{match.Tap}) {
		t.Fatalf("it gives %v", err)
	}
}

func TestMistakesWithMarksAreExplained(t *testing.T) {
	const tap = "\ndef on_tap(g, p): pass\n"
	for source, want := range map[string]string{
		"game('T', mark='Flag')" + tap:                                      "t.star:1: the game has a mark, but no on_mark",
		"game('T', mark=True)" + tap:                                        `Write mark="Flag"`,
		"game('T', mark='Flag', buttons={'Fire': 'f'})" + tap:               `a button has the key "f"`,
		"game('T')\ndef on_mark(g, p): pass":                                `Add mark="Flag"`,
		"game('T', alphabet='12')" + tap:                                    "def on_type(g, p, c):",
		"game('T', alphabet=['1'])" + tap:                                   "alphabet is a string",
		"game('T', alphabet='1 2')" + tap:                                   "' ' is none",
		"game('T', alphabet='121')" + tap:                                   "'1' twice",
		"game('T', alphabet='AB', buttons={'Add': 'a'})" + tap:              "both in the alphabet and the key of a button",
		"game('T', boxes=0)" + tap:                                          "Write boxes=3",
		"game('T', hints='mine')" + tap:                                     `want True, False or "own"`,
		"game('T', size=1)" + tap + "def setup(g): g.clues(LEFT, [1, 2])":   "t.star:3: there are more clues than rows",
		"game('T')" + tap + "def setup(g): g.clues(LEFT, '3 1')":            "want a list",
		"game('T')" + tap + "def setup(g): g.clues(LEFT, [1.5])":            "a clue is a string",
		"game('T')" + tap + "def setup(g): g.clues(UP, ['\\x1b[2J'])":       "printable characters",
		"game('T')" + tap + "def setup(g): g.clues(UP, [1], done=[0])":      "True or False for each clue",
		"game('T', hints='own')" + tap + "def on_hint(g): return UP":        "t.star:3: on_hint returned UP",
		"game('T', hints='own')" + tap + "def on_hint(g): return 'tap 9,9'": `"tap 9,9", which is not a legal move`,
		fillsEmptyCells + "def on_mark(g, p): g[p] = 1 // 0":                "t.star:5",
	} {
		rules, err := script.Load("t.star", source, nil)
		if err == nil {
			err = matchtest.TestRules(rules, nil)
		}
		got := ""
		if err != nil {
			got = err.Error()
		}
		if fault, ok := errors.AsType[*match.SourceError](err); ok {
			got += fault.Hint
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s\ngives %q, want %s", source, got, want)
		}
	}
}

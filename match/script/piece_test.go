package script_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

// placing is a game whose last line is a part of setup.
const placing = `game("T", size=(3, 2), hand=2, vars={"next": None}, hud=["next"])
def on_place(g, i, p):
    g.need(g.fits(g.hand[i], p))
    g.put(g.hand[i], p)
    g.hand[i] = None
def setup(g):
    g.hand = [piece("xx .x", 1), piece("x", 2)]
    `

func TestPiecesAreDictsInTheirCorner(t *testing.T) {
	for expression, want := range map[string]string{
		`piece("... .x. .xx", 1)`:                                 "{pos(0, 0): tile(1), pos(0, 1): tile(1), pos(1, 1): tile(1)}",
		`piece("aя", {"a": 1, "я": "red"})`:                       `{pos(0, 0): tile(1), pos(1, 0): tile("red")}`,
		`turned(piece("ab", {"a": 1, "b": 2}))`:                   "{pos(0, 0): tile(1), pos(0, 1): tile(2)}",
		`turned(piece("xx. .xx", 1)) == piece(".x xx x.", 1)`:     "True",
		`turned(piece("xxx x..", 1), -1) == piece("x. x. xx", 1)`: "True",
		`turned({(5, 5): 1}, 4)`:                                  "{pos(0, 0): tile(1)}",
		`[g.fits(g.hand[0], (x, 0)) for x in [-1, 0, 1, 2]]`:      "[False, True, True, False]",
		`g.fits(None, (0, 0)), g.fits({LEFT: 1}, (1, 0))`:         "False True",
		`g.put(g.hand[0], (1, 0))`:                                "[pos(1, 0), pos(2, 0), pos(2, 1)]",
		`len(g.hand), g.hand[-1], None in g.hand`:                 "2 {pos(0, 0): tile(2)} False",
		`g.hand == [piece("xx .x", 1)] + g.hand[1:]`:              "True",
	} {
		if r, err := play(placing + "print(" + expression + ")"); err != nil || r.printed[0] != want {
			t.Errorf("%s gives %q, %v; want %s", expression, r.printed, err, want)
		}
	}
}

func TestAHandIsPlayedUndoneAndSaved(t *testing.T) {
	r, err := play(placing+"pass", "place 0 1,0")
	if err != nil {
		t.Fatal(err)
	}
	game, placed := r.session.Game(), r.session.State()
	legal, err := game.Legal(placed)
	if got := fmt.Sprint(legal, err); r.board() != ". 1 1/. . 1" || got != "[place 1 0,0 place 1 0,1 place 1 1,1] <nil>" {
		t.Errorf("the board is %s, with the moves %s", r.board(), got)
	}
	for _, text := range []string{"place 0 0,0", "place 2 0,0", "place -1 0,0", "place 1 3,0", "place 1 1,0"} {
		if _, err := play(placing+"pass", "place 0 1,0", text); !errors.Is(err, match.ErrIllegal) {
			t.Errorf("%s gives %v", text, err)
		}
	}
	if err := r.session.Undo(); err != nil {
		t.Fatal(err)
	}
	if rows := game.Hand(r.session.State())[0].Rows(); !slices.Equal(rows, []string{"1 1", ". 1"}) || game.Hand(placed)[0] != nil {
		t.Errorf("after undo the first piece is %q", rows)
	}
	if r, err = play(placing+"pass", "place 1 1,0"); err != nil || !r.session.State().Over {
		t.Errorf("a game in which no piece fits goes on: %v", err)
	}
}

func TestTheHUDDrawsPiecesAndNothingElse(t *testing.T) {
	for value, want := range map[string]int{`piece("xx", 1)`: 1, `list(g.hand)`: 2, `{"a": 1}`: 0, `{}`: 0, `{pos(0, 0): 1, pos(40, 0): 1}`: 0, `[1]`: 0} {
		r, err := play(placing + "g.v.next = " + value)
		if err != nil {
			t.Fatal(err)
		}
		if got := r.session.Game().Stats(r.session.State())[0].Pieces; len(got) != want {
			t.Errorf("%s shows as %v", value, got)
		}
	}
}

func TestMistakesWithPiecesHaveALineAndAHint(t *testing.T) {
	for line, words := range map[string]string{
		`g.hand[0] = "xx"`:               `Make one with piece(`,
		`g.hand[0] = piece("x" * 13, 1)`: "at most 12 cells a side",
		`g.hand[0] = piece("x", None)`:   "an empty tile",
		`g.hand[2] = None`:               "out of range",
		`g.hand = g.hand[0]`:             "g.hand[i] = piece",
		`g.hand.pop()`:                   "g.hand[i] = None",
		`g.v.next = g.hand`:              "cannot hold a hand",
		`g.hand[0][UP] = 1`:              "Put another in its place",
		`g.put(g.hand[0], (2, 0))`:       "g.fits(piece, p)",
		`g.put(None, (0, 0))`:            "want a piece",
		`piece("..", 1)`:                 "no cell",
		`piece("xx")`:                    "and then a tile",
		`piece("ab", {"a": 1})`:          `no tile for "b"`,
	} {
		_, err := play(placing + line)
		wantFault(t, placing+line, err, 8, words)
	}
	for source, words := range map[string]string{
		`game("T", hand=3)`: "def on_place(g, i, p)", `game("T", hand=10)`: "1 to 9", `game("T", hand=True)`: "1 to 9",
		`game("T", relocate="Move")`: "def on_relocate(g, a, b)", `game("T", relocate=True)`: `relocate="Move"`,
	} {
		_, err := play(source)
		wantFault(t, source, err, 1, words)
	}
}

func TestAScriptWithoutPiecesKeepsItsOwnNames(t *testing.T) {
	rules, err := script.Load("t.star", `game("T")
def piece(n): return n
def on_place(g): pass
def on_relocate(g): pass
def on_tap(g, p): on_place(on_relocate(piece(1)))`, nil)
	if err != nil || !slices.Equal(rules.Info().Gestures, []match.Gesture{match.Tap}) || len(rules.Warnings()) > 0 {
		t.Fatal(rules, err)
	}
}

func TestRelocatingTakesATileToAnyOtherCell(t *testing.T) {
	const source = "game('T', levels=['1.2 #..'], relocate='Move')\ndef on_relocate(g, a, b): g.swap(a, b)"
	r, err := play(source, "relocate 0,0 2,1", "relocate 2,0 2,1")
	if err != nil || r.board() != ". . 1/# . 2" {
		t.Fatal(r.board(), err)
	}
	if legal, err := r.session.Game().Legal(r.session.State()); len(legal) != 2*4 || err != nil {
		t.Errorf("the moves are %v, %v", legal, err)
	}
	for _, text := range []string{"relocate 1,0 1,1", "relocate 0,0 0,0", "relocate 0,0 0,1", "relocate 0,1 1,1", "relocate 0,0 3,0"} {
		if _, err := play(source, text); !errors.Is(err, match.ErrIllegal) {
			t.Errorf("%s gives %v", text, err)
		}
	}
}

func TestAHugeBoardOfRelocationsIsNeverTakenForStuck(t *testing.T) {
	r, err := play(`game("T", size=64, relocate="Move")
def setup(g): g.fill(1)
def on_relocate(g, a, b): g.need(b - a == pos(63, 63))`)
	if err != nil {
		t.Fatal(err)
	}
	game, s := r.session.Game(), r.session.State()
	tried := 0
	for range game.Candidates(s) {
		tried++
	}
	_, err = game.Legal(s)
	if s.Over || tried != 100_000 || !errors.Is(err, match.ErrBudget) || !strings.Contains(err.Error(), "100,000 ways") {
		t.Errorf("over = %v after %d tries: %v", s.Over, tried, err)
	}
	far, _ := match.ParseMove("relocate 0,0 63,63")
	if allowed, _ := game.Allows(s, far); !allowed {
		t.Error("the player cannot make a move that was not tried")
	}
}

func TestAPieceTooLargeForTheHUDGetsAWarning(t *testing.T) {
	for side, want := range map[int]int{12: 0, 13: 1} {
		r := mustPlay(t, fmt.Sprintf("game('T', vars={'next': piece('x' * %d, 1)}, hud=['next'])\n%s", side, tapper))
		game := r.session.Game()
		if stats := game.Stats(r.session.State()); len(stats[len(stats)-1].Pieces) != 1-want || len(game.Rules().(*script.Rules).Warnings()) != want {
			t.Errorf("a side of %d gives %v and the warnings %v", side, stats, game.Rules().(*script.Rules).Warnings())
		}
	}
}

package match_test

import (
	"errors"
	"testing"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

// stub is a rule set of one gesture, whose moves are a function.
type stub struct {
	size    grid.Size
	gesture match.Gesture
	play    func(*match.Turn, match.Move) error
}

func (r stub) Info() match.Info {
	return match.Info{Name: "stub", Size: r.size, Gestures: []match.Gesture{r.gesture}}
}
func (stub) Setup(*match.Turn) error                  { return nil }
func (r stub) Play(t *match.Turn, m match.Move) error { return r.play(t, m) }

func TestATrialThatTimesOutDecidesNothing(t *testing.T) {
	late := errors.Join(match.ErrBudget, match.ErrTimeout)
	for _, c := range []struct {
		answers []error // to a tap on each cell
		starts  bool
	}{
		{[]error{match.ErrIllegal, late, match.ErrIllegal}, false},
		{[]error{late, late, match.ErrIllegal}, false},
		{[]error{late, match.ErrIllegal, nil}, true},
		{[]error{nil, errors.New("a fault"), late}, true},
	} {
		game := sure(match.NewGame(stub{grid.Size{W: 3, H: 1}, match.Tap, func(_ *match.Turn, m match.Move) error { return c.answers[m.At.X] }}, nil))
		s, err := game.Start(1)
		if s.Over || c.starts != (err == nil) || !c.starts && !errors.Is(err, match.ErrTimeout) {
			t.Errorf("%v: over is %v, with %v", c.answers, s.Over, err)
		}
		if legal, err := game.Legal(s); c.starts && (legal != nil || !errors.Is(err, match.ErrTimeout)) {
			t.Errorf("%v: the legal moves are %v, with %v", c.answers, legal, err)
		}
	}
}

func TestASearchJustUnderAndJustOverItsBudget(t *testing.T) {
	for steps, fits := range map[int]bool{999_000: true, 1_000_000: false} {
		tried := 0
		game := sure(match.NewGame(stub{grid.Size{W: 10, H: 10}, match.Tap, func(t *match.Turn, _ match.Move) error {
			tried++
			t.Spend(steps)
			return match.ErrIllegal
		}}, nil))
		s := sure(game.Start(1))
		if s.Over != fits || !fits && tried > 5 {
			t.Errorf("at %d steps a move, over is %v after %d trials", steps, s.Over, tried)
		}
		if _, err := game.Legal(s); errors.Is(err, match.ErrBudget) == fits || errors.Is(err, match.ErrTimeout) {
			t.Errorf("at %d steps a move, Legal gives %v", steps, err)
		}
	}
}

func TestRandomMoveGivesUp(t *testing.T) {
	game := sure(match.NewGame(stub{grid.Size{W: 20, H: 20}, match.Tap, func(t *match.Turn, _ match.Move) error {
		t.Spend(1_000_000)
		return match.ErrIllegal
	}}, nil))
	if _, err := game.RandomMove(sure(game.Start(1)), new(match.NewRand(1))); !errors.Is(err, match.ErrBudget) {
		t.Error(err)
	}
}

// lateTester has half a million moves, and does each one's work before it rejects it.
const lateTester = `game("T", size=64)
def on_drag(g, p, d, n):
    g.rotate(g.line(p, d), n)
    g.need(g.groups(3) or p == pos(63, 63))
`

var lastDrag = match.Move{Gesture: match.Drag, At: grid.Pt(63, 63), Dir: grid.Left, N: 1}

func TestAScriptWithTooManyMovesToTryStaysPlayable(t *testing.T) {
	game := sure(match.NewGame(sure(script.Load("t.star", lateTester, nil)), nil))
	if s := sure(game.Next(sure(game.Start(1)), lastDrag)); s.Over || s.Moves != 1 {
		t.Errorf("over is %v after %d moves", s.Over, s.Moves)
	}
}

func BenchmarkTooManyMovesToTry(b *testing.B) {
	game := sure(match.NewGame(sure(script.Load("t.star", lateTester, nil)), nil))
	s := sure(game.Start(1))
	for b.Loop() {
		sure(game.Next(s, lastDrag))
	}
}

package match_test

import (
	"errors"
	"fmt"
	"iter"
	"testing"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/matchtest"
)

// door asks for a password when it is tapped.
type door struct{ gestures []match.Gesture }

func (d door) Info() match.Info {
	return match.Info{Name: "door", Size: grid.Size{W: 1, H: 1}, Gestures: d.gestures}
}

func (door) Setup(*match.Turn) error { return nil }

func (door) Play(t *match.Turn, m match.Move) error {
	switch {
	case m.Gesture == match.Tap:
		t.Ask("The password?", "Please", "Open sesame")
	case m.Name == "Please":
		return &match.Refusal{Why: "Manners will not help"}
	default:
		t.Win()
		t.End()
		t.SetEndText("The door swings open.")
	}
	return nil
}

func (door) Legal(*match.Turn) iter.Seq[match.Move] {
	return func(yield func(match.Move) bool) { yield(match.Move{Gesture: match.Tap}) }
}

func ExampleTurn_Ask() {
	game, _ := match.NewGame(door{[]match.Gesture{match.Tap, match.Choose}}, nil)
	s, _ := game.Start(1)
	s, _ = game.Next(s, match.Move{Gesture: match.Tap})
	fmt.Println(s.Question())
	fmt.Println(game.Legal(s))
	_, err := game.Next(s, match.Move{Gesture: match.Choose, Name: "Please"})
	fmt.Println(err)
	s, _ = game.Next(s, match.Move{Gesture: match.Choose, Name: "Open sesame"})
	fmt.Println(s.EndText())
	// Output:
	// The password? [Please Open sesame]
	// [choose Open sesame] <nil>
	// illegal move: Manners will not help
	// The door swings open.
}

func TestAListerMayAsk(t *testing.T) {
	if err := matchtest.TestRules(door{[]match.Gesture{match.Tap, match.Choose}}, nil); err != nil {
		t.Error(err)
	}
}

func TestAskingNeedsTheGesture(t *testing.T) {
	game, _ := match.NewGame(door{[]match.Gesture{match.Tap}}, nil)
	s, _ := game.Start(1)
	if _, err := game.Next(s, match.Move{Gesture: match.Tap}); err == nil || errors.Is(err, match.ErrIllegal) {
		t.Errorf("the error is %v, want a failure of the rules", err)
	}
}

package cli_test

import (
	"github.com/puzzles/puzzles/cmd/cli"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
)

// sprint is 2048 that ends after 100 moves.
type sprint struct{ twenty48.Rules }

func (r sprint) Info() match.Info {
	info := r.Rules.Info()
	info.Name, info.Title, info.Summary = "sprint", "Sprint", "All you can score in 100 moves"
	return info
}

func (r sprint) Play(t *match.Turn, m match.Move) error {
	err := r.Rules.Play(t, m)
	if t.Moves() == 100 {
		t.End()
	}
	return err
}

// This is the whole main function of a program with a game of its own.
func Example() {
	cli.Main(sprint{})
}

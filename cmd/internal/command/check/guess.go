package check

import (
	"errors"
	"fmt"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/matchtest"
)

// checkGuess deals the secrets of an opening anew, which hints and bots do but random play does not.
func (c *checker) checkGuess(game *match.Game, name string) {
	if !game.Info().Guesses || c.stopped {
		return
	}
	opening, err := game.Start(c.plan.Seed)
	if err != nil { // which the first game has reported
		return
	}
	dice := match.NewRand(c.plan.Seed)
	switch _, err := game.Guess(opening, &dice); {
	case errors.Is(err, match.ErrNoGuess):
		fmt.Fprintf(c.problems, "warning: %s: on_guess refuses all its deals, so hints and bots play blind\n"+
			"    Build a deal that fits the board, and keep g.need for rare misses.\n", name)
	case err != nil:
		c.report(game, &matchtest.Fault{Seed: c.plan.Seed, Err: err})
	}
}

// Package matchtest checks that a rule set keeps the promises that the engine
// relies on, in the manner of testing/fstest.
package matchtest

import (
	"fmt"
	"strings"

	"github.com/puzzles/puzzles/match"
)

// A Fault is a broken promise or a failure of the rules, and the way to reach it.
type Fault struct {
	Seed  uint64
	Moves []match.Move // the last is the one at fault
	Err   error
}

func (f *Fault) Error() string { return fmt.Sprintf("%v\n%s", f.Err, f.Route()) }

// Route says how to reach the fault.
func (f *Fault) Route() string {
	moves := make([]string, len(f.Moves))
	for i, m := range f.Moves {
		moves[i] = m.String()
	}
	if len(moves) == 0 {
		return fmt.Sprintf("seed %d, before any move", f.Seed)
	}
	return fmt.Sprintf("seed %d, moves: %s", f.Seed, strings.Join(moves, "; "))
}

// Unwrap returns what went wrong.
func (f *Fault) Unwrap() error { return f.Err }

// TestRules plays some random games of each level of rules, with the given
// options, and returns the first [Fault] that [Play] finds.
func TestRules(rules match.Rules, options map[string]string) error {
	game, err := match.NewGame(rules, options)
	for level := min(1, rules.Info().Levels); err == nil && level <= rules.Info().Levels; level++ {
		game, err = game.AtLevel(level)
		for seed := uint64(0); err == nil && seed < 4; seed++ {
			_, err = Play(game, seed, 50, nil)
		}
	}
	return err
}

// Play plays one random game of at most maxMoves, ticks included, and returns its last state. It
// checks that
//
//   - a seed and a move always give the same result, with or without events;
//   - a move leaves the state before it as it was;
//   - its events lead from the old position to the new one;
//   - moves and boards survive being written and read;
//   - the moves listed as legal are the ones that are accepted;
//   - every position can be shown and evaluated.
//
// Watch, if not nil, is called with each position. Any error is a [*Fault].
func Play(game *match.Game, seed uint64, maxMoves int, watch func(match.State)) (match.State, error) {
	p := playtest{game: game, dice: match.NewRand(^seed), watch: watch, styled: map[match.Tile]bool{}}
	if err := p.run(seed, maxMoves); err != nil {
		return p.state, &Fault{seed, p.moves, err}
	}
	return p.state, nil
}

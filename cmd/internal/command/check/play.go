package check

import (
	"errors"
	"runtime"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/matchtest"
)

// ErrUnfinished is the error of a check that its plan stopped before it found a fault.
var ErrUnfinished = errors.New("the check was stopped")

// play plays one random game, and returns its last state. The game has a goroutine
// of its own, because the search for one move can take minutes and cannot be
// interrupted. After a stop, that goroutine ends at the game's next position.
func (c *checker) play(game *match.Game, seed uint64) (last match.State, fault error) {
	type result struct {
		end   match.State
		fault error
	}
	positions, finished := make(chan match.State), make(chan result, 1)
	go func() {
		end, fault := matchtest.Play(game, seed, c.plan.MaxMoves, func(s match.State) {
			select {
			case positions <- s:
			case <-c.plan.Stop:
				runtime.Goexit()
			}
		})
		finished <- result{end, fault}
	}()
	for {
		select {
		case last = <-positions:
			c.checkLabels(game, last)
			c.checkStoryAt(last)
			if c.plan.Progress != nil {
				c.plan.Progress(c.doneMoves+last.Moves, c.totalMoves)
			}
		case r := <-finished:
			c.doneMoves += c.plan.MaxMoves
			return r.end, r.fault
		case <-c.plan.Stop:
			c.stopped, c.unfinished = true, true
			return last, nil
		}
	}
}

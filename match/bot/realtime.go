package bot

import (
	"cmp"
	"errors"
	"math"

	"github.com/puzzles/puzzles/match"
)

// In a real-time game a move is worth little by itself: what counts is where the piece lands. So the
// bot tries short runs of moves, lets ticks pass after each until the rules next use chance, as they
// do for a new piece, and judges the position there.

const (
	usualSteps  = 800 // moves and ticks to try for one plan, with the usual effort
	longestIdle = 40  // ticks to let pass after a run of moves
	// stepsPerMove bounds a game in which the bot only waits: it stops after so many steps for each move allowed.
	stepsPerMove = 20
	// movePrice is what a move costs, as a share of how far the average route falls short of the best.
	movePrice = 0.4
)

var tick = match.Move{Gesture: match.Tick}

func inRealTime(game *match.Game) bool { return game.Info().Tick != 0 }

// A step is a move or a tick of a plan, and the position that it is for.
type step struct {
	from uint64
	move match.Move
}

// planAhead returns the best steps from s that it finds, or none if there is no move.
func (b *Bot) planAhead(s match.State, clock *clock) ([]step, error) {
	s.Rand = match.NewRand(roll(&b.dice))
	p := &planner{
		game: b.game, root: s, clock: clock, budget: int(usualSteps * b.options.Effort),
		seen: map[uint64]bool{}, reached: map[uint64]bool{}, endings: map[uint64]ending{},
	}
	depth := cmp.Or(b.options.Depth, math.MaxInt)
	if b.options.Kind == Greedy {
		depth = 1
	}
	start := &route{state: s}
	idle, err := p.extend(start, situation(s), tick) // waiting comes first, so that no move is made for nothing
	if err != nil {
		return nil, err
	}
	if p.best = idle; idle != nil {
		p.reached[idle.end.place], p.found = true, append(p.found, idle)
		clear(p.seen)
	}
	// If no run of moves is any use, the right moment for one may be still to come.
	if err = p.search([]*route{start}, depth, false); err == nil && p.best != nil && (p.best == idle || p.best.end.fate < 0) {
		err = p.search(p.repeats, depth-1, true)
	}
	if p.best == nil || err != nil {
		return nil, err
	}
	if depth == 1 {
		return p.idleAfter(p.best)
	}
	return p.idleAfter(p.bestNetOfMoves())
}

// chooseInTime returns the next step of the bot's plan, and makes a new plan if that does not fit s.
func (b *Bot) chooseInTime(s, actual match.State, clock *clock) (move match.Move, err error) {
	if len(b.steps) == 0 || b.steps[0].from != situation(s) {
		if b.steps, err = b.planAhead(s, clock); len(b.steps) == 0 {
			return move, cmp.Or(err, match.ErrIllegal)
		}
	}
	move, b.steps = b.steps[0].move, b.steps[1:]
	if _, err = b.game.Next(actual, move); errors.Is(err, match.ErrIllegal) { // chance may decide what is legal
		return b.random(actual)
	}
	return move, err
}

// wait returns a tick, which the bot's plan may have foreseen.
func (b *Bot) wait() Choice {
	if len(b.steps) > 0 && b.steps[0].move.Gesture == match.Tick {
		b.steps = b.steps[1:]
	}
	return Choice{Move: tick}
}

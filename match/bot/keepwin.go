package bot

import (
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

// A beam sees only a few moves ahead, so it may give away a distant win for points. In a game without
// chance, playing greedily to the end shows whether it does.

// finishEffort is how many times a plan's moves it may take to play a game to its end.
const finishEffort = 10

// A finish plays on greedily, always taking the first of equal moves. So a game that it wins
// from one position, it also wins from the next.
type finish struct {
	model plainModel
	clock *clock
	left  int // legal moves that it may still try
}

// keepWin returns the move chosen in s, unless greedy play loses after it, but wins without it.
func (m plainModel) keepWin(s match.State, chosen match.Move, plan plan, clock *clock) (match.Move, error) {
	f := &finish{m, clock, finishEffort * plan.moves}
	after, err := engine.Attempt(m.game, s, chosen)
	if err != nil {
		return chosen, err
	}
	if end, err := f.end(after); err != nil || end.won || !end.over {
		return chosen, err
	}
	f.left = finishEffort * plan.moves
	greedy, found, err := f.step(s)
	if !found || greedy.move.Equal(chosen) {
		return chosen, err
	}
	if end, err := f.end(greedy.state); err != nil || !end.won {
		return chosen, err
	}
	return greedy.move, nil
}

// end returns how the game stands when it is decided, or else when chance comes in or the effort is used up.
func (f *finish) end(s match.State) (verdict, error) {
	for dice := s.Rand; s.Rand == dice && f.left > 0 && f.clock.proceed(); f.left-- {
		if s.Over || s.Won && !f.model.hadWon {
			return f.model.judge(&s)
		}
		next, found, err := f.step(s)
		if !found && err == nil {
			if next.state, err = engine.Settle(f.model.game, s); next.state.Equal(s) { // it has only moves that bots pass over
				return verdict{}, err
			}
		}
		if s = next.state; err != nil {
			return verdict{}, err
		}
	}
	return verdict{}, nil
}

// step returns the greedy move in s, if it finds any.
func (f *finish) step(s match.State) (best trial, found bool, err error) {
	var top verdict
	seen := map[positionKey]bool{}
	err = f.model.tryEach(s, s.Rand, f.clock, func(t trial) error {
		f.left--
		key := keyOf(t.state)
		if seen[key] {
			return nil
		}
		seen[key] = true
		v, err := f.model.judge(&t.state)
		if !found || v.betterThan(top) {
			best, top, found = t, v, true
		}
		return err
	})
	return best, found && err == nil, err
}

package bot

import (
	"errors"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

// A trial is a legal move, and the position after it, which is not settled.
type trial struct {
	move  match.Move
	state match.State
}

// A positionKey tells positions apart, with their generators.
type positionKey struct {
	print uint64
	dice  match.Rand
}

func keyOf(s match.State) positionKey { return positionKey{fingerprint(s), s.Rand} }

// tryEach calls visit with each move that is legal in s by the given dice, while there is time.
func (m plainModel) tryEach(s match.State, dice match.Rand, clock *clock, visit func(trial) error) error {
	for move := range m.moves(&s) {
		t := trial{move, s}
		err := m.play(&t.state, move, dice)
		if err == nil {
			err = visit(t)
		}
		if err != nil && !errors.Is(err, match.ErrIllegal) {
			return err
		}
		if !clock.proceed() {
			break
		}
	}
	return nil
}

// greediest returns the move that gains most at once, or [match.ErrIllegal] if it finds none.
func (m plainModel) greediest(s match.State, dice *match.Rand, clock *clock) (match.Move, error) {
	before, err := m.judge(&s)
	if err != nil {
		return match.Move{}, err
	}
	var trials []trial
	err = m.tryEach(s, match.NewRand(roll(dice)), clock.part(0.4), func(t trial) error {
		trials = append(trials, t)
		return nil
	})
	if err != nil {
		return match.Move{}, err
	}
	field := make([]candidate[match.Move], 0, len(trials))
	known := map[positionKey]verdict{} // many moves may do the same, as taps on one group do
	for i, t := range trials {
		key := keyOf(t.state)
		v, ok := known[key]
		if !ok {
			// The move farthest down the list is the least likely to have been disturbed.
			if v, err = m.settledVerdict(t.state, trials[(i+len(trials)/2)%len(trials)].move); err != nil {
				return match.Move{}, err
			}
			known[key] = v
		}
		if field = append(field, candidate[match.Move]{t.move, v.outcome(before.worth)}); !clock.proceed() {
			break
		}
	}
	if len(field) == 0 {
		return match.Move{}, match.ErrIllegal
	}
	match.Shuffle(dice, field)
	rank(field)
	return field[0].move, nil
}

// settledVerdict judges s as it is once settled. If the move likely is legal there, that saves the search for one.
func (m plainModel) settledVerdict(s match.State, likely match.Move) (verdict, error) {
	if allowed, _ := m.game.Allows(s, likely); !allowed || likely.Gesture == match.Mark {
		var err error
		if s, err = engine.Settle(m.game, s); err != nil {
			return verdict{}, err
		}
	}
	return m.judge(&s)
}

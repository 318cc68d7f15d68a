package bot

import (
	"cmp"
	"errors"

	"github.com/puzzles/puzzles/match"
)

const (
	// fewCandidates is the most for which random moves make a fair sample of what can follow.
	fewCandidates = 8
	// luckTests is how many moves must gain the same with other dice for luck not to matter.
	luckTests = 8
)

// search tries each move once, and then looks further in the way that suits what it saw.
// If it finds no move, by its own dice and in its time, the error is [match.ErrIllegal].
func (m plainModel) search(s match.State, plan plan, dice *match.Rand, clock *clock) (match.Move, error) {
	if plan.depth == 1 {
		return choose(settlingModel{m}, s, plan, dice, clock)
	}
	before, err := m.judge(&s)
	if err != nil {
		return match.Move{}, err
	}
	s.Rand = match.NewRand(roll(dice))
	beam := &beam{model: m, dice: dice, clock: clock}
	lines, err := beam.extend([]line{{state: s, worth: before.worth}})
	if len(lines) == 0 {
		return match.Move{}, cmp.Or(err, match.ErrIllegal)
	}
	if !beam.usedChance {
		move, err := beam.best(lines, plan)
		if err != nil || beam.usedChance || len(lines) == 1 || plan.depth != 0 || m.hadWon {
			return move, err
		}
		return m.keepWin(s, move, plan, clock)
	}
	field := make([]candidate[match.Move], len(lines))
	for i, l := range lines {
		field[i] = candidate[match.Move]{l.first, l.total}
	}
	rank(field)
	random := &search[match.State, match.Move]{model: m, root: s, base: before.worth}
	if m.hasFewCandidates(s) {
		return random.byRandomLines(field, plan, dice, clock)
	}
	switch lucky, err := random.luckMatters(field, dice, clock); {
	case err != nil:
		return match.Move{}, err
	case !lucky:
		return beam.best(lines, plan)
	}
	return m.byReplies(replyPosition{state: s, verdict: before}, field, plan, dice, clock)
}

func (m plainModel) hasFewCandidates(s match.State) bool {
	count := 0
	for range m.game.Candidates(s) {
		if count++; count > fewCandidates {
			return false
		}
	}
	return true
}

// luckMatters reports whether one of the first moves of a field, each tried once, comes to something else with other dice.
func (s *search[P, M]) luckMatters(field []candidate[M], dice *match.Rand, clock *clock) (bool, error) {
	for i := 0; i < min(len(field), luckTests) && clock.proceed(); i++ {
		o, err := s.playOut(field[i].move, 1, roll(dice))
		switch {
		case errors.Is(err, match.ErrIllegal):
			return true, nil
		case err != nil:
			return false, err
		case o != field[i].total:
			return true, nil
		}
	}
	return false, nil
}

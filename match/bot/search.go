package bot

import (
	"cmp"
	"errors"
	"math"
	"math/bits"
	"slices"

	"github.com/puzzles/puzzles/match"
)

// A plan bounds a search.
type plan struct {
	moves int // about how many to play in all, beyond one try of each
	depth int // of one line, or 0 to fit the depth to the number of choices
}

// A candidate is a move, and the sum of what the lines that began with it came to.
type candidate[M any] struct {
	move  M
	total outcome
}

// An outcome is what some lines of play came to.
type outcome struct{ lines, gain, wins, deaths float64 }

func (o outcome) plus(p outcome) outcome {
	return outcome{o.lines + p.lines, o.gain + p.gain, o.wins + p.wins, o.deaths + p.deaths}
}

// merit is the gain, where a win or a death counts as much as the stake.
func (o outcome) merit(stake float64) float64 { return o.gain + stake*(o.wins-o.deaths) }

// A search chooses among the moves of one position by successive halving: it plays
// some lines from each, drops the worse half, and so on until one is left.
type search[P, M any] struct {
	model model[P, M]
	root  P
	line  P // where the line being played stands
	base  float64
	fade  float64    // what a gain counts for if it comes a move later
	dice  match.Rand // of that line
}

func choose[P, M any](m model[P, M], root P, plan plan, dice *match.Rand, clock *clock) (best M, err error) {
	s := &search[P, M]{model: m, root: root}
	before, err := m.judge(&s.root)
	if err != nil {
		return best, err
	}
	s.base = before.worth
	field, err := s.tryEachOnce(dice, clock)
	if err != nil {
		return best, err
	}
	rank(field)
	return s.byRandomLines(field, plan, dice, clock)
}

// roll returns a seed for the luck of some lines.
func roll(dice *match.Rand) uint64 { return uint64(dice.IntN(math.MaxInt32)) }

// byRandomLines returns the best move of a ranked field, by lines that are the longer the fewer its moves are.
func (s *search[P, M]) byRandomLines(field []candidate[M], plan plan, dice *match.Rand, clock *clock) (M, error) {
	// Nothing is learnt of a move from less than one line, so with many, some drop out after their first try.
	field = field[:min(len(field), max(plan.moves/8, 1))]
	depth := cmp.Or(plan.depth, min(max(plan.moves/(8*len(field)), 2), MaxDepth))
	s.fade = 1 - 1/float64(depth)
	return s.halve(field, plan.moves/depth, depth, dice, clock)
}

// halve returns the best move of a field, after about so many lines.
func (s *search[P, M]) halve(field []candidate[M], lines, depth int, dice *match.Rand, clock *clock) (M, error) {
	perRound := lines / max(bits.Len(uint(len(field)-1)), 1)
	for ; len(field) > 1; field = field[:(len(field)+1)/2] {
		for range max(perRound/len(field), 1) {
			if done, err := s.playRound(field, depth, roll(dice), clock); !done {
				rank(field)
				return field[0].move, err
			}
		}
		rank(field)
	}
	return field[0].move, nil
}

// tryEachOnce tries each move once, and returns the legal ones in a random order. If it finds
// none, by its own dice and in its time, the error is [match.ErrIllegal].
func (s *search[P, M]) tryEachOnce(dice *match.Rand, clock *clock) ([]candidate[M], error) {
	var field []candidate[M]
	seed := roll(dice)
	for move := range s.model.moves(&s.root) {
		switch o, err := s.playOut(move, 1, seed); {
		case err == nil:
			field = append(field, candidate[M]{move, o})
		case !errors.Is(err, match.ErrIllegal):
			return nil, err
		}
		if !clock.proceed() {
			break
		}
	}
	if len(field) == 0 {
		return nil, match.ErrIllegal
	}
	match.Shuffle(dice, field)
	return field, nil
}

// playRound plays one more line from each candidate, all with the same luck, and reports
// whether it could. If it is cut short, it counts for none.
func (s *search[P, M]) playRound(field []candidate[M], depth int, seed uint64, clock *clock) (bool, error) {
	outcomes := make([]outcome, len(field))
	for i, c := range field {
		var err error
		if outcomes[i], err = s.playOut(c.move, depth, seed); err != nil && !errors.Is(err, match.ErrIllegal) {
			return false, err
		}
		if !clock.proceed() {
			return false, nil
		}
	}
	for i := range field {
		field[i].total = field[i].total.plus(outcomes[i])
	}
	return true, nil
}

// playOut makes a move and then plays on. What comes later counts for less,
// since it owes less to that move.
func (s *search[P, M]) playOut(move M, depth int, seed uint64) (o outcome, err error) {
	o.lines, s.line, s.dice = 1, s.root, match.NewRand(^seed)
	err = s.model.play(&s.line, move, match.NewRand(seed))
	worth, weight := s.base, 1.0
	for played := 1; err == nil; played++ {
		var v verdict
		v, err = s.model.judge(&s.line)
		o.gain, worth = o.gain+weight*(v.worth-worth), v.worth
		switch {
		case v.won:
			o.wins = weight
		case v.over:
			o.deaths = weight
		}
		if v.won || v.over || played == depth || err != nil {
			break
		}
		weight *= s.fade
		err = s.model.playOn(&s.line, &s.dice)
	}
	return o, err
}

// stakeFor returns what a win or a death counts for, if so many lines gain or lose so much: as much as many good moves.
func stakeFor(gains, lines float64) float64 { return 10*gains/lines + 1 }

// rank puts the best first.
func rank[M any](field []candidate[M]) {
	var gains, lines float64
	for _, c := range field {
		gains, lines = gains+math.Abs(c.total.gain), lines+c.total.lines
	}
	stake := stakeFor(gains, lines)
	slices.SortStableFunc(field, func(a, b candidate[M]) int { return cmp.Compare(b.total.merit(stake), a.total.merit(stake)) })
}

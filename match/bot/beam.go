package bot

import (
	"cmp"
	"math"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

const (
	narrowestBeam = 3
	// beamFade is what a gain counts for if it comes a move later, so that none is put off for nothing.
	beamFade = 0.9
)

// A line is some moves from where a beam search began.
type line struct {
	first match.Move
	state match.State // after the last
	worth float64     // of that
	total outcome
}

func (l *line) ended() bool { return l.total.wins > 0 || l.state.Over }

// A beam is a search for where luck matters little. It keeps the few best lines, tries
// every move after each, and repeats.
type beam struct {
	model      plainModel
	dice       *match.Rand
	clock      *clock
	depth      int     // of the longest lines
	spent      int     // legal moves tried
	usedChance bool    // whether a move has used the dice
	stake      float64 // see [outcome.merit]
}

// best returns the first move of the best line that it finds, from the lines of one move.
func (b *beam) best(lines []line, plan plan) (best match.Move, err error) {
	var gains float64
	for _, l := range lines {
		gains += math.Abs(l.total.gain)
	}
	b.stake = stakeFor(gains, float64(len(lines)))
	width := max(int(math.Sqrt(float64(plan.moves/b.spent))), narrowestBeam) // about as wide as deep
	for {
		if lines, err = b.narrow(lines, width); err != nil {
			return best, err
		}
		best = lines[0].first
		agreed := !slices.ContainsFunc(lines, func(l line) bool { return !l.first.Equal(best) })
		spent := b.depth > 1 && b.spent >= plan.moves || b.depth == cmp.Or(plan.depth, MaxDepth)
		if agreed || spent || lines[0].total.wins > 0 {
			return best, nil
		}
		// Lines that the clock has cut short cannot be compared.
		if lines, err = b.extend(lines); len(lines) == 0 || !b.clock.proceed() {
			return best, err
		}
	}
}

// extend returns the lines that are one move longer, and those that have ended, in a random
// order. Of several that reach one position, it keeps the first.
func (b *beam) extend(lines []line) ([]line, error) {
	b.depth++
	var longer []line
	seen := map[positionKey]bool{}
	for _, l := range lines {
		if l.ended() {
			longer = append(longer, l)
			continue
		}
		err := b.model.tryEach(l.state, l.state.Rand, b.clock, func(t trial) error {
			b.spent, b.usedChance = b.spent+1, b.usedChance || t.state.Rand != l.state.Rand
			key := keyOf(t.state)
			if seen[key] {
				return nil
			}
			seen[key] = true
			next := l
			if next.state = t.state; b.depth == 1 {
				next.first = t.move
			}
			err := b.judge(&next)
			longer = append(longer, next)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	match.Shuffle(b.dice, longer)
	return longer, nil
}

// judge brings a line's total up to date with its position.
func (b *beam) judge(l *line) error {
	v, err := b.model.judge(&l.state)
	o, weight := v.outcome(l.worth), math.Pow(beamFade, float64(b.depth-1))
	l.worth, l.total = v.worth, outcome{lines: 1, gain: l.total.gain + weight*o.gain, wins: weight * o.wins, deaths: weight * o.deaths}
	return err
}

// narrow returns the best lines, best first: so many that are not lost, and any lost ones
// among them. Only these are settled.
func (b *beam) narrow(lines []line, width int) ([]line, error) {
	b.sort(lines)
	kept := 0
	for ; kept < len(lines) && width > 0; kept++ {
		l := &lines[kept]
		if err := b.settle(l); err != nil {
			return nil, err
		}
		if l.total.deaths == 0 {
			width--
		}
	}
	b.sort(lines[:kept])
	return lines[:kept], nil
}

func (b *beam) settle(l *line) error {
	if l.ended() {
		return nil
	}
	settled, err := engine.Settle(b.model.game, l.state)
	if err != nil || settled.Equal(l.state) {
		return err
	}
	l.state = settled
	return b.judge(l)
}

func (b *beam) sort(lines []line) {
	slices.SortStableFunc(lines, func(p, q line) int { return cmp.Compare(q.total.merit(b.stake), p.total.merit(b.stake)) })
}

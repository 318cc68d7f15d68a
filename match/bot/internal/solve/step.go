package solve

import "github.com/puzzles/puzzles/match"

// A step is what the rules make of a position.
type step struct {
	kind    stepKind
	changes []change
	hash    uint64       // the bits of the position's hash that they flip
	moves   int          // 1, or 0 for a tick or a rescue
	state   *match.State // where it leads, or nil
}

type stepKind uint8

const (
	illegal stepKind = iota
	goesOn
	won
	lost
)

// stepTo returns the step from the position to a state.
func (p *position) stepTo(next *match.State) *step {
	switch {
	case next.Won:
		return &step{kind: won}
	case next.Over:
		return &step{kind: lost}
	}
	s := &step{kind: goesOn, changes: p.changesBetween(p.State(), next), moves: next.Moves - p.State().Moves, state: next}
	p.grow()
	for _, c := range s.changes {
		s.hash ^= p.hashChange(c)
	}
	return s
}

// take makes a step of the kind goesOn.
func (p *position) take(s *step) {
	for _, c := range s.changes {
		p.undo = append(p.undo, change{c.slot, p.values[c.slot]})
		p.set(c)
	}
	p.moves, p.state = p.moves+s.moves, s.state
}

// A bookmark is a position to go back to.
type bookmark struct {
	undo, moves int
	state       *match.State
}

func (p *position) bookmark() bookmark { return bookmark{len(p.undo), p.moves, p.state} }

// backTo takes back the steps since a bookmark.
func (p *position) backTo(b bookmark) {
	for i := len(p.undo) - 1; i >= b.undo; i-- {
		p.set(p.undo[i])
	}
	p.undo, p.moves, p.state = p.undo[:b.undo], b.moves, b.state
}

package solve

import (
	"encoding/binary"
	"iter"
	"math/bits"

	"github.com/puzzles/puzzles/match"
)

// A slot is the number of one part of a position. The cells of each layer come first,
// then the score, and then the variables in the order in which they are met.
type slot uint32

// A value is the number of what a slot holds: a tile, a score or a variable's text.
type value uint32

// A change puts a value in a slot.
type change struct {
	slot  slot
	value value
}

// A tally describes the cells of one layer that hold one class of tiles.
type tally struct{ count, hash uint64 }

// A position is a [match.State] as small numbers, which changes in place. A search has
// one, and keeps all others packed as their differences from the start.
type position struct {
	*numbering
	first   []value   // by slot, at the start
	values  []value   // by slot
	changed []uint64  // a bit for each slot whose value is not the first
	tallies [][]tally // by layer and class
	hash    uint64    // of the values
	moves   int       // played since the start

	undo  []change
	state *match.State // the same position, or nil until that is asked for
}

func newPosition(game *match.Game, start match.State) *position {
	p := &position{numbering: newNumbering(game, start)}
	p.tallies = make([][]tally, len(p.layers))
	changes := p.changesBetween(&match.State{}, &start)
	p.grow()
	for s := range p.scoreSlot {
		p.count(s, 0, 1)
	}
	for _, c := range changes {
		p.set(c)
	}
	copy(p.first, p.values)
	clear(p.changed)
	return p
}

// grow makes room for the slots and classes that have been numbered since it was last called.
func (p *position) grow() {
	p.first, p.values = extend(p.first, p.slots()), extend(p.values, p.slots())
	p.changed = extend(p.changed, p.slots()/64+1)
	for i := range p.tallies {
		p.tallies[i] = extend(p.tallies[i], len(p.tiles.all))
	}
}

func extend[T any](list []T, n int) []T { return append(list, make([]T, n-len(list))...) }

// mix spreads each bit of x over the whole word, as SplitMix64 does.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func hashOf(s slot, v value) uint64 { return mix(uint64(s+1)<<32 | uint64(v)) }

// hashChange returns the bits of the hash that a change would flip.
func (p *position) hashChange(c change) uint64 {
	return hashOf(c.slot, p.values[c.slot]) ^ hashOf(c.slot, c.value)
}

func (p *position) set(c change) {
	if c.slot < p.scoreSlot {
		p.count(c.slot, p.values[c.slot], -1)
		p.count(c.slot, c.value, 1)
	}
	p.hash ^= p.hashChange(c)
	p.values[c.slot] = c.value
	if word, bit := &p.changed[c.slot/64], uint64(1)<<(c.slot%64); c.value == p.first[c.slot] {
		*word &^= bit
	} else {
		*word |= bit
	}
}

// count adds a cell to the tally of a tile, or takes it away.
func (p *position) count(cell slot, tile value, n int) {
	t := &p.tallies[cell/p.area][p.classes[tile]]
	t.count += uint64(n)
	t.hash ^= hashOf(cell, 0)
}

// changes yields how the position differs from the start.
func (p *position) changes() iter.Seq[change] {
	return func(yield func(change) bool) {
		for i, word := range p.changed {
			for ; word != 0; word &= word - 1 {
				if s := slot(64*i + bits.TrailingZeros64(word)); !yield(change{s, p.values[s]}) {
					return
				}
			}
		}
	}
}

// pack appends the position to b.
func (p *position) pack(b []byte) []byte {
	b = binary.AppendUvarint(b, uint64(p.moves))
	last := slot(0)
	for c := range p.changes() {
		b = binary.AppendUvarint(b, uint64(c.slot-last))
		b, last = binary.AppendUvarint(b, uint64(c.value)), c.slot
	}
	return b
}

// restart goes back to the start.
func (p *position) restart() {
	for c := range p.changes() {
		p.set(change{c.slot, p.first[c.slot]})
	}
	p.moves, p.undo, p.state = 0, p.undo[:0], nil
}

// unpack becomes a position that was packed.
func (p *position) unpack(b []byte) {
	next := func() uint64 {
		x, n := binary.Uvarint(b)
		b = b[n:]
		return x
	}
	p.restart()
	p.moves = int(next())
	for s := slot(0); len(b) > 0; {
		s += slot(next())
		p.set(change{s, value(next())})
	}
}

// State returns the position as the rules take it.
func (p *position) State() *match.State {
	if p.state == nil {
		p.state = p.stateWith(p.changes(), p.moves)
	}
	return p.state
}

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

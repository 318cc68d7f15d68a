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

// A slotSet has a bit for each slot.
type slotSet []uint64

func (set slotSet) set(s slot, in bool) {
	if set[s/64] &^= 1 << (s % 64); in {
		set[s/64] |= 1 << (s % 64)
	}
}

// all yields the slots of the set in order.
func (set slotSet) all() iter.Seq[slot] {
	return func(yield func(slot) bool) {
		for i, word := range set {
			for ; word != 0; word &= word - 1 {
				if !yield(slot(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// A tally describes the cells of one layer that hold one class of tiles.
type tally struct{ count, hash uint64 }

// A position is a [match.State] as small numbers, which changes in place. A search has
// one, and keeps all others packed as their differences from the start.
type position struct {
	*numbering
	first   []value   // by slot, at the start
	values  []value   // by slot
	changed slotSet   // those whose value is not the first
	tallies [][]tally // by layer and class
	hash    uint64    // of the values
	moves   int       // played since the start

	undo  []change
	stale slotSet      // room for unpack to work in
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
	p.changed.set(c.slot, c.value != p.first[c.slot])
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
		for s := range p.changed.all() {
			if !yield(change{s, p.values[s]}) {
				return
			}
		}
	}
}

// pack appends the position to b.
func (p *position) pack(b []byte) []byte {
	b = binary.AppendUvarint(b, uint64(p.moves))
	last := slot(0)
	for s := range p.changed.all() {
		b = binary.AppendUvarint(b, uint64(s-last))
		b, last = binary.AppendUvarint(b, uint64(p.values[s])), s
	}
	return b
}

// unpack becomes a position that was packed. It sets only the slots that differ, which are few.
func (p *position) unpack(b []byte) {
	next := func() uint64 {
		x, n := binary.Uvarint(b)
		b = b[n:]
		return x
	}
	p.moves, p.undo, p.state = int(next()), p.undo[:0], nil
	p.stale = append(p.stale[:0], p.changed...)
	for s := slot(0); len(b) > 0; {
		s += slot(next())
		p.stale.set(s, false)
		if v := value(next()); v != p.values[s] {
			p.set(change{s, v})
		}
	}
	for s := range p.stale.all() {
		p.set(change{s, p.first[s]})
	}
}

// restart goes back to the start, which is packed as no moves and no changes.
func (p *position) restart() { p.unpack([]byte{0}) }

// State returns the position as the rules take it.
func (p *position) State() *match.State {
	if p.state == nil {
		p.state = p.stateWith(p.changes(), p.moves)
	}
	return p.state
}

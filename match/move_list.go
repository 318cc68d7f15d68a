package match

import (
	"encoding/binary"
	"iter"
	"slices"
	"time"

	"github.com/puzzles/puzzles/grid"
)

// A moveList is a list of timed moves that takes some ten bytes for each, where a slice takes
// over a hundred. Like a slice, it shares its memory with its copies. The zero moveList is empty.
type moveList struct {
	data   []byte // each move's size in bytes, and then the move
	starts []int  // where in data every startEvery-th move begins
	len    int
}

const startEvery = 16

func listOf(moves []TimedMove) (l moveList) {
	for _, move := range moves {
		l = l.append(move)
	}
	return l
}

// listFor returns an empty list with room for the moves of a text, so that a long one is not copied as it grows.
func listFor(text string) moveList {
	return moveList{data: make([]byte, 0, min(len(text), MaxRecordSize))}
}

func (l moveList) append(move TimedMove) moveList {
	if l.len%startEvery == 0 {
		l.starts = append(l.starts, len(l.data))
	}
	packed := packMove(make([]byte, 0, 64), move)
	l.data = append(binary.AppendUvarint(l.data, uint64(len(packed))), packed...)
	l.len++
	return l
}

func (l moveList) at(i int) TimedMove {
	packed, _ := cutMove(l.data[l.start(i):])
	return unpackMove(packed)
}

// from yields the moves from index i on.
func (l moveList) from(i int) iter.Seq2[int, TimedMove] {
	return func(yield func(int, TimedMove) bool) {
		for i, data := i, l.data[l.start(i):]; i < l.len; i++ {
			var packed []byte
			if packed, data = cutMove(data); !yield(i, unpackMove(packed)) {
				return
			}
		}
	}
}

// first returns the first n moves. Appending to them writes over the rest.
func (l moveList) first(n int) moveList {
	return moveList{l.data[:l.start(n)], l.starts[:(n+startEvery-1)/startEvery], n}
}

func (l moveList) clone() moveList {
	return moveList{slices.Clone(l.data), slices.Clone(l.starts), l.len}
}

// slice returns the moves unpacked, or nil if there are none.
func (l moveList) slice() []TimedMove {
	moves := slices.Grow([]TimedMove(nil), l.len)
	for _, move := range l.from(0) {
		moves = append(moves, move)
	}
	return moves
}

// start returns where in data move i begins.
func (l moveList) start(i int) int {
	if i == l.len {
		return len(l.data)
	}
	data := l.data[l.starts[i/startEvery]:]
	for range i % startEvery {
		_, data = cutMove(data)
	}
	return len(l.data) - len(data)
}

func cutMove(data []byte) (packed, rest []byte) {
	size, n := binary.Uvarint(data)
	return data[n:][:size], data[n:][size:]
}

// packMove appends a move's fields, and leaves out those at the end that are zero, as most are.
func packMove(data []byte, m TimedMove) []byte {
	data = append(data, byte(m.Gesture), byte(m.Dir))
	numbers := []int64{
		int64(m.When / time.Millisecond), int64(m.At.X), int64(m.At.Y), int64(m.To.X), int64(m.To.Y), int64(m.N),
		int64(len(m.Cells)), int64(len(m.Name)), int64(m.When % time.Millisecond),
	}
	for len(numbers) > 0 && numbers[len(numbers)-1] == 0 && len(m.Cells)+len(m.Name) == 0 {
		numbers = numbers[:len(numbers)-1]
	}
	for _, n := range numbers {
		data = binary.AppendVarint(data, n)
	}
	for _, p := range m.Cells {
		data = binary.AppendVarint(binary.AppendVarint(data, int64(p.X)), int64(p.Y))
	}
	return append(data, m.Name...)
}

func unpackMove(data []byte) (m TimedMove) {
	m.Gesture, m.Dir, data = Gesture(data[0]), grid.Dir(data[1]), data[2:]
	number := func() int64 {
		n, size := binary.Varint(data) // 0 and 0 at the end
		data = data[size:]
		return n
	}
	if m.When = time.Duration(number()) * time.Millisecond; len(data) == 0 {
		return m
	}
	point := func() grid.Point { return grid.Pt(int(number()), int(number())) }
	m.At, m.To, m.N = point(), point(), int(number())
	cells, nameSize := int(number()), number()
	m.When += time.Duration(number())
	m.Cells = slices.Grow(m.Cells, cells)
	for range cells {
		m.Cells = append(m.Cells, point())
	}
	m.Name = string(data[:nameSize])
	return m
}

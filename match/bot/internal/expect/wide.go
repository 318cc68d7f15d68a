package expect

import (
	"hash/fnv"
	"math"
	"math/bits"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// Ranks are a board of any size, a byte a cell in reading order: 0 for a gap, n for 2^n, or wall.
type ranks string

const wall = 255

// wide is the space of all boards of one size, valued by rules of thumb. It is for one goroutine.
type wide struct {
	scratch grid.Grid[byte]
	cells   []byte
}

func widened(b match.Board) (*wide, ranks) {
	cells := make([]byte, 0, b.Size().Area())
	for _, tile := range b.All() {
		rank := byte(max(bits.Len(uint(tile.Value))-1, 0))
		if tile == match.Wall {
			rank = wall
		}
		cells = append(cells, rank)
	}
	return &wide{grid.New[byte](b.Size()), cells}, ranks(cells)
}

var sliding = grid.SlideRules[byte]{
	Fixed: func(rank byte) bool { return rank == wall },
	Merge: func(a, b byte) (byte, bool) { return a + 1, a == b },
}

// moves gives no points, since the values are not in points either.
func (s *wide) moves(b ranks, m *moves[ranks]) {
	width := s.scratch.Size().W
	for p := range s.scratch.Size().Points() {
		s.scratch.Set(p, b[p.Y*width+p.X])
	}
	m.n = 0
	for _, d := range grid.Dirs() {
		shifts := grid.Slide(s.scratch, d, sliding)
		if len(shifts) == 0 {
			continue
		}
		copy(s.cells, b)
		for _, shift := range shifts {
			for _, p := range [...]grid.Point{shift.From, shift.To} {
				s.cells[p.Y*width+p.X] = s.scratch.At(p)
			}
		}
		m.add(d, ranks(s.cells), 0)
		for _, shift := range shifts {
			for _, p := range [...]grid.Point{shift.From, shift.To} {
				s.scratch.Set(p, b[p.Y*width+p.X])
			}
		}
	}
}

func (s *wide) spawns(b ranks, list []ranks) []ranks {
	copy(s.cells, b)
	for i, rank := range s.cells {
		if rank == 0 {
			for s.cells[i] = 1; s.cells[i] <= 2; s.cells[i]++ {
				list = append(list, ranks(s.cells))
			}
			s.cells[i] = 0
		}
	}
	return list
}

func (*wide) gaps(b ranks) (n int) {
	for i := range len(b) {
		if b[i] == 0 {
			n++
		}
	}
	return n
}

func (*wide) hash(b ranks) uint64 {
	h := fnv.New64a()
	h.Write([]byte(b))
	return h.Sum64() * 0x9e3779b97f4a7c15
}

// heft says how much a tile of each rank matters.
var heft = func() (heft [wall + 1]float32) {
	for rank := range wall {
		heft[rank] = float32(math.Pow(float64(rank), 3.5))
	}
	return heft
}()

// value likes gaps, pairs that can merge, few large tiles, and lines that run one
// way in size. Any board is worth more than a lost game, which is worth 0.
func (s *wide) value(b ranks) float32 {
	size := s.scratch.Size()
	var value, bulk float32
	for y := range size.H {
		value += lineValue(b, y*size.W, 1, size.W)
	}
	for x := range size.W {
		value += lineValue(b, x, size.W, size.H)
	}
	top := byte(0)
	for i := range len(b) {
		if b[i] != wall {
			bulk, top = bulk+heft[b[i]], max(top, b[i])
		}
	}
	return value - bulk/5 + aliveWorth
}

const aliveWorth = 3e4

func lineValue(b ranks, start, stride, n int) float32 {
	var gaps, pairs, rises, falls float32
	last := byte(0) // the last tile, whatever gaps have come since
	for i, at := 0, start; i < n; i, at = i+1, at+stride {
		rank := b[at]
		if i > 0 {
			step := heft[rank] - heft[b[at-stride]]
			rises, falls = rises+max(step, 0), falls+max(-step, 0)
		}
		switch {
		case rank == 0:
			gaps++
			continue
		case rank == last && rank != wall:
			pairs++
		}
		last = rank
	}
	return 3*gaps + 12*pairs - min(rises, falls)
}

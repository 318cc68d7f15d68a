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
	lines [4][]line // toward each direction, front first
	cells []byte    // to work in
	alive float32   // the worth of not having lost, which outweighs all flaws
}

// A line is a row or a column, by the indexes of its cells.
type line struct{ start, stride, length int }

func widened(b match.Board) (*wide, ranks) {
	s, index := &wide{alive: 1e4}, func(p grid.Point) int { return p.Y*b.Size().W + p.X }
	for _, d := range grid.Dirs() {
		for l := range b.Size().Lines(d.Opposite()) {
			s.lines[d] = append(s.lines[d], line{index(l.Start), index(d.Opposite().Delta()), l.Len})
		}
	}
	for _, tile := range b.All() {
		rank := byte(max(bits.Len(uint(tile.Value))-1, 0))
		if tile == match.Wall {
			rank = wall
		}
		s.cells, s.alive = append(s.cells, rank), s.alive+3*heft[rank]
	}
	return s, ranks(s.cells)
}

// moves gives no points, since the values are not in points either.
func (s *wide) moves(b ranks, m *moves[ranks]) {
	m.n = 0
	for d, lines := range s.lines {
		clear(s.cells)
		for _, l := range lines {
			l.slide(b, s.cells)
		}
		if string(s.cells) != string(b) {
			m.add(grid.Dir(d), ranks(s.cells), 0)
		}
	}
}

// slide is [grid.Slide] for one line of ranks, without the list of shifts that takes most of its time.
func (l line) slide(from ranks, to []byte) {
	free, ahead := l.start, byte(0) // ahead is the rank before free, while that may merge
	for i, at := 0, l.start; i < l.length; i, at = i+1, at+l.stride {
		switch rank := from[at]; rank {
		case 0:
		case wall:
			to[at], free, ahead = wall, at+l.stride, 0
		case ahead:
			to[free-l.stride], ahead = rank+1, 0
		default:
			to[free], free, ahead = rank, free+l.stride, rank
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

func (s *wide) margin(float32) float32 { return s.alive / 8 }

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
	var value, bulk float32
	for _, d := range [...]grid.Dir{grid.Left, grid.Up} {
		for _, l := range s.lines[d] {
			value += l.value(b)
		}
	}
	for i := range len(b) {
		bulk += heft[b[i]]
	}
	return s.alive + value - bulk/5
}

func (l line) value(b ranks) float32 {
	var gaps, pairs, climb, travel float32
	last := byte(0) // the last tile, whatever gaps have come since
	for i, at := 0, l.start; i < l.length; i, at = i+1, at+l.stride {
		rank := b[at]
		if i > 0 {
			step := heft[rank] - heft[b[at-l.stride]]
			climb, travel = climb+step, travel+abs(step)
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
	return 3*gaps + 12*pairs - (travel-abs(climb))/2 // that is how far it goes the wrong way
}

func abs(x float32) float32 { return float32(math.Abs(float64(x))) }

package packed

import (
	"math/bits"
	"sync"

	"github.com/puzzles/puzzles/grid"
)

// Slides know what a move does to each possible row.
type Slides [1 << 16]struct {
	left, right uint16
	points      uint32 // the same either way, since the same runs merge
}

// NewSlides returns the table, which is made on first use and then shared.
var NewSlides = sync.OnceValue(func() *Slides {
	slides, line := new(Slides), grid.New[int](grid.Size{W: 4, H: 1})
	rules := grid.SlideRules[int]{Merge: func(a, b int) (int, bool) { return a + 1, a == b && a < MaxRank }}
	for row := range Board(len(slides)) {
		for x := range 4 {
			line.Set(grid.Pt(x, 0), row.Rank(x))
		}
		for _, shift := range grid.Slide(line, grid.Left, rules) {
			if shift.Merged {
				slides[row].points += 2 << shift.Value
			}
		}
		var slid Board
		for p, rank := range line.All() {
			slid |= Board(rank) << (4 * p.X)
		}
		slides[row].left, slides[row.Mirrored()].right = uint16(slid), uint16(slid.Mirrored())
	}
	return slides
})

// Moves are the results of the four moves, by [grid.Dir], before a new tile appears.
// A move is illegal if it leaves the board as it was.
type Moves struct {
	After  [4]Board
	points [2]int // along rows, and along columns
}

// Points returns what the move toward d scores.
func (m *Moves) Points(d grid.Dir) int { return m.points[d>>1&1] }

// From sets m to the moves from b.
func (s *Slides) From(b Board, m *Moves) {
	m.After[grid.Left], m.After[grid.Right], m.points[0] = s.along(b)
	up, down, points := s.along(b.Transposed())
	m.After[grid.Up], m.After[grid.Down], m.points[1] = up.Transposed(), down.Transposed(), points
}

func (s *Slides) along(b Board) (left, right Board, points int) {
	r0, r1, r2, r3 := s[uint16(b)], s[uint16(b>>16)], s[uint16(b>>32)], s[b>>48]
	return Board(r0.left) | Board(r1.left)<<16 | Board(r2.left)<<32 | Board(r3.left)<<48,
		Board(r0.right) | Board(r1.right)<<16 | Board(r2.right)<<32 | Board(r3.right)<<48,
		int(r0.points + r1.points + r2.points + r3.points)
}

// Dirs are a set of directions, a bit for each.
type Dirs uint8

// Legal returns the directions of the moves that change b, the board that m is from.
func (m *Moves) Legal(b Board) Dirs {
	changes := func(after Board) Dirs { return Dirs((after ^ b | -(after ^ b)) >> 63) } // with no branch to mispredict
	return changes(m.After[0]) | changes(m.After[1])<<1 | changes(m.After[2])<<2 | changes(m.After[3])<<3
}

// Count returns how many directions there are.
func (s Dirs) Count() int { return bits.OnesCount8(uint8(s)) }

// Nth returns one of them, counting from 0.
func (s Dirs) Nth(n int) grid.Dir { return nthDir[s&15][n&3] }

var nthDir = func() (table [16][4]grid.Dir) {
	for set := range table {
		list := table[set][:0]
		for _, d := range grid.Dirs() {
			if set>>d&1 != 0 {
				list = append(list, d)
			}
		}
	}
	return table
}()

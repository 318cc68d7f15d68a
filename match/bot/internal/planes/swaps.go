package planes

import (
	"math/bits"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A Swap exchanges a gem with its neighbour on the right, or below.
type Swap struct {
	X, Y uint8
	Down bool
}

// Move returns the swap as the plain rules know it.
func (s Swap) Move() match.Move {
	p, d := grid.Pt(int(s.X), int(s.Y)), grid.Right
	if s.Down {
		d = grid.Down
	}
	return match.SwapMove(p, p.Step(d))
}

// Swaps are the legal swaps of a position.
type Swaps struct {
	Count int
	rows  [maxSide]swapRow
}

// A swapRow holds swaps by their first cell.
type swapRow struct{ right, down uint32 }

func (r swapRow) count() int { return bits.OnesCount64(uint64(r.right) | uint64(r.down)<<32) }

// FindSwaps sets s to the swaps that make a line.
func (g *Game) FindSwaps(s *Swaps) {
	// A gem that steps into a cell makes a line if two of that cell's other neighbours are like it:
	// one on each side, or one with its own like beyond. So for each cell, find which of its
	// neighbours (north, east, south and west) are like each other, or like the gem beyond.
	var fromSouth, se, sw uint32 // of the row above
	for y := range g.size.H {
		around := (*[5]row)(g.rows[y:])
		here, south := around[2], around[3]
		east, west := here.right(1), here.left(1)
		nw, ne := se<<1, sw>>1
		se, sw = south.like(east), south.like(west)
		ns, ew := around[1].like(south), east.like(west)
		nn, ss := around[1].like(around[0]), south.like(around[4])
		pairs := here.like(east)
		ee, ww := pairs>>1, pairs<<2

		fromWest := nw&(nn|sw) | sw&ss | ew&ee
		fromEast := ne&(nn|se) | se&ss | ew&ww
		fromNorth := ne&(ee|nw) | nw&ww | ns&ss
		s.rows[y].right, s.rows[y].down = (fromWest>>1|fromEast)&(g.columns>>1), 0
		if y > 0 {
			s.rows[y-1].down = (fromSouth | fromNorth) & g.columns
		}
		fromSouth = se&(ee|sw) | sw&ww | ns&nn
	}
	count := 0
	for _, r := range s.rows[:g.size.H] { // apart from the loop above, which it would cost its registers
		count += r.count()
	}
	s.Count = count
}

// Nth returns one of the swaps, counting from 0 in the order of the plain rules.
func (s *Swaps) Nth(n int) Swap {
	for y := 0; ; y++ {
		r := s.rows[y]
		if here := r.count(); n >= here {
			n -= here
			continue
		}
		for ; ; n-- {
			first := (r.right | r.down) & -(r.right | r.down)
			down := r.right&first == 0
			if n == 0 {
				return Swap{uint8(bits.TrailingZeros32(first)), uint8(y), down}
			}
			r.right, r.down = r.right&^first, r.down&^(first&^r.right)
		}
	}
}

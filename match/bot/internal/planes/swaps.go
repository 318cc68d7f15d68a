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
	rows  [maxSide]struct{ right, down uint32 } // by the swap's first cell
}

// FindSwaps sets s to the swaps that make a line.
func (g *Game) FindSwaps(s *Swaps) {
	// A gem that steps into a cell makes a line if two of that cell's other neighbours are like it:
	// one on each side, or one with its own like beyond. So for each cell, find which of its
	// neighbours (north, east, south and west) are like each other, or like the gem beyond.
	var fromSouth, se, sw uint32 // of the row above
	count := 0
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
		right := (fromWest>>1 | fromEast) & (g.columns >> 1)
		s.rows[y].right, s.rows[y].down = right, 0
		if count += bits.OnesCount32(right); y > 0 {
			s.rows[y-1].down = (fromSouth | fromNorth) & g.columns
			count += bits.OnesCount32(s.rows[y-1].down)
		}
		fromSouth = se&(ee|sw) | sw&ww | ns&nn
	}
	s.Count = count
}

// Nth returns one of the swaps, counting from 0 in the order of the plain rules.
func (s *Swaps) Nth(n int) Swap {
	for y := 0; ; y++ {
		r := s.rows[y]
		if here := bits.OnesCount32(r.right) + bits.OnesCount32(r.down); n >= here {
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

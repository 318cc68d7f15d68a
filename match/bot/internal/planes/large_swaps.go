package planes

import "math/bits"

// A swapRow holds swaps by their first cell.
type swapRow struct{ right, down uint32 }

func (r swapRow) count() int { return bits.OnesCount64(uint64(r.right) | uint64(r.down)<<32) }

// findSwaps finds the swaps that make a line. The rows below bottom have not changed since its last call.
func (g *Large) findSwaps(bottom int) {
	// A gem that steps into a cell makes a line if two of that cell's other neighbours are like it:
	// one on each side, or one with its own like beyond. So for each cell, find which of its
	// neighbours (north, east, south and west) are like each other, or like the gem beyond.
	var fromSouth, se, sw uint32 // of the row above
	// Swaps change down to two rows below bottom, and those downward are found from the row after.
	for y := range min(g.options.Size.H, bottom-margin+4) {
		around := (*[5]row)(g.gems[y:])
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
		g.swaps[y].right = (fromWest>>1 | fromEast) & (g.columns >> 1)
		if y > 0 {
			g.swaps[y-1].down = (fromSouth | fromNorth) & g.columns
		}
		fromSouth = se&(ee|sw) | sw&ww | ns&nn
	}
}

func (g *Large) countSwaps() {
	count := 0
	for _, r := range g.swaps[:g.options.Size.H] {
		count += r.count()
	}
	g.status.Swaps = count
}

// Swap implements [Game].
func (g *Large) Swap(n int) Swap {
	for y := 0; ; y++ {
		r := g.swaps[y]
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

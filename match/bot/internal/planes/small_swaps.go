package planes

import "math/bits"

// A swapWord holds swaps by their first cell.
type swapWord struct {
	right, down uint64
	upToRow     totals
}

// findSwaps finds the swaps that make a line, as [Large.findSwaps] does in each row.
func (g *Small) findSwaps() {
	// First, the gems that are like the one at some offset.
	gems := g.gems
	east := gems.like(gems.right(1)) &^ lastColumn
	east2 := gems.like(gems.right(2)) &^ (lastColumn | lastColumn>>1)
	south, south2 := gems.like(gems.right(8)), gems.like(gems.right(16))
	southWest := gems.like(gems.right(7)) &^ firstColumn
	southEast := gems.like(gems.right(9)) &^ lastColumn

	nw, ne, se, sw := southWest<<8, southEast<<8, southWest>>1, southEast<<1
	ns, ew := south2<<8, east2<<1
	nn, ss, ee, ww := south<<16, south>>8, east>>1, east<<2

	fromWest := nw&(nn|sw) | sw&ss | ew&ee
	fromEast := ne&(nn|se) | se&ss | ew&ww
	fromNorth := ne&(ee|nw) | nw&ww | ns&ss
	fromSouth := se&(ee|sw) | sw&ww | ns&nn
	right := (fromWest>>1 | fromEast) & (g.cells >> 1) &^ lastColumn
	down := (fromNorth>>8 | fromSouth) & (g.cells >> 8)

	upToRow := totals((countByRow(right) + countByRow(down)) * firstColumn)
	g.swaps, g.status.Swaps = swapWord{right, down, upToRow}, upToRow.at(7)
}

// Swap implements [Game].
func (g *Small) Swap(n int) Swap {
	y := g.swaps.upToRow.find(n)
	n -= (g.swaps.upToRow << 8).at(y)
	right, down := uint8(g.swaps.right>>(8*y)), uint8(g.swaps.down>>(8*y))
	x := (upToBit[right] + upToBit[down]).find(n)
	// At x, the swap to the right comes before the one downward.
	return Swap{uint8(x), uint8(y), n == (upToBit[right] + upToBit[down]<<8).at(x)}
}

// countByRow returns the number of cells in each row, in that row's byte.
func countByRow(cells uint64) uint64 {
	cells -= cells >> 1 & (0x55 * firstColumn)
	cells = cells&(0x33*firstColumn) + cells>>2&(0x33*firstColumn)
	return (cells + cells>>4) & (0x0f * firstColumn)
}

// totals are eight running totals, each under 128 and in a byte, from the lowest.
type totals uint64

func (t totals) at(i uint) int { return int(uint8(t >> (8 * i & 63))) }

// find returns the place of the first total above n.
func (t totals) find(n int) uint {
	above := (uint64(t) + uint64(127-n)*firstColumn) & lastColumn // these carry into their byte's top bit
	return uint(bits.TrailingZeros64(above)) / 8 & 7
}

// upToBit holds the running totals of each byte's bits.
var upToBit = func() (table [256]totals) {
	for set := range table {
		for i := range 8 {
			table[set] += totals(uint64(set>>i&1) * firstColumn << (8 * i))
		}
	}
	return table
}()

package planes

import (
	"math/bits"

	"github.com/puzzles/puzzles/match/internal/gem"
)

// A line is a whole run of like gems, in a row or a column.
type line struct{ first, last cell }

func (l line) length() int { return int(l.last.x-l.first.x+l.last.y-l.first.y) + 1 }

func (l line) middle() cell { return cell{(l.first.x + l.last.x) / 2, (l.first.y + l.last.y) / 2} }

// crossing returns the cell that two lines share, if they do.
func (l line) crossing(m line) (cell, bool) {
	c := cell{max(l.first.x, m.first.x), max(l.first.y, m.first.y)}
	return c, c.x <= min(l.last.x, m.last.x) && c.y <= min(l.last.y, m.last.y)
}

func (c cell) before(d cell) bool { return c.y < d.y || c.y == d.y && c.x < d.x }

// appendLines appends the lines of which cells holds all the gems.
func (r *rows) appendLines(lines []line, cells *masks, height int) []line {
	for y := margin; y < margin+height; y++ {
		if cells[y] == 0 {
			continue
		}
		here := r[y]
		east, south := here.like(here.right(1)), here.like(r[y+1])
		for starts := cells[y] & east & (east >> 1) &^ (east << 1); starts != 0; starts &= starts - 1 {
			x := bits.TrailingZeros32(starts)
			lastX := x + bits.TrailingZeros32(^(east >> x))
			lines = append(lines, line{cell{uint8(x), uint8(y)}, cell{uint8(lastX), uint8(y)}})
		}
		for starts := cells[y] & south & here.like(r[y+2]) &^ here.like(r[y-1]); starts != 0; starts &= starts - 1 {
			x, lastY := bits.TrailingZeros32(starts), y+2
			for here.like(r[lastY+1])>>x&1 != 0 {
				lastY++
			}
			lines = append(lines, line{cell{uint8(x), uint8(y)}, cell{uint8(x), uint8(lastY)}})
		}
	}
	return lines
}

// leaveSpecials turns a gem of each long or crossing line into a special, which is no longer doomed.
func (g *Special) leaveSpecials(lined, doomed *masks, swapped []cell) {
	lines := g.large.gems.appendLines(make([]line, 0, 32), lined, g.large.options.Size.H)
	for len(lines) > 0 {
		n, at := joinCrossing(lines)
		longest := 0
		for _, l := range lines[:n] {
			longest = max(longest, l.length())
			for _, c := range swapped {
				if _, onLine := l.crossing(line{c, c}); onLine {
					at = c
				}
			}
		}
		if special := gem.LeftBy(longest, n > 1); special != gem.Plain {
			doomed[at.y] &^= 1 << at.x
			g.specials.set(uint(at.x), int(at.y), uint(special))
			if special == gem.Hyper {
				g.large.gems.set(uint(at.x), int(at.y), 0)
			}
		}
		lines = lines[n:]
	}
}

// joinCrossing moves to the front all lines that connect to the first. It returns how many
// they are with it, and their first crossing, or else that line's middle.
func joinCrossing(lines []line) (n int, at cell) {
	n, at = 1, lines[0].middle()
	for i := 0; i < n; i++ {
		for j := i + 1; j < len(lines); j++ {
			c, crosses := lines[i].crossing(lines[j])
			if !crosses {
				continue
			}
			if n == 1 || c.before(at) {
				at = c
			}
			if j >= n {
				lines[n], lines[j] = lines[j], lines[n]
				n++
			}
		}
	}
	return n, at
}

package match

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
)

// Reshuffle deals the tiles of cells out among them anew, so that none is in a line of n and a swap
// of two of them would make one. If it finds no such order, it changes nothing and reports false.
// It passes over cells that are empty, walls or off the board.
func (t *Turn) Reshuffle(cells []grid.Point, n int) bool {
	const attempts = 40
	var chosen cellSet
	cells = slices.DeleteFunc(slices.Clone(cells), func(p grid.Point) bool { return !t.At(p).IsPiece() || !chosen.add(p) })
	d := reshuffler{t, t.state.Board.Clone(), n}
	from := slices.Clone(cells)
	for range attempts {
		t.Spend(4 * len(cells))
		if Shuffle(t.Rand(), from); d.place(from, cells) && d.hasSwap(cells, &chosen) {
			t.journal.beginAlone(moving)
			t.Rearrange(from, cells)
			t.swapped = false
			return true
		}
	}
	return false
}

// A reshuffler tries orders for [Turn.Reshuffle], on a copy of the board.
type reshuffler struct {
	turn  *Turn
	board Board
	n     int
}

// place gives each cell the next tile of from that makes no line there, and leaves from in that order.
func (d reshuffler) place(from, cells []grid.Point) bool {
	for _, p := range cells {
		d.board.Set(p, Empty)
	}
	for i, p := range cells {
		next := slices.IndexFunc(from[i:], func(q grid.Point) bool {
			d.board.Set(p, d.turn.At(q))
			return !d.inLine(p)
		})
		if next < 0 {
			return false
		}
		from[i], from[i+next] = from[i+next], from[i]
	}
	return true
}

func (d reshuffler) hasSwap(cells []grid.Point, chosen *cellSet) bool {
	for _, a := range cells {
		for _, b := range [...]grid.Point{a.Step(grid.Right), a.Step(grid.Down)} {
			if !d.board.Size().Contains(b) || !chosen.has(b) {
				continue
			}
			p, q := cellOf(d.board, a), cellOf(d.board, b)
			*p, *q = *q, *p
			found := d.inLine(a) || d.inLine(b)
			if *p, *q = *q, *p; found {
				return true
			}
		}
	}
	return false
}

func (d reshuffler) inLine(p grid.Point) bool {
	tile := cellOf(d.board, p)
	alike := func(toward grid.Dir) (count int) {
		for q := p.Step(toward); d.board.Size().Contains(q) && tile.matches(cellOf(d.board, q)); q = q.Step(toward) {
			count++
		}
		return count
	}
	return 1+max(alike(grid.Left)+alike(grid.Right), alike(grid.Up)+alike(grid.Down)) >= d.n && !d.turn.isInert(tile)
}

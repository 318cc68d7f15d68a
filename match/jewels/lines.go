package jewels

import (
	"iter"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/gem"
)

// A view gives the tile at any point, with walls off the board. It lets the
// rules ask about a board that they have only imagined.
type view func(grid.Point) match.Tile

// Legal implements [match.Lister].
func (Rules) Legal(t *match.Turn) iter.Seq[match.Move] { return legalSwaps(t.At, t.Size()) }

func legalSwaps(at view, size grid.Size) iter.Seq[match.Move] {
	return func(yield func(match.Move) bool) {
		for p := range size.Points() {
			for _, q := range [...]grid.Point{p.Step(grid.Right), p.Step(grid.Down)} {
				if canSwap(at, p, q) && !yield(match.SwapMove(p, q)) {
					return
				}
			}
		}
	}
}

func hasSwap(at view, size grid.Size) bool {
	for range legalSwaps(at, size) {
		return true
	}
	return false
}

// canSwap reports whether exchanging the gems at p and q makes a line or fires a hyper.
func canSwap(at view, p, q grid.Point) bool {
	a, b := at(p), at(q)
	if !a.IsPiece() || !b.IsPiece() || a.Matches(b) {
		return false
	}
	swapped := func(r grid.Point) match.Tile {
		switch r {
		case p:
			return b
		case q:
			return a
		}
		return at(r)
	}
	return a == hyper || b == hyper || makesLine(swapped, p, b) || makesLine(swapped, q, a)
}

// makesLine reports whether tile, put at p, would be part of a line.
func makesLine(at view, p grid.Point, tile match.Tile) bool {
	reach := func(d grid.Dir) int {
		n := 0
		for q := p.Step(d); at(q).Matches(tile); q = q.Step(d) {
			n++
		}
		return n
	}
	return reach(grid.Left)+1+reach(grid.Right) >= gem.LineLength || reach(grid.Up)+1+reach(grid.Down) >= gem.LineLength
}

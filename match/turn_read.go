package match

import "github.com/puzzles/puzzles/grid"

// Size returns the board's size.
func (t *Turn) Size() grid.Size { return t.state.Board.Size() }

// At returns the tile at p, which is [Wall] off the board.
func (t *Turn) At(p grid.Point) Tile {
	if !t.Size().Contains(p) {
		return Wall
	}
	return *t.cell(p)
}

func (t *Turn) cell(p grid.Point) *Tile { return cellOf(t.state.Board, p) }

// Floor returns the tile under p, which is [Wall] off the board.
func (t *Turn) Floor(p grid.Point) Tile {
	switch {
	case !t.Size().Contains(p):
		return Wall
	case t.state.Floor.Size() != t.Size():
		return Empty
	}
	return t.state.Floor.At(p)
}

// Find returns the cells whose tile satisfies want, in reading order.
func (t *Turn) Find(want func(Tile) bool) []grid.Point { return t.state.Board.Find(want) }

// Group returns the connected cells that match the tile at p, in reading order.
func (t *Turn) Group(p grid.Point) []grid.Point {
	if !t.Size().Contains(p) {
		return nil
	}
	return grid.Region(t.state.Board, p, Tile.Matches)
}

// Groups returns every [Turn.Group] of at least n cells.
func (t *Turn) Groups(n int) [][]grid.Point { return grid.Regions(t.state.Board, n, Tile.Matches) }

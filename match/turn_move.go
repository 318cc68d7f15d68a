package match

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
)

// Sliding says how tiles slide. With the zero Sliding, they go as far as they
// can and none merge.
type Sliding struct {
	// Merge reports whether two tiles become one when they meet, and which. The
	// new tile's value is scored.
	Merge func(ahead, behind Tile) (Tile, bool)
	// Steps, if positive, is the farthest that a tile goes.
	Steps int
}

// Slide moves all tiles toward d, up to the edge or a wall; gravity is a slide
// down. It returns the trailing cell of each line that moved.
func (t *Turn) Slide(d grid.Dir, how Sliding) []grid.Point {
	board := t.board()
	shifts := grid.Slide(board, d, grid.SlideRules[Tile]{
		Fixed: func(tile Tile) bool { return tile.isWall() },
		Merge: how.Merge,
		Steps: how.Steps,
	})
	t.journal.travel(shifts, board)
	t.swapped, t.slid, t.slideTo = false, true, d

	if len(shifts) == 0 {
		return nil
	}
	trailing, points := make([]grid.Point, 0, 4), 0
	for _, s := range shifts {
		if s.Merged {
			points += board.At(s.To).Value
		}
		if end := t.Size().Line(s.From, d).Start; len(trailing) == 0 || trailing[len(trailing)-1] != end {
			trailing = append(trailing, end)
		}
	}
	t.AddScore(points)
	return trailing
}

// Squeeze closes up empty columns toward the left or right, or empty rows toward
// the top or bottom, and reports whether anything moved. A line with a wall stays put.
func (t *Turn) Squeeze(d grid.Dir) bool {
	across := grid.Down
	if !d.Horizontal() {
		across = grid.Right
	}
	// Each line becomes one cell of a strip, and the strip slides.
	const movable, fixed = 1, 2
	strip := grid.New[int](t.Size())
	for line := range t.Size().Lines(across) {
		for _, p := range line.Points() {
			if tile := t.At(p); tile == Wall {
				strip.Set(line.Start, fixed)
			} else if tile != Empty {
				strip.Set(line.Start, max(strip.At(line.Start), movable))
			}
		}
	}
	var shifts []grid.Shift[Tile]
	for _, s := range grid.Slide(strip, d, grid.SlideRules[int]{Fixed: func(v int) bool { return v == fixed }}) {
		for _, p := range t.Size().Line(s.From, across).Points() {
			if t.At(p) != Empty {
				shifts = append(shifts, grid.Shift[Tile]{From: p, To: p.Add(s.To.Sub(s.From)), Value: t.At(p)})
			}
		}
	}
	t.shift(shifts)
	return len(shifts) > 0
}

// Move moves the tile at from to the empty cell to.
func (t *Turn) Move(from, to grid.Point) { t.Rearrange([]grid.Point{from}, []grid.Point{to}) }

// Merge draws the tiles of cells together at to, where they become one tile.
func (t *Turn) Merge(cells []grid.Point, to grid.Point, tile Tile) {
	if !t.onBoard(cells...) || !t.movable(to) {
		return
	}
	var shifts []grid.Shift[Tile]
	var seen cellSet
	for _, p := range cells {
		if p != to && t.At(p).IsPiece() && seen.add(p) {
			shifts = append(shifts, grid.Shift[Tile]{From: p, To: to, Value: t.At(p)})
		}
	}
	if len(shifts) == 0 {
		t.Set(to, tile)
		return
	}
	t.shift(shifts)
	t.board().Set(to, tile)
	t.journal.add(Event{Type: Merged, To: to, Tile: tile})
}

// Swap exchanges the tiles at a and b, of which one may be empty.
func (t *Turn) Swap(a, b grid.Point) {
	t.Rearrange([]grid.Point{a, b}, []grid.Point{b, a})
	t.swapped, t.swap = true, [2]grid.Point{a, b}
}

// Rotate moves the tile of each cell n places along the list, wrapping round.
func (t *Turn) Rotate(cells []grid.Point, n int) {
	if len(cells) > 0 {
		n = (n%len(cells) + len(cells)) % len(cells)
		t.Rearrange(cells, slices.Concat(cells[n:], cells[:n]))
	}
}

// Rearrange moves the tile at each from[i] to to[i], all at once. A tile may
// land on an empty cell, or on one that another leaves.
func (t *Turn) Rearrange(from, to []grid.Point) {
	if len(from) != len(to) {
		t.fail("%d tiles cannot move to %d cells", len(from), len(to))
		return
	}
	if !t.movable(from...) || !t.movable(to...) {
		return
	}
	var left cellSet
	for _, p := range from {
		left.add(p)
	}
	shifts := make([]grid.Shift[Tile], 0, 2) // a move or a swap stays on the stack
	for i, p := range from {
		if !left.has(to[i]) && !t.cell(to[i]).isEmpty() {
			t.fail("cell %v is not empty", to[i])
			return
		}
		if tile := t.cell(p); !tile.isEmpty() && p != to[i] {
			shifts = append(shifts, grid.Shift[Tile]{From: p, To: to[i], Value: *tile})
		}
	}
	t.shift(shifts)
}

// shift moves tiles at once, so that one may land where another stood.
func (t *Turn) shift(shifts []grid.Shift[Tile]) {
	board := t.board()
	for _, s := range shifts {
		board.Set(s.From, Empty)
	}
	for _, s := range shifts {
		board.Set(s.To, s.Value)
	}
	t.journal.travel(shifts, board)
}

// movable reports whether cells are distinct, on the board and free of walls,
// and fails the turn if not.
func (t *Turn) movable(cells ...grid.Point) bool {
	if !t.onBoard(cells...) {
		return false
	}
	var seen cellSet
	for _, p := range cells {
		switch {
		case t.cell(p).isWall():
			t.fail("cell %v is a wall, which never moves", p)
			return false
		case !seen.add(p):
			t.fail("cell %v is named twice", p)
			return false
		}
	}
	return true
}

// A cellSet holds cells of a board, one bit each.
type cellSet [MaxSide]uint64

func (s *cellSet) has(p grid.Point) bool { return s[p.Y]&(1<<p.X) != 0 }

// add puts p in the set and reports whether it is new there.
func (s *cellSet) add(p grid.Point) bool {
	isNew := !s.has(p)
	s[p.Y] |= 1 << p.X
	return isNew
}

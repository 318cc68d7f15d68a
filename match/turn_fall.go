package match

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
)

// Falling says how tiles fall. With the zero Falling, only walls stay and no new tiles come.
type Falling struct {
	// Deal returns the tile that enters at a source. [Empty] shuts that source for the rest of the fall.
	Deal func(source grid.Point) Tile
	// Sources are the cells where new tiles enter; if nil, the top row.
	Sources []grid.Point
	// Fixed cells keep what they hold, and nothing passes through them.
	Fixed []grid.Point
}

// Fall is gravity for a board with obstacles. Tiles fall straight down where they can, and slip
// diagonally into cells that nothing can fall into from above. It ends when nothing can move,
// and reports whether anything did.
//
// All tiles travel in one phase, and each event has the tile's path in [Event.Cells].
func (t *Turn) Fall(how Falling) bool {
	if !t.onBoard(how.Sources...) || !t.onBoard(how.Fixed...) {
		return false
	}
	f := newFall(t, how)
	for f.step() {
		f.beats++
	}
	t.Spend(f.beats * t.Size().Area() / 8)
	t.swapped, t.slid = false, false
	if len(f.trips) == 0 {
		return false
	}
	f.land(t)
	return true
}

// A fall moves tiles in beats. In each, a tile goes down one row at most.
type fall struct {
	board  Board // as it was before
	deal   func(grid.Point) Tile
	cells  []fallCell
	trips  []trip
	beats  int
	traced bool // whether trips keep their paths
}

type fallCell struct {
	trip                int32 // 1 + the index of its tile's trip, or 0 for a tile that has not moved
	full, fixed, source bool
}

// A trip is the journey of one tile.
type trip struct {
	tile     Tile
	from, to grid.Point
	isNew    bool
	path     []grid.Point // where it is after each number of beats, from 0
}

func newFall(t *Turn, how Falling) fall {
	board, width := t.state.Board, t.Size().W
	f := fall{board: board, deal: how.Deal, cells: make([]fallCell, t.Size().Area()), trips: make([]trip, 0, 24), traced: t.Recording()}
	tiles := board.RawValues()
	for i := range tiles {
		f.cells[i] = fallCell{full: !tiles[i].isEmpty(), fixed: tiles[i].isWall()}
	}
	for _, p := range how.Fixed {
		f.cells[p.Y*width+p.X].fixed = true
	}
	if how.Deal == nil || !t.Refills() {
		return f
	}
	if how.Sources == nil {
		how.Sources = t.Size().Edge(grid.Up).Points()
	}
	for _, p := range how.Sources {
		f.cells[p.Y*width+p.X].source = true
	}
	return f
}

func (f *fall) at(x, y int) *fallCell { return &f.cells[y*f.board.Size().W+x] }

func (c *fallCell) isGap() bool   { return !c.full && !c.fixed }
func (c *fallCell) isLoose() bool { return c.full && !c.fixed }

// step plays one beat, from the bottom row up, and reports whether it changed anything.
func (f *fall) step() (changed bool) {
	size := f.board.Size()
	for y := size.H - 1; y >= 0; y-- {
		row, gaps := f.cells[y*size.W:][:size.W], false
		for x := range row {
			switch {
			case !row[x].isGap():
			case y > 0 && f.at(x, y-1).isLoose():
				f.move(grid.Pt(x, y-1), grid.Pt(x, y))
				changed = true
			case row[x].source:
				f.enter(grid.Pt(x, y))
				changed = true
			default:
				gaps = true
			}
		}
		// The tiles that are still in the row above could not go straight down.
		for x := 0; gaps && y > 0 && x < size.W; x++ {
			if row[x].isGap() && !f.fedFromAbove(x, y) && f.slipInto(x, y) {
				changed = true
			}
		}
	}
	return changed
}

// fedFromAbove reports whether a tile can fall straight into a gap.
func (f *fall) fedFromAbove(x, y int) bool {
	for y--; y >= 0 && !f.at(x, y).fixed; y-- {
		if c := f.at(x, y); c.full || c.source {
			return true
		}
	}
	return false
}

// slipInto fills a gap from above its left or right. The two take turns, so that neither side drains.
func (f *fall) slipInto(x, y int) bool {
	side := 2*((f.beats+y)%2) - 1
	for _, from := range [...]int{x + side, x - side} {
		if from >= 0 && from < f.board.Size().W && f.at(from, y-1).isLoose() {
			f.move(grid.Pt(from, y-1), grid.Pt(x, y))
			return true
		}
	}
	return false
}

func (f *fall) move(from, to grid.Point) {
	c := f.at(from.X, from.Y)
	if c.trip == 0 {
		c.trip = f.begin(trip{tile: f.board.At(from), from: from})
	}
	f.arrive(c.trip, from, to)
	c.full, c.trip = false, 0
}

func (f *fall) enter(source grid.Point) {
	tile, above := f.deal(source), source.Step(grid.Up)
	if !tile.IsPiece() {
		f.at(source.X, source.Y).source = false
		return
	}
	f.arrive(f.begin(trip{tile: tile, from: above, isNew: true}), above, source)
}

func (f *fall) begin(tr trip) int32 {
	f.trips = append(f.trips, tr)
	return int32(len(f.trips))
}

func (f *fall) arrive(number int32, from, to grid.Point) {
	c, tr := f.at(to.X, to.Y), &f.trips[number-1]
	c.full, c.trip, tr.to = true, number, to
	if f.traced {
		waited := slices.Repeat([]grid.Point{from}, f.beats+1-len(tr.path))
		tr.path = append(append(tr.path, waited...), to)
	}
}

// land puts the tiles where their trips end, and records those.
func (f *fall) land(t *Turn) {
	board := t.board()
	for i := range f.trips {
		if tr := &f.trips[i]; !tr.isNew {
			board.Set(tr.from, Empty)
		}
	}
	t.journal.beginAlone(moving)
	for i := range f.trips {
		tr := &f.trips[i]
		board.Set(tr.to, tr.tile)
		switch {
		case !f.traced:
			t.journal.count++
		case tr.isNew:
			t.journal.add(Event{Type: Spawned, From: tr.from, To: tr.to, Tile: tr.tile, Cells: tr.path})
		default:
			t.journal.add(Event{Type: Moved, From: tr.from, To: tr.to, Tile: tr.tile, Cells: tr.path})
		}
	}
}

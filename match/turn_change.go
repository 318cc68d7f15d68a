package match

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
)

// Set puts a tile at p, in place of whatever was there.
func (t *Turn) Set(p grid.Point, tile Tile) {
	if !t.onBoard(p) || t.At(p) == tile {
		return
	}
	t.board().Set(p, tile)
	t.journal.begin(appearing, p)
	t.journal.add(Event{Type: Changed, To: p, Tile: tile})
}

// SetFloor puts a tile under p. The floor stays put whatever the tiles above do.
func (t *Turn) SetFloor(p grid.Point, tile Tile) {
	if !t.onBoard(p) || t.Floor(p) == tile {
		return
	}
	if !t.owns.floor {
		t.state.Floor, t.owns.floor = t.state.Floor.Clone(), true
		t.state.layFloor()
	}
	t.state.Floor.Set(p, tile)
	t.journal.add(Event{Type: Floored, To: p, Tile: tile})
}

// Resize starts afresh with an empty board of another size. It is for [Rules.Setup] only.
func (t *Turn) Resize(size grid.Size) {
	if err := checkSize(size); err != nil {
		t.fail("%w", err)
	} else if !t.settingUp {
		t.fail("the board's size can change only during setup")
	} else {
		t.state.Board, t.state.Floor, t.owns.floor = grid.New[Tile](size), Board{}, false
		t.state.Layers, t.owns.layers = nil, 0
	}
}

// Clear empties cells, passing over walls and what lies off the board, and
// returns the cells that it emptied, in reading order.
//
// If chain is not nil, it is called once for each tile to be cleared, while the
// board is still whole, and the cells it returns are cleared as well.
func (t *Turn) Clear(cells []grid.Point, chain func(grid.Point) []grid.Point) []grid.Point {
	doomed := make([]grid.Point, 0, min(len(cells), t.Size().Area()))
	var seen cellSet
	doom := func(cells []grid.Point) {
		for _, p := range cells {
			if t.At(p).IsPiece() && seen.add(p) {
				doomed = append(doomed, p)
			}
		}
	}
	doom(cells)
	var blasts []Event
	for i := 0; chain != nil && i < len(doomed); i++ {
		from := doomed[i]
		hit := slices.DeleteFunc(slices.Clone(chain(from)), func(p grid.Point) bool { return !t.Size().Contains(p) })
		if len(hit) > 0 {
			blasts = append(blasts, Event{Type: Blasted, From: from, Tile: t.At(from), Cells: hit})
			doom(hit)
		}
	}
	if len(doomed) == 0 {
		return nil
	}
	slices.SortFunc(doomed, grid.Point.Compare)
	board := t.board()
	for _, p := range doomed {
		board.Set(p, Empty)
	}
	t.journal.begin(clearing)
	for _, blast := range blasts {
		t.journal.add(blast)
	}
	t.journal.add(Event{Type: Cleared, Cells: slices.Clone(doomed)})
	t.slid = false
	return doomed
}

// Spawn puts a tile on a random empty cell and returns that cell, if there is
// one. If among is not nil, only those cells are considered.
func (t *Turn) Spawn(tile Tile, among []grid.Point) (grid.Point, bool) {
	var free []grid.Point
	if among == nil {
		free = t.state.Board.Find(func(tile Tile) bool { return tile.isEmpty() })
	} else {
		free = slices.DeleteFunc(slices.Clone(among), func(p grid.Point) bool { return t.At(p) != Empty })
	}
	if len(free) == 0 || !t.Refills() {
		return grid.Point{}, false
	}
	p := free[t.Rand().IntN(len(free))]
	t.journal.begin(appearing, p)
	t.spawnAt(p, p, tile)
	return p, true
}

// Fill puts a tile from deal on every empty cell, from the bottom row up and
// from left to right. After a [Turn.Slide], the new tiles follow the others in
// from the edge.
func (t *Turn) Fill(deal func(grid.Point) Tile) {
	gaps := t.appendGaps(make([]grid.Point, 0, 32))
	if len(gaps) == 0 || !t.Refills() {
		return
	}
	entries := gaps
	if t.slid && t.Recording() {
		entries = t.entries(gaps)
		t.journal.begin(moving)
	} else {
		t.journal.begin(appearing)
	}
	for i, p := range gaps {
		t.spawnAt(entries[i], p, deal(p))
	}
	t.swapped, t.slid = false, false
}

// appendGaps appends the empty cells, in the order in which [Turn.Fill] fills them.
func (t *Turn) appendGaps(gaps []grid.Point) []grid.Point {
	cells, size := t.state.Board.RawValues(), t.Size()
	for y := size.H - 1; y >= 0; y-- {
		row := cells[y*size.W:][:size.W]
		for x := range row {
			if row[x].isEmpty() {
				gaps = append(gaps, grid.Pt(x, y))
			}
		}
	}
	return gaps
}

// entries returns where the tile for each gap starts: off the board in the wake
// of the last slide or, if something is in its way, at the gap itself.
func (t *Turn) entries(gaps []grid.Point) []grid.Point {
	step := t.slideTo.Delta()
	starts := map[grid.Point]grid.Point{}
	for line := range t.Size().Lines(t.slideTo) {
		open := 0
		for open < line.Len && t.At(line.At(open)) == Empty {
			open++
		}
		for i := range open {
			starts[line.At(i)] = line.At(i).Sub(step.Mul(open))
		}
	}
	entries := slices.Clone(gaps)
	for i, p := range gaps {
		if start, ok := starts[p]; ok {
			entries[i] = start
		}
	}
	return entries
}

func (t *Turn) spawnAt(from, to grid.Point, tile Tile) {
	if !tile.isEmpty() {
		t.board().Set(to, tile)
		t.journal.add(Event{Type: Spawned, From: from, To: to, Tile: tile})
	}
}

package widget

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/scene"
)

// A Viewport chooses the part of a board to show, where there is no room for all of it. It follows
// the cursor or, in a game without one, the tile that moves. The zero value is ready.
type Viewport struct {
	size, shown grid.Size
	first       grid.Point // the top left cell in view
	focus       grid.Point // the cell that it follows
	panned      bool       // whether the player has looked elsewhere since the focus moved
	byMouse     bool       // whether the mouse was used last
	hasCursor   bool       // whether the board has ever shown one

	// These are of the last frame.
	marks []scene.Mark
	tiles map[placedTile]bool
}

// A tileKind is the part of a look that stays the same while a tile moves.
type tileKind struct {
	shape match.Shape
	color color.RGBA
	label string
}

type placedTile struct {
	tileKind
	at grid.Point
}

// Follow returns the top left cell of a frame in which some columns and rows of a board are shown.
func (v *Viewport) Follow(b scene.Board, shown grid.Size) grid.Point {
	if b.Size != v.size {
		middle := grid.Pt(b.Size.W/2, b.Size.H/2)
		*v = Viewport{size: b.Size, focus: middle, byMouse: v.byMouse}
	}
	marks := marksOf(b)
	v.hasCursor = v.hasCursor || slices.ContainsFunc(marks, func(m scene.Mark) bool { return m.Kind == scene.Cursor })
	at, moved := v.newMark(marks)
	if !moved && !v.hasCursor {
		at, moved = v.movedTile(b)
	}
	if v.marks = marks; moved {
		v.focus, v.panned = at, false
	}
	if !v.panned {
		keepsMargin := !v.byMouse || !v.hasCursor // or the board would slip from under the mouse
		v.first.X = reveal(v.first.X, v.focus.X, shown.W, v.shown.W, keepsMargin)
		v.first.Y = reveal(v.first.Y, v.focus.Y, shown.H, v.shown.H, keepsMargin)
	}
	v.shown = shown
	v.first = v.clamped(v.first)
	return v.first
}

// reveal returns the first of some lines in view, moved so that the focus is among them. A focus
// that was out of sight, among the lines shown before, comes to the middle.
func reveal(first, focus, lines, before int, keepsMargin bool) int {
	if focus < first-1 || focus > first+before || before == 0 {
		return focus - lines/2
	}
	margin := 0
	if keepsMargin {
		margin = lines / 4
	}
	return min(max(first, focus+margin+1-lines), focus-margin)
}

func (v *Viewport) clamped(first grid.Point) grid.Point {
	return grid.Pt(max(min(first.X, v.size.W-v.shown.W), 0), max(min(first.Y, v.size.H-v.shown.H), 0))
}

// Pan moves the view by some cells. It stays there until the focus moves or a key is pressed.
func (v *Viewport) Pan(by grid.Point) { v.first, v.panned = v.clamped(v.first.Add(by)), true }

// UseKeys says that a key was pressed, which brings the focus back into view.
func (v *Viewport) UseKeys() {
	v.byMouse, v.panned = false, false
	v.marks = slices.DeleteFunc(v.marks, func(m scene.Mark) bool { return m.Kind == scene.Cursor }) // so that it is new
}

// UseMouse says that the mouse was used, so that the view moves no more than it must.
func (v *Viewport) UseMouse() { v.byMouse = true }

// marksOf returns a board's marks. The middle of a piece that is being placed counts as a cursor.
func marksOf(b scene.Board) []scene.Mark {
	marks := slices.Clone(b.Marks)
	if ghost := b.Placing.Ghost; len(ghost) > 0 {
		marks = append(marks, scene.Mark{Kind: scene.Cursor, At: ghost[len(ghost)/2].At.Cell()})
	}
	return marks
}

// newMark returns the cell of a mark that the last frame did not have. A hint comes before the cursor.
func (v *Viewport) newMark(marks []scene.Mark) (grid.Point, bool) {
	for _, kind := range []scene.MarkKind{scene.Hinted, scene.Cursor, scene.Selected, scene.Played} {
		for _, m := range marks {
			if m.Kind == kind && !slices.Contains(v.marks, m) {
				return m.At, true
			}
		}
	}
	return grid.Point{}, false
}

// movedTile returns the cell of a tile that was not there in the last frame. No scene says which
// is the player's, so it takes one of the rarest kind, then one on bare ground, and then the nearest.
func (v *Viewport) movedTile(b scene.Board) (grid.Point, bool) {
	tiles, counts := make(map[placedTile]bool, len(b.Sprites)), map[tileKind]int{}
	var moved []placedTile
	for _, s := range b.Sprites {
		tile := placedTile{tileKind{s.Look.Shape, s.Look.Color, s.Look.Label}, s.At.Cell()}
		tiles[tile] = true
		if counts[tile.tileKind]++; !v.tiles[tile] && b.Size.Contains(tile.at) {
			moved = append(moved, tile)
		}
	}
	inPlay := v.tiles != nil
	if v.tiles = tiles; len(moved) == 0 {
		return grid.Point{}, false
	}
	floors := map[grid.Point]int{}
	for _, f := range b.Floor {
		floors[f.At.Cell()] = 1
	}
	distance := func(t placedTile) int { d := t.at.Sub(v.focus); return d.X*d.X + d.Y*d.Y }
	best := slices.MinFunc(moved, func(a, b placedTile) int {
		rarer, barer, nearer := counts[a.tileKind]-counts[b.tileKind], floors[a.at]-floors[b.at], distance(a)-distance(b)
		if inPlay {
			return cmp.Or(rarer, nearer)
		}
		return cmp.Or(rarer, barer, nearer)
	})
	// While the player's tile rests, the view does not chase a commoner one.
	for tile := range tiles {
		if inPlay && tile.at == v.focus && counts[tile.tileKind] < counts[best.tileKind] {
			return grid.Point{}, false
		}
	}
	return best.at, true
}

// Focus returns the cell to follow in a frame, for a renderer that scrolls by pixels itself.
func (v *Viewport) Focus(b scene.Board) grid.Point {
	v.Follow(b, b.Size)
	return v.focus
}

// FollowsCursor reports whether the focus is a mark, and not a tile that moves.
func (v *Viewport) FollowsCursor() bool { return v.hasCursor || len(v.marks) > 0 }

package screens

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/sfx"
	"github.com/puzzles/puzzles/render/service"
)

// A stroke is painting that one undo takes back: a drag, a walk with the pen down, or a resizing.
type stroke struct {
	drags, pen bool
	painted    bool       // whether it has changed a cell yet
	last       grid.Point // where the drag was
}

const computedMap = "The script computes this level, so there is no map to paint."

// cellsOf returns a map as a grid. That of a computed level has no cells.
func cellsOf(rows []string) grid.Grid[rune] {
	if len(rows) == 0 {
		return grid.Grid[rune]{}
	}
	cells := grid.New[rune](grid.Size{W: len([]rune(rows[0])), H: len(rows)})
	for y, row := range rows {
		for x, char := range []rune(row) {
			cells.Set(grid.Pt(x, y), char)
		}
	}
	return cells
}

func rowsOf(cells grid.Grid[rune]) []string {
	rows := make([]string, cells.Size().H)
	for p, char := range cells.All() {
		rows[p.Y] += string(char)
	}
	return rows
}

func (e *Editor) rows() []string         { return e.state.Levels[e.level].Rows }
func (e *Editor) cells() grid.Grid[rune] { return cellsOf(e.rows()) }
func (e *Editor) brushChar() rune        { return e.state.Brushes[e.brush].Char }
func (e *Editor) blank() rune            { return e.state.Brushes[0].Char }

// brushOf returns the index of a character's brush. A character without one is blank.
func (e *Editor) brushOf(char rune) int {
	return max(slices.IndexFunc(e.state.Brushes, func(b service.Brush) bool { return b.Char == char }), 0)
}

func (e *Editor) chooseBrush(brush int) {
	if brush >= 0 && brush < len(e.state.Brushes) {
		e.brush = brush
		e.host.Sound(sfx.Step())
	}
}

func (e *Editor) moveCursor(to grid.Point) {
	size := e.cells().Size()
	e.cursor = grid.Pt(max(min(to.X, size.W-1), 0), max(min(to.Y, size.H-1), 0))
}

func (e *Editor) steer(d grid.Dir) {
	if e.moveCursor(e.cursor.Add(d.Delta())); e.stroke.pen {
		e.paint(e.brushChar(), e.cursor)
	}
}

// paint sets those of some cells that are on the map.
func (e *Editor) paint(char rune, places ...grid.Point) {
	if e.rows() == nil {
		e.refuse(computedMap)
		return
	}
	cells := e.cells()
	for _, p := range places {
		if cells.Size().Contains(p) && e.brushOf(cells.At(p)) != e.brushOf(char) {
			cells.Set(p, char)
		}
	}
	e.setMap(cells)
}

// setMap gives the level another map, as part of the stroke if one is under way.
func (e *Editor) setMap(cells grid.Grid[rune]) {
	if rows := rowsOf(cells); !slices.Equal(rows, e.rows()) {
		e.draft.Paint(e.level, rows, e.stroke.painted)
		e.stroke.painted = e.stroke.drags || e.stroke.pen || e.sizing
		e.host.Sound(sfx.Step())
		e.update(e.level)
	}
}

func (e *Editor) point(at input.Pointer) {
	p := at.Cell.Cell()
	onMap := e.cells().Size().Contains(p)
	if onMap {
		e.cursor = p
	}
	switch {
	case at.Phase == input.Press:
		e.stroke = stroke{drags: true, last: p}
		e.paint(e.brushChar(), p)
	case at.Phase == input.Drag && e.stroke.drags:
		e.paint(e.brushChar(), cellsBetween(e.stroke.last, p)...)
		e.stroke.last = p
	case at.Phase == input.Release, at.Phase == input.Cancel:
		e.stroke = stroke{}
	case at.Phase == input.RightClick && onMap: // the first picks what is there, and the second erases it
		if under := e.brushOf(e.cells().At(p)); under == e.brush {
			e.paint(e.blank(), p)
		} else if under > 0 {
			e.chooseBrush(under)
		}
	}
}

// cellsBetween returns a line of cells, so that a quick drag leaves no holes.
func cellsBetween(a, b grid.Point) []grid.Point {
	dx, dy := b.X-a.X, b.Y-a.Y
	steps, from := max(dx, -dx, dy, -dy, 1), grid.Center(a)
	line := make([]grid.Point, steps+1)
	for i := range line {
		part := float64(i) / float64(steps)
		line[i] = grid.Vec{X: from.X + part*float64(dx), Y: from.Y + part*float64(dy)}.Cell()
	}
	return line
}

func (e *Editor) useTool(tool editCommand) {
	if e.rows() == nil {
		e.refuse(computedMap)
		return
	}
	switch tool {
	case previousBrush:
		e.chooseBrush((e.brush + len(e.state.Brushes) - 1) % len(e.state.Brushes))
	case pickBrush:
		e.chooseBrush(e.brushOf(e.cells().At(e.cursor)))
	case eraseCell:
		e.paint(e.blank(), e.cursor)
	case fillArea:
		e.paint(e.brushChar(), areaAt(e.cells(), e.cursor)...)
	case togglePen:
		if e.stroke = (stroke{pen: !e.stroke.pen}); e.stroke.pen {
			e.paint(e.brushChar(), e.cursor)
		}
	case resizeMap:
		e.stroke, e.sizing = stroke{}, !e.sizing
	default:
	}
}

// areaAt returns the cells that are alike and joined to one.
func areaAt(cells grid.Grid[rune], start grid.Point) []grid.Point {
	area, seen := []grid.Point{start}, map[grid.Point]bool{start: true}
	for i := 0; i < len(area); i++ {
		for _, p := range cells.Size().Near(area[i], false) {
			if !seen[p] && cells.At(p) == cells.At(start) {
				area, seen[p] = append(area, p), true
			}
		}
	}
	return area
}

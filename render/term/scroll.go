package term

import (
	"fmt"
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// A scroller holds the part in view of each board that is too large for the screen.
type scroller struct {
	title     [2]string // of the scene that they belong to
	viewports []widget.Viewport
	edgeHeld  bool // whether the mouse went down on an edge, and is not up yet
}

// scrollBoards moves the boards of a layout to the part that should be in view.
func (d *display) scrollBoards(scene render.Scene, boards []geometry) {
	s := &d.scroller
	if title := [2]string{scene.Title, scene.Subtitle}; title != s.title || len(s.viewports) != len(boards) {
		s.title, s.viewports = title, make([]widget.Viewport, len(boards))
	}
	for i, g := range boards {
		if g.scrolls() {
			boards[i].first = s.viewports[i].Follow(scene.Boards[i], g.shown())
		}
	}
}

// canPan reports whether the last frame had a board to scroll, with no dialog in front.
func (d *display) canPan() bool { return !d.frame.Dialog && layout{boards: d.boards}.scrolls() }

// pan moves the view of a board by a part of its size.
func (d *display) pan(board int, dir grid.Dir, part int) {
	shown, step := d.boards[board].shown(), dir.Delta()
	d.scroller.viewports[board].Pan(grid.Pt(step.X*max(shown.W/part, 1), step.Y*max(shown.H/part, 1)))
}

// A shiftedArrow is an arrow key with Shift. It scrolls if there is something to scroll, and is otherwise the plain key.
type shiftedArrow struct {
	key render.Input
	dir grid.Dir
}

var arrowDirs = map[tcell.Key]grid.Dir{tcell.KeyLeft: grid.Left, tcell.KeyRight: grid.Right, tcell.KeyUp: grid.Up, tcell.KeyDown: grid.Down}

// panByKey scrolls the boards, and reports whether there was one to scroll.
func (d *display) panByKey(dir grid.Dir) bool {
	if !d.canPan() {
		return false
	}
	for i := range d.boards {
		d.pan(i, dir, 4)
	}
	return true
}

// followKeys brings the cursors back into view.
func (d *display) followKeys() {
	for i := range d.scroller.viewports {
		d.scroller.viewports[i].UseKeys()
	}
}

// panByMouse scrolls a board for the wheel or for a click on its edge, and reports whether that used the report up.
func (d *display) panByMouse(report *tcell.EventMouse, alreadyDown bool) bool {
	s, at, buttons := &d.scroller, image.Pt(report.Position()), report.Buttons()
	if s.edgeHeld {
		s.edgeHeld = buttons&tcell.Button1 != 0
		return true
	}
	if !d.canPan() {
		return false
	}
	board := widget.NearestBoard(d.frame.Boards, at)
	g := d.boards[board]
	s.viewports[board].UseMouse()
	wheels := map[tcell.ButtonMask]grid.Dir{tcell.WheelUp: grid.Up, tcell.WheelDown: grid.Down, tcell.WheelLeft: grid.Left, tcell.WheelRight: grid.Right}
	if report.Modifiers() != 0 || g.hidden.H == 0 {
		wheels[tcell.WheelUp], wheels[tcell.WheelDown] = grid.Left, grid.Right
	}
	if dir, ok := wheels[buttons]; ok {
		d.pan(board, dir, 8)
		return true
	}
	for _, dir := range grid.Dirs() {
		if buttons == tcell.Button1 && !alreadyDown && g.beyond(dir) > 0 && at.In(g.edgeOn(dir)) {
			d.pan(board, dir, 2)
			s.edgeHeld = true
		}
	}
	return s.edgeHeld
}

// beyond returns how many columns or rows are out of sight on one side.
func (g geometry) beyond(side grid.Dir) int {
	switch side {
	case grid.Left:
		return g.first.X
	case grid.Right:
		return g.hidden.W - g.first.X
	case grid.Up:
		return g.first.Y
	default:
		return g.hidden.H - g.first.Y
	}
}

// edgeOn returns the characters of one side of a narrow board's frame, without its corners.
func (g geometry) edgeOn(side grid.Dir) image.Rectangle {
	r := charactersOf(g.tiles())
	switch side {
	case grid.Left:
		return rect(r.Min.X-1, r.Min.Y, 1, r.Dy())
	case grid.Right:
		return rect(r.Max.X, r.Min.Y, 1, r.Dy())
	case grid.Up:
		return rect(r.Min.X, r.Min.Y-1, r.Dx(), 1)
	default:
		return rect(r.Min.X, r.Max.Y, r.Dx(), 1)
	}
}

var beyondGlyphs = map[grid.Dir]glyph{grid.Left: {"◀", "<"}, grid.Right: {"▶", ">"}, grid.Up: {"▲", "^"}, grid.Down: {"▼", "v"}}

// edge draws the frame. A side where the board goes on is dashed, and says how many lines lie beyond it.
// Ticks point at the cursor's row and column, since a single character is easily lost.
func (p narrowPainter) edge(b render.Board) {
	g, accent := p.geometry, p.onPage(p.theme.Accent).bold()
	p.box(charactersOf(g.frame()), p.lines(false), p.onPage(p.theme.Dim))
	for _, side := range grid.Dirs() {
		r, n, dash, tick := g.edgeOn(side), g.beyond(side), glyph{"╌", "."}, glyph{"┃", "|"}
		if side.Horizontal() {
			dash, tick = glyph{"╎", ":"}, glyph{"━", "-"}
		}
		if n > 0 {
			p.hatch(r, dash, p.onPage(p.theme.Dim))
		}
		if i := slices.IndexFunc(b.Marks, func(m render.Mark) bool { return m.Kind == render.Cursor }); i >= 0 {
			cell := p.characters(b.Marks[i].At)
			line := rect(cell.Min.X, r.Min.Y, 1, 1)
			if side.Horizontal() {
				line = rect(r.Min.X, cell.Min.Y, 1, 1)
			}
			p.hatch(line.Intersect(r), tick, accent)
		}
		switch sign := p.glyph(beyondGlyphs[side]); {
		case n == 0:
		case side.Horizontal():
			lines := []rune(fmt.Sprint(sign, n, sign))
			for i, c := range lines {
				p.write(r.Min.X, r.Min.Y+(r.Dy()-len(lines))/2+i, string(c), accent)
			}
		default:
			p.center(r, r.Min.Y, fmt.Sprintf(" %s %d %[1]s ", sign, n), accent)
		}
	}
}

// placeAt returns the place on the board that the mouse points at. Past an
// edge that hides some cells, that is off the board, and never one of those.
func (g geometry) placeAt(p image.Point) render.Vec {
	at, tiles := g.under(p), charactersOf(g.tiles())
	for side, past := range map[grid.Dir]bool{
		grid.Left: p.X < tiles.Min.X, grid.Right: p.X >= tiles.Max.X, grid.Up: p.Y < tiles.Min.Y, grid.Down: p.Y >= tiles.Max.Y,
	} {
		if n, step := g.beyond(side), side.Delta(); past {
			at.X, at.Y = at.X+float64(n*step.X), at.Y+float64(n*step.Y)
		}
	}
	return at
}

package render

import (
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// These grips make a move in one go, so they have nothing to remember.

type emptyGrip struct{}

func (emptyGrip) steer(grid.Dir) (match.Move, bool)     { return match.Move{}, false }
func (emptyGrip) pick() (match.Move, bool)              { return match.Move{}, false }
func (emptyGrip) point(_, _ Pointer) (match.Move, bool) { return match.Move{}, false }
func (emptyGrip) drop() bool                            { return false }
func (emptyGrip) decorate(*Board)                       {}
func (emptyGrip) legend(Keys) []KeyHelp                 { return nil }
func (emptyGrip) manual(Keys) []KeyHelp                 { return nil }

type swipeGrip struct{ emptyGrip }

// swipePixels is how far a swipe goes before it counts.
const swipePixels = 20

func (swipeGrip) steer(d grid.Dir) (match.Move, bool) {
	return match.Move{Gesture: match.Swipe, Dir: d}, true
}

func (swipeGrip) point(press, p Pointer) (match.Move, bool) {
	d, length := p.Pixel.sub(press.Pixel).heading()
	return match.Move{Gesture: match.Swipe, Dir: d}, length >= swipePixels
}

func (swipeGrip) legend(k Keys) []KeyHelp { return []KeyHelp{{k.name(compass...), "move"}} }

func (swipeGrip) manual(k Keys) []KeyHelp {
	return []KeyHelp{{k.names(compass...), "Move"}, {"Mouse", "Swipe anywhere"}}
}

type tapGrip struct{ *cursor }

func (g tapGrip) steer(d grid.Dir) (match.Move, bool) {
	g.step(d)
	return match.Move{}, false
}

func (g tapGrip) pick() (match.Move, bool) { return match.Move{Gesture: match.Tap, At: g.at}, true }

func (g tapGrip) point(press, p Pointer) (match.Move, bool) {
	cell := p.Cell.Cell()
	if p.Phase != Release || cell != press.Cell.Cell() || !g.size.Contains(cell) {
		return match.Move{}, false
	}
	g.at = cell
	return g.pick()
}

func (tapGrip) drop() bool          { return false }
func (g tapGrip) decorate(b *Board) { g.mark(b) }

func (tapGrip) legend(k Keys) []KeyHelp {
	return []KeyHelp{{k.name(compass...), "move"}, {k.name(Pick), "tap"}}
}

func (tapGrip) manual(k Keys) []KeyHelp {
	return []KeyHelp{{k.names(compass...), "Move the cursor"}, {k.names(Pick), "Tap its cell"}, {"Mouse", "Click a cell"}}
}

type columnGrip struct{ *cursor }

func (g columnGrip) steer(d grid.Dir) (match.Move, bool) {
	if d == grid.Down {
		return g.pick()
	}
	if d.Horizontal() {
		g.step(d)
	}
	return match.Move{}, false
}

func (g columnGrip) pick() (match.Move, bool) {
	return match.Move{Gesture: match.Column, At: grid.Pt(g.at.X, 0)}, true
}

func (g columnGrip) point(press, p Pointer) (match.Move, bool) {
	top := grid.Pt(p.Cell.Cell().X, 0)
	if p.Phase != Release || top.X != press.Cell.Cell().X || !g.size.Contains(top) {
		return match.Move{}, false
	}
	g.at = top
	return g.pick()
}

func (g columnGrip) decorate(b *Board) {
	if g.byKeys {
		b.Marks = append(b.Marks, Mark{Cursor, grid.Pt(g.at.X, 0)})
	}
}

func (columnGrip) drop() bool { return false }

func (columnGrip) legend(k Keys) []KeyHelp {
	return []KeyHelp{{k.name(Left, Right), "aim"}, {k.name(Pick), "drop"}}
}

func (columnGrip) manual(k Keys) []KeyHelp {
	return []KeyHelp{{k.names(Left, Right), "Choose a column"}, {k.names(Pick) + " " + k.name(Down), "Play it"}, {"Mouse", "Click a column"}}
}

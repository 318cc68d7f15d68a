package art

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// A Layout says where the parts of a scene were painted.
type Layout struct {
	Boards  []BoardArea  // one for each of the scene's
	Buttons []ButtonArea // later ones lie over earlier ones
}

// A BoardArea is where a board is at rest.
type BoardArea struct {
	Cells image.Rectangle
	Cell  int // the side of one
	rim   int
}

// A ButtonArea is where a button is. Without an Action it only hides those beneath.
type ButtonArea struct {
	Area   image.Rectangle
	Action render.Action
}

// ButtonAt returns the button at a pixel, or the zero value.
func (l Layout) ButtonAt(p image.Point) ButtonArea {
	for _, b := range slices.Backward(l.Buttons) {
		if p.In(b.Area) {
			return b
		}
	}
	return ButtonArea{}
}

// BoardNear returns the index of the board nearest a pixel.
func (l Layout) BoardNear(p image.Point) int {
	away := func(i int) int { return max(l.Boards[i].Cells.Min.X-p.X, p.X-l.Boards[i].Cells.Max.X) }
	nearest := 0
	for i := range l.Boards {
		if away(i) < away(nearest) {
			nearest = i
		}
	}
	return nearest
}

// CellAt returns the place of a pixel, in cells from the board's corner.
func (b BoardArea) CellAt(p image.Point) render.Vec {
	p = p.Sub(b.Cells.Min)
	return render.Vec{X: (float64(p.X) + 0.5) / float64(b.Cell), Y: (float64(p.Y) + 0.5) / float64(b.Cell)}
}

func (b BoardArea) outer() image.Rectangle { return b.Cells.Inset(-b.rim) }

// Lengths in units.
const (
	margin      = 16
	band        = 92  // above and below the boards
	column      = 164 // to their left and right, in a low view
	boardGap    = 28
	frameWidth  = 11
	leastHeader = 440
)

// A page is the plan of a frame. The boards are in the middle, and the rest is
// in two equal strips: above and below them, or at their sides.
type page struct {
	unit
	boards     []BoardArea
	stage      image.Rectangle // around the boards
	head, foot image.Rectangle // for the title and stats, and for the buttons and legend
	sideways   bool
}

func arrange(scene render.Scene, view View) page {
	scale, size := cmp.Or(view.Scale, 1), view.Size
	short, long := float64(min(size.X, size.Y))/scale, float64(max(size.X, size.Y))/scale
	u := unit(scale * max(min(short/400, 0.9), min(short/680, long/740)))
	whole, gap := image.Rectangle{Max: size}, u.px(margin)

	p := page{unit: u}
	p.place(scene.Boards, rectAround(middle(whole), size.X-2*gap, size.Y-2*u.px(band)))
	side := page{unit: u, sideways: true}
	side.place(scene.Boards, rectAround(middle(whole), size.X-2*u.px(column+margin), size.Y-2*gap))
	// The usual plan gives way only where it cramps the board.
	if len(scene.Boards) == 1 && short < 560 && side.stage.Dy() > p.stage.Dy()*11/10 {
		tall := rectAround(middle(whole), size.X, max(side.stage.Dy(), min(u.px(300), size.Y-2*gap)))
		width := u.px(column - margin)
		side.head = rectAt(image.Pt(side.stage.Min.X-gap-width, tall.Min.Y), width, tall.Dy())
		side.foot = rectAt(image.Pt(side.stage.Max.X+gap, tall.Min.Y), width, tall.Dy())
		return side
	}
	wide := rectAround(middle(whole), max(p.stage.Dx(), min(u.px(leastHeader), size.X-2*gap)), size.Y)
	height := u.px(band - margin)
	p.head = rectAt(image.Pt(wide.Min.X, p.stage.Min.Y-u.px(14)-height), wide.Dx(), height)
	p.foot = rectAt(image.Pt(wide.Min.X, p.stage.Max.Y+u.px(14)), wide.Dx(), height)
	return p
}

// place puts the boards side by side in the middle of room, with cells of one size.
func (p *page) place(boards []render.Board, room image.Rectangle) {
	measure := func(cell int) (size image.Point) {
		for i, b := range boards {
			rim := p.rimOf(b.Field, cell)
			size.X += b.Size.W*cell + 2*rim + min(i, 1)*p.px(boardGap)
			size.Y = max(size.Y, b.Size.H*cell+2*rim)
		}
		return size
	}
	cell := p.px(170)
	for size := measure(cell); cell > 1 && (size.X > room.Dx() || size.Y > room.Dy()); size = measure(cell) {
		cell--
	}
	p.stage = rectAround(middle(room), measure(cell).X, measure(cell).Y)
	left := p.stage.Min.X
	for _, b := range boards {
		rim, w, h := p.rimOf(b.Field, cell), b.Size.W*cell, b.Size.H*cell
		p.boards = append(p.boards, BoardArea{rectAt(image.Pt(left+rim, p.stage.Min.Y+(p.stage.Dy()-h)/2), w, h), cell, rim})
		left += w + 2*rim + p.px(boardGap)
	}
}

func (u unit) rimOf(kind match.Field, cell int) int {
	if kind == match.Tray {
		return gapOf(cell)
	}
	return min(u.px(frameWidth), max(cell/4, u.px(6)))
}

// NaturalSize returns a size that suits a scene, in device-independent pixels.
func NaturalSize(scene render.Scene) image.Point {
	cols, rows := 1, 1
	for i, b := range scene.Boards {
		cols, rows = min(i, 1)*cols+b.Size.W, max(rows, b.Size.H)
	}
	cell := math.Floor(min(120, 960/float64(cols), 500/float64(rows)))
	return image.Pt(max(cols*int(cell)+120, 520), max(rows*int(cell)+2*(band+frameWidth)+10, 560))
}

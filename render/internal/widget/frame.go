// Package widget holds the behaviour that the terminal and the window share: hit testing,
// the pointer, scrolling, wrapping and the placing of notices.
//
// Each renderer keeps its own layout, and its own unit of length: a character or a pixel.
package widget

import (
	"image"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render/input"
)

// A Frame says where the parts of a scene were drawn.
type Frame struct {
	ScreenID   int  // the scene's
	Dialog     bool // whether the scene has one
	WantsHover bool // whether a board wants to know where the mouse is
	Boards     []Board
	Regions    []Region
	Buttons    []Button        // later ones lie over earlier ones
	Repeating  []input.Action  // of the buttons that repeat while they are held
	Menu       Menu            // zero without a menu
	Shown      image.Rectangle // that a board which is zoomed in is cut off at, or empty
	Unit       grid.Vec        // the size of the renderer's unit, in device-independent pixels
}

// A Board is where a board is.
type Board struct {
	Area   image.Rectangle
	CellAt func(image.Point) grid.Vec // gives a place in cells from the board's corner
}

// A Button is where a button is. Without an Action it only hides what is beneath it.
type Button struct {
	Area   image.Rectangle
	Action input.Action
}

// A Menu is where the items of a menu scroll.
type Menu struct {
	Area    image.Rectangle
	Pitch   int // how far a drag goes for each row
	Columns int // in each row, if the scene asks for a grid
}

// buttonLike is any type with the fields of a [Button].
type buttonLike interface {
	~struct {
		Area   image.Rectangle
		Action input.Action
	}
}

// ButtonAt returns the last of the buttons that holds a point, or the zero value.
func ButtonAt[B buttonLike](buttons []B, p image.Point) (none B) {
	for _, b := range slices.Backward(buttons) {
		if p.In(Button(b).Area) {
			return b
		}
	}
	return none
}

// NearestBoard returns the index of the board nearest a point, or 0 if there is none.
func NearestBoard(boards []Board, p image.Point) (nearest int) {
	distance := func(i int) int {
		r := boards[i].Area
		return max(r.Min.X-p.X, p.X-r.Max.X+1, 0) + max(r.Min.Y-p.Y, p.Y-r.Max.Y+1, 0)
	}
	for i := range boards {
		if distance(i) < distance(nearest) {
			nearest = i
		}
	}
	return nearest
}

// hides reports whether a point is off the part of a zoomed board that is in view.
func (f Frame) hides(p image.Point) bool { return !f.Shown.Empty() && !p.In(f.Shown) }

// pixel returns a point in device-independent pixels.
func (f Frame) pixel(p image.Point) grid.Vec {
	return grid.Vec{X: float64(p.X) * f.Unit.X, Y: float64(p.Y) * f.Unit.Y}
}

// near reports whether two points are within some device-independent pixels of each other.
func (f Frame) near(a, b image.Point, pixels float64) bool {
	d := f.pixel(a.Sub(b))
	return d.X*d.X+d.Y*d.Y <= pixels*pixels
}

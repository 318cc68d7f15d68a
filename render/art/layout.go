package art

import (
	"image"
	"math"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// A Layout says where the parts of a scene were painted.
type Layout struct {
	Boards    []BoardArea     // one for each of the scene's
	Regions   []RegionArea    // of all boards
	Buttons   []ButtonArea    // later ones lie over earlier ones
	Menu      MenuArea        // zero without a menu
	TextField image.Rectangle // of the dialog, or empty
}

// A BoardArea is where a board is at rest.
type BoardArea struct {
	Cells  image.Rectangle
	Cell   int             // the side of one
	shown  image.Rectangle // where the board is cut off while it is zoomed in, or empty
	rim    int
	room   image.Point     // that its regions were laid out for
	extent image.Rectangle // of the board and its regions, from the corner of Cells
}

// A MenuArea is where the items of a menu scroll.
type MenuArea struct {
	Area    image.Rectangle
	Pitch   int // how far a drag goes for each row
	Columns int // in each row, if the scene asks for a grid
}

// A ButtonArea is where a button is. Without an Action it only hides those beneath.
type ButtonArea struct {
	Area   image.Rectangle
	Action render.Action
}

// ButtonAt returns the button at a pixel, or the zero value.
func (l Layout) ButtonAt(p image.Point) ButtonArea { return widget.ButtonAt(l.Buttons, p) }

// BoardNear returns the index of the board nearest a pixel.
func (l Layout) BoardNear(p image.Point) int {
	boards := make([]widget.Board, len(l.Boards))
	for i, b := range l.Boards {
		boards[i].Area = b.Cells
	}
	return widget.NearestBoard(boards, p)
}

// CellAt returns the place of a pixel, in cells from the board's corner.
func (b BoardArea) CellAt(p image.Point) render.Vec {
	p = p.Sub(b.Cells.Min)
	return render.Vec{X: (float64(p.X) + 0.5) / float64(b.Cell), Y: (float64(p.Y) + 0.5) / float64(b.Cell)}
}

func (b BoardArea) outer() image.Rectangle { return b.extent.Add(b.Cells.Min) }

// NaturalSize returns a size that suits a scene, in device-independent pixels.
func NaturalSize(scene render.Scene) image.Point {
	if scene.Menu != nil {
		return image.Pt(920, 720)
	}
	if scene.Sidebar != nil {
		return image.Pt(1100, 720)
	}
	cols, rows := 1, 1
	for i, b := range scene.Boards {
		cols, rows = min(i, 1)*cols+b.Size.W, max(rows, b.Size.H)
	}
	cell := math.Floor(min(120, 960/float64(cols), 500/float64(rows)))
	width := max(cols*int(cell)+120, 520)
	p := page{unit: 1}
	p.count(scene, width-2*margin)
	height := max(rows*int(cell)+2*(max(p.headHeight(), p.footHeight())+clearance+frameWidth+margin), 560)
	if len(scene.Buttons) > 0 { // a scene without any is for a picture, which has no notices
		height += noticeHeight
	}
	if scene.Theme.Backdrop.Scenery != "" { // which is to be seen beside the board
		width = max(width, height*4/3)
	}
	return image.Pt(width, height)
}

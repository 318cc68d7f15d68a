package term

import (
	"image"
	"math"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// A geometry places one board.
type geometry struct {
	area   image.Rectangle // the board with its frame, in columns and rows
	pixels bool            // whether it is drawn in pixels, or else in text
	// The rest is in pixels.
	origin image.Point // the top left corner of the first tile
	pitch  image.Point // from one tile to the next
	gap    image.Point // between tiles
	margin image.Point // around the tiles
	size   grid.Size

	// These are for a board of narrow cells; see [narrowRows].
	narrow   bool
	hidden   grid.Size   // how many columns and rows of cells are out of sight
	first    grid.Point  // the top left cell in sight, which is the one at the origin
	clueRoom image.Point // the most columns for the clues of rows, and rows for those of columns

	regions []geometry
}

const (
	facetedRows = 3  // from this height of a cell, gems are drawn in their shapes
	mostRows    = 16 // beyond this height, a tile is no easier to read
)

// measure returns the geometry of a board at the top left of the screen, for
// cells of some height. They are square where that leaves room for a label.
func measure(b render.Board, rows int, pixels bool) geometry {
	columns := 2 * rows
	if b.Field == match.Tray && rows <= 2 {
		columns = 3 + rows
	}
	if b.PowersOfTwo && rows >= numeralRows {
		columns = max(rows*5/2, numeralColumns)
	}
	if b.Field == match.Flat && pixels {
		rows = sharpRows(rows, b.PictureSide)
		columns = 2 * rows
	}
	strips := pixels && rows == 1 && suitsStrips(b)
	if columns = max(columns, clueColumns(b)); strips {
		columns = max(columns, stripColumns)
	}
	g := geometry{pixels: pixels && rows > 1, pitch: image.Pt(2*columns, 2*rows), size: b.Size}
	switch {
	case strips:
	case !g.pixels:
		g.gap, g.margin = image.Pt(2, 0), image.Pt(4, 2)
	case b.Field == match.Flat:
	case b.Field == match.Chequer && rows >= facetedRows:
		g.margin = image.Pt(2, 1)
	default:
		g.gap = image.Pt(2, 1).Mul(1 + rows/9)
		g.margin = g.gap
	}
	g.origin = g.margin
	if g.gap.Y > 0 {
		g.origin.Y += (g.origin.Y + labelOffset(g.pitch.Y-g.gap.Y)) % 2 // so that labels fall on a row
	} else {
		g.origin.Y += g.origin.Y % 2 // so that no character has to show two cells
	}
	frame := g.frame()
	g.area = rect(0, 0, (frame.Max.X+1)/2, (frame.Max.Y+1)/2)
	return g
}

// sharpRows returns the height of a cell, up to some rows, in which pictures of some
// side have pixels of one size, unless that would be much smaller.
func sharpRows(rows, side int) int {
	for sharp := rows; side > 0 && 3*sharp >= 2*rows; sharp-- {
		if 2*sharp%side == 0 {
			return sharp
		}
	}
	return rows
}

// labelOffset returns how many pixels lie above the label on a tile of some height.
func labelOffset(height int) int { return height/2 - 1 }

// shown returns how many columns and rows of cells are in sight.
func (g geometry) shown() grid.Size {
	return grid.Size{W: g.size.W - g.hidden.W, H: g.size.H - g.hidden.H}
}

func (g geometry) scrolls() bool { return g.hidden != grid.Size{} }

// corner returns the top left pixel of the board's first tile, which may be out of sight.
func (g geometry) corner() image.Point {
	return g.origin.Sub(image.Pt(g.first.X*g.pitch.X, g.first.Y*g.pitch.Y))
}

// tiles returns the pixels from the first tile in sight to the last.
func (g geometry) tiles() image.Rectangle {
	return rect(g.origin.X, g.origin.Y, g.shown().W*g.pitch.X-g.gap.X, g.shown().H*g.pitch.Y-g.gap.Y)
}

// frame returns the pixels of the whole board.
func (g geometry) frame() image.Rectangle {
	return grown(g.tiles(), g.margin)
}

// tile returns the pixels of a tile that has its middle at some place.
func (g geometry) tile(at render.Vec, scale float64) image.Rectangle {
	size := g.pitch.Sub(g.gap)
	grown := image.Pt(round(float64(size.X)*(scale-1)/2), round(float64(size.Y)*(scale-1)/2))
	corner := g.corner().Add(g.span(render.Vec{X: at.X - 0.5, Y: at.Y - 0.5}))
	return image.Rectangle{corner.Sub(grown), corner.Add(size).Add(grown)}
}

func (g geometry) cell(p grid.Point) image.Rectangle { return g.tile(render.Center(p), 1) }

// span returns a distance in cells as one in pixels.
func (g geometry) span(v render.Vec) image.Point {
	return image.Pt(round(v.X*float64(g.pitch.X)), round(v.Y*float64(g.pitch.Y)))
}

// point returns the pixel at a place on the board.
func (g geometry) point(at render.Vec) image.Point {
	return g.corner().Add(g.span(at)).Sub(g.gap.Div(2))
}

// under returns the place on the board that is under the middle of a character.
func (g geometry) under(p image.Point) render.Vec {
	return render.Vec{
		X: (float64(2*p.X+1-g.corner().X) + float64(g.gap.X)/2 - 0.01) / float64(g.pitch.X),
		Y: (float64(2*p.Y+1-g.corner().Y) + float64(g.gap.Y)/2 - 0.01) / float64(g.pitch.Y),
	}
}

func round(x float64) int { return int(math.Floor(x + 0.5)) }

func (g geometry) moved(by image.Point) geometry {
	g.area, g.origin = g.area.Add(by), g.origin.Add(by.Mul(2))
	g.regions = slices.Clone(g.regions)
	for i, r := range g.regions {
		g.regions[i] = r.moved(by)
	}
	return g
}

// rows returns the height of a cell.
func (g geometry) rows() int { return g.pitch.Y / 2 }

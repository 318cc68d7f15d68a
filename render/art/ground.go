package art

import (
	"image"

	"golang.org/x/image/draw"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// solid reports whether a cell is a part of the field. A transparent wall is a hole in
// it, and so is a wall of a chequer that the game gives no look.
func (f field) solid(p grid.Point) bool {
	if f.size.Contains(p) && f.walls[p.Y*f.size.W+p.X] == outsideCell {
		return false
	}
	holes := f.wall.Invisible() || f.kind == match.Chequer && f.wall == match.Look{}
	return f.open(p) || f.size.Contains(p) && !holes
}

func (f field) solidCells(yield func(grid.Point) bool) {
	for i := range f.size.Area() {
		if p := grid.Pt(i%f.size.W, i/f.size.W); f.solid(p) && !yield(p) {
			return
		}
	}
}

// shaped reports whether the backdrop shows in place of some cells.
func (f field) shaped() bool {
	solid := 0
	for range f.solidCells {
		solid++
	}
	return solid < f.size.Area()
}

// cornerRadius returns how round the outside of the rim is.
func (f field) cornerRadius() int {
	if f.kind == match.Flat {
		return 0
	}
	return f.rim
}

// A fieldMask is the shape of a field with its rim, in white.
type fieldMask struct{ field }

func (s fieldMask) paint() *image.RGBA {
	img := s.blank(s.outer())
	for p := range s.solidCells {
		box{radius: s.cornerRadius(), fill: white}.on(img, s.cellAt(p).Inset(-s.rim))
	}
	return img
}

// layCells paints the ground and the walls.
func (f field) layCells(img *image.RGBA) {
	var grounds, walls [2]*image.RGBA
	for p := range f.solidCells {
		i := (p.X + p.Y) % 2
		if grounds[i] == nil {
			grounds[i] = f.groundCell(i)
			walls[i] = f.wallCell(grounds[i])
		}
		cell := walls[i]
		if f.open(p) {
			cell = grounds[i]
		}
		draw.Draw(img, f.cellAt(p), cell, cell.Rect.Min, draw.Over)
	}
}

// plate returns the part of a cell that its ground or its wall covers, and the radius of its corners.
func (f field) plate() (image.Rectangle, int) {
	r := cellAround(f.cell)
	switch f.kind {
	case match.Tray:
		return blockIn(r)
	case match.Flat:
		return r, 0
	}
	return r, f.cell / 14
}

// groundCell returns the first or the second kind of empty cell, placed by its middle.
func (f field) groundCell(i int) *image.RGBA {
	img, look := image.NewRGBA(cellAround(f.cell)), f.ground[i]
	r, radius := f.plate()
	plate := box{radius: radius, fill: f.theme.Chequer[i]}
	switch {
	case sheer(look):
		plate.fill = look.Color
	case f.kind == match.Tray && (!look.Fills() || !f.theme.Auto && !f.theme.Styled): // only a game's own ground alternates
		plate.fill = f.theme.Well
	case f.kind == match.Chequer:
		plate.bottom = mix(plate.fill, black, 0.1)
	}
	plate.on(img, r)
	f.layPicture(img, look.Picture)
	if look != (match.Look{}) {
		flooring{Look: look, cell: f.cell}.mark(img)
	}
	return img
}

// wallCell returns a wall, which stands on some ground, placed by its middle.
func (f field) wallCell(ground *image.RGBA) *image.RGBA {
	img := image.NewRGBA(ground.Rect)
	r, radius := f.plate()
	switch look := f.wall; {
	case look == match.Look{}:
		masonry(img, r, radius, f.theme.Wall)
	case !look.Fills():
		copy(img.Pix, ground.Pix)
		overlay(img, tile{look, r.Dx()}.paint(), image.Point{}, white)
	case look.Picture != nil:
		copy(img.Pix, ground.Pix)
		f.layPicture(img, look.Picture)
		tile{look, f.cell}.label(img)
	default:
		box{radius: radius, fill: f.theme.Wall}.on(img, r)
		tile{look, f.cell}.label(img)
	}
	return img
}

// layPicture covers a cell's plate with a picture, unless that is nil. In a tray it gets the well's round corners.
func (f field) layPicture(img *image.RGBA, picture *image.NRGBA) {
	r, radius := f.plate()
	switch {
	case picture == nil:
	case f.kind != match.Tray:
		fillWith(img, r, picture)
	default:
		square, well := image.NewRGBA(r), image.NewRGBA(r)
		fillWith(square, r, picture)
		box{radius: radius, fill: white}.on(well, r)
		draw.DrawMask(img, r, square, r.Min, well, r.Min, draw.Over)
	}
}

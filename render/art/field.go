package art

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// A field is an empty board with its rim and walls, placed by the corner of its first cell.
type field struct {
	kind      match.Field
	size      grid.Size
	walls     string // a byte for each cell, which is openCell, walledCell or outsideCell
	cell, rim int
	theme     render.Theme
	wall      match.Look
	ground    [2]match.Look
	part      image.Rectangle // to paint, or empty for all
}

// fieldShadow is how far a field's shadow may reach, in rims.
const fieldShadow = 2

// blank returns a clear picture of an area, or of as much of it as is to be painted.
func (f field) blank(area image.Rectangle) *image.RGBA {
	return image.NewRGBA(area.Intersect(cmp.Or(f.part, area)))
}

// The kinds of cell in a field.
const (
	openCell = iota
	walledCell
	outsideCell // beyond the outer walls
)

func fieldOf(b render.Board, area BoardArea, theme render.Theme) field {
	walls := make([]byte, b.Size.Area())
	for _, p := range b.Walls {
		if b.Size.Contains(p) {
			walls[p.Y*b.Size.W+p.X] = walledCell
		}
	}
	for _, p := range b.Outside {
		if b.Size.Contains(p) {
			walls[p.Y*b.Size.W+p.X] = outsideCell
		}
	}
	f := field{kind: b.Field, size: b.Size, walls: string(walls), cell: area.Cell, rim: area.rim, theme: theme}
	if !theme.Plain {
		f.wall, f.ground = b.Wall, b.Ground
	}
	return f
}

func (f field) open(p grid.Point) bool {
	return f.size.Contains(p) && f.walls[p.Y*f.size.W+p.X] == openCell
}

func (f field) cellAt(p grid.Point) image.Rectangle {
	return rectAt(image.Pt(p.X, p.Y).Mul(f.cell), f.cell, f.cell)
}

func (f field) outer() image.Rectangle {
	return image.Rect(0, 0, f.size.W*f.cell, f.size.H*f.cell).Inset(-f.rim)
}

func (f field) paint() *image.RGBA {
	switch f.kind {
	case match.Tray:
		return f.tray()
	case match.Flat:
		return f.flat()
	}
	return f.chequer()
}

func (f field) tray() *image.RGBA {
	img := f.blank(f.outer())
	tray := box{radius: f.rim + f.cell/24, fill: cmp.Or(f.theme.Frame, f.theme.Tray)}
	if strings.IndexByte(f.walls, outsideCell) < 0 {
		tray.on(img, f.outer())
	} else {
		for p := range f.solidCells {
			tray.on(img, f.cellAt(p).Inset(-f.rim))
		}
	}
	f.layCells(img)
	return img
}

// flat paints cells that touch, in a square-cornered frame if the theme has one.
func (f field) flat() *image.RGBA {
	img := f.blank(f.outer())
	for p := range f.solidCells {
		draw.Draw(img, f.cellAt(p).Inset(-f.rim), image.NewUniform(f.theme.Frame), image.Point{}, draw.Src)
	}
	for p := range f.solidCells { // translucent ground shows the backdrop, and not the frame
		draw.Draw(img, f.cellAt(p), image.Transparent, image.Point{}, draw.Src)
	}
	f.layCells(img)
	return img
}

// masonry paints a block of bricks.
func masonry(img *image.RGBA, r image.Rectangle, radius int, stone color.RGBA) {
	box{radius: radius, fill: mix(stone, black, 0.3)}.on(img, r)
	joint := max(r.Dx()/32, 1)
	brick := box{radius: joint, fill: mix(stone, white, 0.24), bottom: mix(stone, white, 0.1)}
	r = r.Inset(joint)
	for row, quarters := range [][]int{{0, 2, 4}, {0, 1, 3, 4}, {0, 2, 4}} {
		for i := range len(quarters) - 1 {
			area := image.Rect(r.Dx()*quarters[i]/4, r.Dy()*row/3, r.Dx()*quarters[i+1]/4, r.Dy()*(row+1)/3)
			brick.on(img, area.Add(r.Min).Inset((joint+1)/2))
		}
	}
}

// chequer paints the cells in a frame that follows their outline.
func (f field) chequer() *image.RGBA {
	img := f.blank(f.outer().Inset(-fieldShadow * f.rim))
	ground, reach := mix(f.theme.Chequer[0], black, 0.55), (fieldShadow+1)*f.rim/f.cell+1
	for y := -reach; y < f.size.H+reach; y++ {
		for x := -reach; x < f.size.W+reach; x++ {
			p := grid.Pt(x, y)
			if f.solid(p) {
				if !sheer(f.ground[(x+y)%2]) {
					box{fill: ground}.on(img, f.cellAt(p))
				}
				continue
			}
			near := f.solidNear(p, reach)
			if len(near) > 0 {
				shade(img, f.cellAt(p), func(x, y float64) color.RGBA { return f.moulding(awayFrom(near, point{x, y}), ground) })
			}
		}
	}
	f.layCells(img)
	return img
}

// solidNear returns the areas of the solid cells within some cells of p.
func (f field) solidNear(p grid.Point, reach int) (near []image.Rectangle) {
	for y := p.Y - reach; y <= p.Y+reach; y++ {
		for x := p.X - reach; x <= p.X+reach; x++ {
			if f.solid(grid.Pt(x, y)) {
				near = append(near, f.cellAt(grid.Pt(x, y)))
			}
		}
	}
	return near
}

// awayFrom returns the shortest step from any of some areas to p.
func awayFrom(areas []image.Rectangle, p point) point {
	shortest := point{math.MaxInt32, 0}
	for _, r := range areas {
		step := p.minus(point{min(max(p.x, float64(r.Min.X)), float64(r.Max.X)), min(max(p.y, float64(r.Min.Y)), float64(r.Max.Y))})
		if step.dot(step) < shortest.dot(shortest) {
			shortest = step
		}
	}
	return shortest
}

// moulding returns the colour of the frame at a step from the cells: a bead that is lit
// from above, and gilt unless the theme has a colour for it.
func (f field) moulding(step point, ground color.RGBA) color.RGBA {
	away, rim := step.length(), float64(f.rim)
	metal, shadow := f.theme.Text, color.RGBA{}
	gilt := ramp{rgb(0x553310), rgb(0x9A6A26), rgb(0xD5A548), rgb(0xF3D488), rgb(0xFFF6CF)}
	polished := f.theme.Backdrop.Scenery != "" && f.theme.Frame.A == 0xFF
	if polished {
		gilt = rampOf(f.theme.Frame)
	}
	switch {
	case f.theme.Frame.A != 0 && !polished:
		metal = mix(f.theme.Frame, fade(white, float64(f.theme.Frame.A)/0xFF), 0.14*step.dot(towardLight)/away)
		ground, shadow = metal, fade(black, 0.25*float64(f.theme.Frame.A)/0xFF*smooth((2.4+0.5*step.y/away-away/rim)/1.9))
	case !f.theme.Plain:
		slope := (away/rim - 0.68) / 0.32
		metal = gilt.at(0.62 + 0.36*slope*step.dot(towardLight)/away - 0.16*slope*slope)
		shadow = fade(black, 0.3*smooth((2.4+0.5*step.y/away-away/rim)/1.9))
	}
	return mix(mix(ground, metal, away-0.36*rim+0.5), shadow, away-rim+0.5)
}

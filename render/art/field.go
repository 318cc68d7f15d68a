package art

import (
	"image"
	"image/color"
	"math"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// A field is an empty board with its rim and walls, placed by the corner of its first cell.
type field struct {
	kind      match.Field
	size      grid.Size
	walls     string // a byte for each cell, which is 0 if it is open
	cell, rim int
	theme     render.Theme
}

func fieldOf(b render.Board, area BoardArea, theme render.Theme) field {
	walls := make([]byte, b.Size.Area())
	for _, p := range b.Walls {
		if b.Size.Contains(p) {
			walls[p.Y*b.Size.W+p.X] = 1
		}
	}
	return field{b.Field, b.Size, string(walls), area.Cell, area.rim, theme}
}

func (f field) open(p grid.Point) bool { return f.size.Contains(p) && f.walls[p.Y*f.size.W+p.X] == 0 }

func (f field) cellAt(p grid.Point) image.Rectangle {
	return rectAt(image.Pt(p.X, p.Y).Mul(f.cell), f.cell, f.cell)
}

func (f field) outer() image.Rectangle {
	return image.Rect(0, 0, f.size.W*f.cell, f.size.H*f.cell).Inset(-f.rim)
}

func (f field) paint() *image.RGBA {
	if f.kind == match.Tray {
		return f.tray()
	}
	return f.chequer()
}

func (f field) tray() *image.RGBA {
	img := image.NewRGBA(f.outer())
	box{radius: f.rim + f.cell/24, fill: f.theme.Tray}.on(img, img.Rect)
	for i := range f.size.Area() {
		p := grid.Pt(i%f.size.W, i/f.size.W)
		if well, radius := blockIn(f.cellAt(p)); f.open(p) {
			box{radius: radius, fill: f.theme.Well}.on(img, well)
		} else {
			masonry(img, well, radius, f.theme.Wall)
		}
	}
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

// chequer paints the open cells in a frame that follows their outline, so that walls are holes.
func (f field) chequer() *image.RGBA {
	const shadow = 2 // in rims
	img := image.NewRGBA(f.outer().Inset(-shadow * f.rim))
	ground, reach := mix(f.theme.Chequer[0], black, 0.55), (shadow+1)*f.rim/f.cell+1
	for y := -reach; y < f.size.H+reach; y++ {
		for x := -reach; x < f.size.W+reach; x++ {
			p := grid.Pt(x, y)
			if f.open(p) {
				square := f.theme.Chequer[(x+y)%2]
				box{fill: ground}.on(img, f.cellAt(p))
				box{radius: f.cell / 14, fill: square, bottom: mix(square, black, 0.1)}.on(img, f.cellAt(p))
				continue
			}
			near := f.openNear(p, reach)
			if len(near) > 0 {
				shade(img, f.cellAt(p), func(x, y float64) color.RGBA { return f.moulding(awayFrom(near, point{x, y}), ground) })
			}
		}
	}
	return img
}

// openNear returns the areas of the open cells within some cells of p.
func (f field) openNear(p grid.Point, reach int) (near []image.Rectangle) {
	for y := p.Y - reach; y <= p.Y+reach; y++ {
		for x := p.X - reach; x <= p.X+reach; x++ {
			if f.open(grid.Pt(x, y)) {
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

// moulding returns the colour of the frame at a step from the cells: a gilt bead, lit from above.
func (f field) moulding(step point, ground color.RGBA) color.RGBA {
	away, rim := step.length(), float64(f.rim)
	metal, shadow := f.theme.Text, color.RGBA{}
	if !f.theme.Plain {
		gilt := tones{rgb(0x553310), rgb(0x9A6A26), rgb(0xD5A548), rgb(0xF3D488), rgb(0xFFF6CF)}
		slope := (away/rim - 0.68) / 0.32
		metal = gilt.at(0.62 + 0.36*slope*step.dot(towardLight)/away - 0.16*slope*slope)
		shadow = fade(black, 0.3*smooth((2.4+0.5*step.y/away-away/rim)/1.9))
	}
	return mix(mix(ground, metal, away-0.36*rim+0.5), shadow, away-rim+0.5)
}

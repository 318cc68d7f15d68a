package art

import (
	"image"
	"image/color"
	"math"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// gapOf returns the space on each side of a block in its cell.
func gapOf(cell int) int { return round(0.058 * float64(cell)) }

// blockIn returns the area and the corner radius of a block in a cell.
func blockIn(cell image.Rectangle) (image.Rectangle, int) {
	return cell.Inset(gapOf(cell.Dx())), round(0.06 * float64(cell.Dx()))
}

// cellAround returns a cell with the origin in its middle.
func cellAround(cell int) image.Rectangle { return rectAround(image.Point{}, cell, cell) }

// A tile is a look at the size of a cell, placed by its middle.
type tile struct {
	match.Look
	cell int
}

func (t tile) paint() *image.RGBA {
	if t.Shape != match.Block {
		img := paintGem(t.Shape, t.Color, t.cell)
		if t.Label != "" {
			edge := white
			if int(t.Ink.R)+2*int(t.Ink.G)+int(t.Ink.B) > 2*0xFF {
				edge = tonesOf(t.Color)[0]
			}
			label := outlined{text{t.Label, t.cell * 36 / 100}.within(t.cell * 56 / 100), t.Ink, edge}
			overlay(img, label.paint(), image.Pt(0, round(cutOf(t.Shape).heart.y*gemRadius*float64(t.cell))), white)
		}
		return img
	}
	img := image.NewRGBA(cellAround(t.cell).Inset(-1))
	r, radius := blockIn(cellAround(t.cell))
	box{radius: radius, fill: t.Color}.on(img, r)
	label := text{t.Label, t.cell / 2}.within(r.Dx() * 82 / 100)
	overlay(img, label.paint(), image.Pt(-label.width()/2, 0), t.Ink)
	return img
}

// A silhouette is a tile in pure white.
type silhouette struct {
	shape match.Shape
	cell  int
}

func (s silhouette) paint() *image.RGBA {
	if s.shape == match.Block {
		return tile{match.Look{Shape: s.shape, Color: white}, s.cell}.paint()
	}
	img := image.NewRGBA(cellAround(s.cell).Inset(-s.cell / 5))
	girdle, radius := cutOf(s.shape).girdle, gemRadius*float64(s.cell)
	shade(img, img.Rect, func(x, y float64) color.RGBA {
		depth := depthIn(girdle, point{x / radius, y / radius})
		halo := smooth(1 + depth/0.45)
		return fade(white, max(depth*radius+1, 0.55*halo*halo))
	})
	return img
}

// A spark is a white fleck of light, placed by its middle.
type spark struct{ reach int }

func (s spark) paint() *image.RGBA {
	img := image.NewRGBA(cellAround(2*s.reach + 2))
	shade(img, img.Rect, func(x, y float64) color.RGBA {
		d := point{x, y}.length() / float64(s.reach)
		return fade(white, smooth((0.34-d)/0.14))
	})
	sparkle(img, point{}, float64(s.reach), white)
	return img
}

// A mark is white, and placed by the middle of its cell.
type mark struct {
	kind render.MarkKind
	cell int
}

func (m mark) paint() *image.RGBA {
	r := cellAround(m.cell)
	img := image.NewRGBA(r.Inset(-m.cell / 6))
	frame := box{radius: m.cell / 6, fill: white, line: max(float64(m.cell)/18, 1.5)}
	switch m.kind {
	case render.Selected:
		box{radius: m.cell / 4, fill: fade(white, 0.42), blur: m.cell / 7}.on(img, r)
		frame.on(img, r)
	case render.Cursor: // only the corners
		frame.on(img, r)
		for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
			for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
				if min(math.Abs(float64(x)+0.5), math.Abs(float64(y)+0.5)) < 0.2*float64(m.cell) {
					img.SetRGBA(x, y, color.RGBA{})
				}
			}
		}
	}
	return img
}

// A wall is a cell of masonry, placed by its middle.
type wall struct {
	color color.RGBA
	cell  int
}

func (w wall) paint() *image.RGBA {
	img := image.NewRGBA(cellAround(w.cell))
	r, radius := blockIn(img.Rect)
	box{radius: radius, fill: mix(w.color, black, 0.3)}.on(img, r)
	joint := max(w.cell/36, 1)
	brick := box{radius: joint, fill: mix(w.color, white, 0.24), bottom: mix(w.color, white, 0.1)}
	r = r.Inset(joint)
	for row, quarters := range [][]int{{0, 2, 4}, {0, 1, 3, 4}, {0, 2, 4}} {
		for i := range len(quarters) - 1 {
			area := image.Rect(r.Dx()*quarters[i]/4, r.Dy()*row/3, r.Dx()*quarters[i+1]/4, r.Dy()*(row+1)/3)
			brick.on(img, area.Add(r.Min).Inset((joint+1)/2))
		}
	}
	return img
}

// Icon returns a square picture that stands for a scene: one of its tiles.
func Icon(scene render.Scene, size int) image.Image {
	look := match.Look{Shape: match.Hexagon, Color: gold}
	if len(scene.Boards) > 0 && len(scene.Boards[0].Sprites) > 0 {
		look = scene.Boards[0].Sprites[0].Look
	}
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	overlay(img, tile{look, size}.paint(), middle(img.Rect), white)
	return img
}

package art

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/scene"
)

// A mark is white with a dark edge, and placed by the middle of its cell.
type mark struct {
	kind render.MarkKind
	cell int
	edge color.RGBA
}

func (m mark) paint() *image.RGBA {
	cell := float64(m.cell)
	img := image.NewRGBA(cellAround(m.cell).Inset(-m.cell/12 - 2))
	stroke := max(cell/36, 0.75) // half the line's width
	half, corner := cell/2-stroke, cell/7
	shade(img, img.Rect, func(x, y float64) color.RGBA {
		// One eighth of the frame stands for all of it.
		out, along := max(math.Abs(x), math.Abs(y)), min(math.Abs(x), math.Abs(y))
		depth := stroke - math.Abs(point{max(out-half+corner, 0), max(along-half+corner, 0)}.length()-corner)
		switch m.kind {
		case render.Cursor: // only the corners
			depth = min(depth, along-0.2*cell)
		case scene.Played: // a dot
			depth = cell/13 - math.Hypot(x, y)
		case render.Hinted: // a string of beads
			p := point{out, along}
			depth = 1.6*stroke - min(
				p.minus(point{half, 0}).length(), p.minus(point{half, 0.22 * cell}).length(),
				p.minus(point{half - corner/3, half - corner/3}).length())
		}
		return mix(fade(m.edge, depth+0.5+max(stroke/2, 1)), white, depth+0.5)
	})
	return img
}

// A spotlight is a white glow that fills a cell, placed by its middle.
type spotlight struct{ cell int }

func (s spotlight) paint() *image.RGBA {
	img := image.NewRGBA(cellAround(s.cell).Inset(-s.cell / 6))
	box{radius: s.cell / 4, fill: fade(white, 0.42), blur: s.cell / 7}.on(img, cellAround(s.cell))
	return img
}

// A link is a white line from the middle of a cell, which it is placed by, to that of another.
type link struct {
	step        grid.Point
	cell, width int
	trim        float64 // the part left out at each end
}

func (l link) paint() *image.RGBA {
	end := image.Pt(l.step.X, l.step.Y).Mul(l.cell)
	img := image.NewRGBA(image.Rectangle{Max: end}.Canon().Inset(-l.width/2 - 1))
	far := point{float64(end.X), float64(end.Y)}
	from, to := point{}.toward(far, l.trim), far.toward(point{}, l.trim)
	shade(img, img.Rect, func(x, y float64) color.RGBA {
		return fade(white, float64(l.width)/2+0.5-distanceTo(from, to, point{x, y}))
	})
	return img
}

// path draws a board's path over its tiles, and clear of their labels.
func (f *frame) path(b render.Board, area BoardArea) {
	if len(b.Path) < 2 {
		return
	}
	line := link{cell: area.Cell}
	if slices.ContainsFunc(b.Sprites, func(s render.Sprite) bool { return s.Look.Label != "" }) {
		line.trim = 0.36
	}
	for _, pass := range []struct {
		width float64
		tint  color.RGBA
	}{{0.23, rgb(0x1A1030)}, {0.15, white}} {
		for i, p := range b.Path[:len(b.Path)-1] {
			line.step, line.width = grid.Pt(b.Path[i+1].X-p.X, b.Path[i+1].Y-p.Y), round(pass.width*float64(area.Cell))
			if line.step != (grid.Point{}) {
				f.stamp(line, place(b, area, render.Center(p)), 1, pass.tint)
			}
		}
	}
}

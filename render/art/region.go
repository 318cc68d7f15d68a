package art

import (
	"image"
	"image/color"
	"strings"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
	"github.com/puzzles/puzzles/render/scene"
)

// A RegionArea is where a region beside a board is.
type RegionArea struct {
	Board, Index int // of its board in the scene, and among that board's regions, both from 0
	Area         image.Rectangle
	Size         grid.Size
}

// surround returns the areas of a board's regions, and one around them and the board.
// They are measured from the corner of its first cell.
func (u unit) surround(b render.Board, cell int, room image.Point) ([]image.Rectangle, image.Rectangle) {
	cells, gap := image.Rect(0, 0, b.Size.W*cell, b.Size.H*cell), min(u.px(spacing), cell/5+1)
	return widget.Surroundings{
		Cells: cells, Frame: cells.Inset(-u.rimOf(b, cell)), Gap: image.Pt(gap, gap), Room: room, Upright: room.Y > room.X,
		SizeOf: func(r scene.Region) image.Point {
			w := max(int(r.Scale*float64(cell)), 1)
			h := w
			if r.Pinned && r.Side.Horizontal() {
				h = cell
			} else if r.Pinned {
				w = cell
			}
			return image.Pt(r.Size.W*w, r.Size.H*h)
		},
	}.Place(b.Regions)
}

// regions draws the regions of the scene's i-th board.
func (f *frame) regions(i int, b render.Board, area BoardArea) {
	areas, _ := f.surround(b, area.Cell, area.room)
	for j, r := range b.Regions {
		at := areas[j].Add(area.Cells.Min)
		f.regionAreas = append(f.regionAreas, RegionArea{i, j, at, r.Size})
		switch {
		case r.Clues != nil:
			f.clues(r, b, at)
		case r.Key != "":
			f.keypadKey(r, at)
		default:
			f.region(r, b, at)
		}
	}
}

func (f *frame) region(r scene.Region, b render.Board, area image.Rectangle) {
	if area.Empty() {
		return
	}
	if !r.Pinned && r.Label == "" { // which shows where to press, also while it is empty
		f.panel(area.Inset(-f.px(2)), panel{box: box{radius: f.px(8), fill: fade(f.theme.Text, 0.06)}})
	}
	ink, _ := f.markColors(b.Field)
	for _, kind := range r.Marks {
		f.outline(kind, area, ink)
	}
	w, h, tint := area.Dx()/r.Size.W, area.Dy()/r.Size.H, white
	if r.Label != "" {
		f.panel(area, panel{box: box{radius: f.px(6), fill: f.theme.Button}})
		f.panel(image.Rect(area.Min.X, area.Min.Y+h, area.Max.X, area.Max.Y).Inset(f.px(2)), panel{box: box{radius: f.px(5), fill: f.theme.Well}})
		label := text{strings.ToUpper(r.Label), min(f.px(12), h*3/4)}.fitted(area.Dx()-f.px(4), f.px(8))
		f.writeAround(label, image.Pt(middle(area).X, area.Min.Y+h/2+f.px(1)), f.theme.OnButton)
		area = image.Rect(area.Min.X, area.Min.Y+h, area.Max.X, area.Max.Y).Inset(f.px(5))
		w, h = max(area.Dx()/r.Size.W, 1), max(area.Dy()/max(r.Size.H-1, 1), 1)
		area.Min = middle(area).Sub(image.Pt(w*r.Size.W/2, h*(r.Size.H+1)/2))
	}
	if r.Dim {
		tint = fade(white, 0.3)
	}
	for _, s := range r.Sprites {
		body, _ := tileOn(b.Field, s.Look, min(w, h))
		f.stamp(body, vec(area.Min).Add(render.Vec{X: s.At.X*float64(w) - float64(w%2)/2, Y: s.At.Y*float64(h) - float64(h%2)/2}), s.Scale, tint)
	}
}

// outline marks a whole region: with corners, a lit frame or a string of beads, as a cell is marked.
func (f *frame) outline(kind render.MarkKind, area image.Rectangle, ink color.RGBA) {
	area = area.Inset(-f.px(2))
	radius, line := f.px(8), f.px(2.5)
	frame := panel{box: box{radius: radius}, edge: ink, edgeWidth: line}
	switch kind {
	case render.Selected:
		frame.fill = fade(ink, 0.16)
		f.panel(area, frame)
	case render.Hinted:
		bead, step := link{width: 2 * line}, f.px(14)
		area = area.Inset(line)
		for i, n := 0, max(area.Dx()/step, 1); i <= n; i++ {
			x := area.Min.X + area.Dx()*i/n
			f.stamp(bead, vec(image.Pt(x, area.Min.Y)), 1, ink)
			f.stamp(bead, vec(image.Pt(x, area.Max.Y)), 1, ink)
		}
		for i, n := 1, area.Dy()/step; i < n; i++ {
			y := area.Min.Y + area.Dy()*i/n
			f.stamp(bead, vec(image.Pt(area.Min.X, y)), 1, ink)
			f.stamp(bead, vec(image.Pt(area.Max.X, y)), 1, ink)
		}
	default:
		whole, arm := f.clip, min(area.Dx(), area.Dy())/4
		for _, x := range []int{area.Min.X, area.Max.X - arm} {
			for _, y := range []int{area.Min.Y, area.Max.Y - arm} {
				f.clip = rectAt(image.Pt(x, y), arm, arm).Intersect(whole)
				f.panel(area, frame)
			}
		}
		f.clip = whole
	}
}

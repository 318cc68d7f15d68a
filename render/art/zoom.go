package art

import (
	"image"
	"math"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
	"github.com/puzzles/puzzles/render/scene"
)

// Sides of a cell, in device-independent pixels.
const (
	tinyCell     = 10 // below which a phone starts zoomed in
	smallCell    = 16 // below which a finger needs the zoom
	startingCell = 26
	zoomsBelow   = 32
	largestCell  = 64
)

// A zoom is how large a lone board is shown, and which part of it. Places are in cells from the board's corner.
type zoom struct {
	size         grid.Size
	factor       float64     // by which a cell is larger than when the whole board shows
	middle, goal render.Vec  // the place in the middle of the room, and where that is gliding to
	anchor       image.Point // the pixel that was last zoomed about
	viewport     widget.Viewport
	focus        grid.Point // that is followed, or off the board while all of that shows

	// These are of the last frame.
	active  bool    // whether it had a board that zooms
	whole   float64 // the side of a cell at a factor of 1
	room    image.Rectangle
	painted int // the side of the cells that pictures were painted for
}

// lensOf returns the lens of the window's canvas, and for any other one that never zooms.
func lensOf(canvas Canvas) *widget.Lens {
	if c, ok := canvas.(widget.LensCanvas); ok {
		return c.Lens()
	}
	return new(widget.Lens)
}

// take applies the zooms that have come since the last frame, if that had a board to zoom.
func (z *zoom) take(lens *widget.Lens) {
	for _, step := range lens.Zooms {
		if z.active { // two fingers that pan report their steps in turn, so the limits are left to apply
			z.enlarge(step.From, step.To, step.Factor)
			z.anchor = step.To
		}
	}
	lens.Zooms = nil
}

func (z *zoom) enlarge(from, to image.Point, factor float64) {
	mid, before := middle(z.room), z.whole*z.factor
	z.middle = z.middle.Add(vec(from.Sub(mid)).Scale(1 / before)).Sub(vec(to.Sub(mid)).Scale(1 / (before * factor)))
	z.factor, z.goal = z.factor*factor, z.middle
}

// apply returns a page with its board enlarged, and the head and the foot moved out of its way.
func (z *zoom) apply(s render.Scene, view View, handling widget.Handling, p page) page {
	z.active = false
	if len(p.boards) != 1 || s.Menu != nil || s.Dialog != nil && s.Dialog.Place != scene.OverBoards {
		return p
	}
	b, fit, scale := s.Boards[0], p.boards[0], view.scale()
	cell := float64(fit.Cell) / scale
	if cell >= zoomsBelow || s.RealTime && cell >= smallCell {
		return p
	}
	most := largestCell / cell
	if z.factor > 1 { // cells keep their size as a phone is turned
		z.factor *= z.whole / float64(fit.Cell)
	}
	z.active, z.whole, z.room = true, float64(fit.Cell), p.room
	if b.Size != z.size {
		z.size, z.factor, z.viewport = b.Size, 1, widget.Viewport{}
		if handling.Handheld && cell < tinyCell && len(b.Regions) == 0 {
			z.factor, z.focus = startingCell/cell, z.viewport.Focus(b)
			z.middle, z.goal = render.Center(z.focus), render.Center(z.focus)
		}
	}
	if z.factor > most {
		z.enlarge(z.anchor, z.anchor, most/z.factor)
	}
	z.factor = min(max(z.factor, 1), most)
	side := round(z.whole * z.factor)
	if side == fit.Cell {
		z.middle = vec(middle(z.room).Sub(fit.Cells.Min)).Scale(1 / z.whole)
		z.goal, z.painted, z.viewport = z.middle, side, widget.Viewport{}
		z.focus = grid.Pt(-1, -1)
		return p
	}
	z.follow(b, handling, side)
	area := z.area(b, p, side)
	// A pinch stretches the pictures that there are, as far as that looks well.
	if stretch := float64(side) / float64(z.painted); !handling.Pinching || stretch < 0.6 || stretch > 2 {
		z.painted = side
	}
	return p.around(area)
}

// follow glides the view after the cursor or the tile that moves, when that comes near an edge.
func (z *zoom) follow(b render.Board, handling widget.Handling, side int) {
	was := z.focus
	z.focus = z.viewport.Focus(b)
	at, half := render.Center(z.focus), vec(z.room.Size()).Scale(0.5/float64(side))
	inView := math.Abs(at.X-z.middle.X) < half.X+0.5 && math.Abs(at.Y-z.middle.Y) < half.Y+0.5
	pointed := handling.Pointing && z.viewport.FollowsCursor() && inView // the board must not slip from under the pointer
	if z.focus != was && was.X >= 0 && !pointed && !handling.Pinching {
		reach := half.Scale(0.5)
		z.goal.X = min(max(z.goal.X, at.X-reach.X), at.X+reach.X)
		z.goal.Y = min(max(z.goal.Y, at.Y-reach.Y), at.Y+reach.Y)
	}
	const partEachFrame = 0.3
	if way := z.goal.Sub(z.middle); math.Hypot(way.X, way.Y)*float64(side) > 4 {
		z.middle = z.middle.Lerp(z.goal, partEachFrame)
	} else {
		z.middle = z.goal
	}
}

func (z *zoom) gliding() bool { return z.active && z.middle != z.goal }

// area places the board with cells of some side. Along each axis it either covers the room or stays in its middle.
func (z *zoom) area(b render.Board, p page, side int) BoardArea {
	area := p.resized(b, p.boards[0], side)
	centred := movedInside(rectAround(middle(p.boardsArea), area.extent.Dx(), area.extent.Dy()), z.room).Min.Sub(area.extent.Min)
	least, most := z.room.Max.Sub(area.extent.Max), z.room.Min.Sub(area.extent.Min)
	if least.X > most.X {
		least.X, most.X = centred.X, centred.X
	}
	if least.Y > most.Y {
		least.Y, most.Y = centred.Y, centred.Y
	}
	mid := middle(z.room)
	first, last := vec(mid.Sub(most)).Scale(1/float64(side)), vec(mid.Sub(least)).Scale(1/float64(side))
	for _, v := range []*render.Vec{&z.middle, &z.goal} {
		v.X, v.Y = min(max(v.X, first.X), last.X), min(max(v.Y, first.Y), last.Y)
	}
	corner := mid.Sub(image.Pt(round(z.middle.X*float64(side)), round(z.middle.Y*float64(side))))
	area.Cells, area.shown = area.Cells.Sub(area.Cells.Min).Add(corner), z.room
	return area
}

// resized returns a board's area with cells of another side, from the same corner.
func (u unit) resized(b render.Board, area BoardArea, side int) BoardArea {
	area.Cells = rectAt(area.Cells.Min, b.Size.W*side, b.Size.H*side)
	area.room, area.Cell, area.rim = area.room.Mul(side).Div(area.Cell), side, u.rimOf(b, side)
	_, area.extent = u.surround(b, side, area.room)
	return area
}

// around returns the page with its board at a larger area.
func (p page) around(area BoardArea) page {
	was := p.boardsArea
	p.boards, p.boardsArea = []BoardArea{area}, area.outer().Intersect(area.shown)
	before, after := p.boardsArea.Min.Sub(was.Min), p.boardsArea.Max.Sub(was.Max)
	switch {
	case p.folded:
		before = image.Pt(max(before.X, p.px(railGap)-p.head.Min.X), 0)
		after = before
	case p.sideways:
		before.Y, after.Y = 0, 0
	default:
		before.X, after.X = 0, 0
	}
	p.head, p.foot = p.head.Add(before), p.foot.Add(after)
	return p
}

// zoomedBoard draws the part of a board that is in view, from pictures for cells of some side.
func (f *frame) zoomedBoard(b render.Board, area BoardArea, painted int) {
	canvas, whole, source := f.canvas, f.clip, area
	if f.clip = area.shown; painted != area.Cell {
		source = f.resized(b, area, painted)
		back := func(p image.Point) image.Point {
			return p.Sub(area.Cells.Min).Mul(painted).Div(area.Cell).Add(area.Cells.Min)
		}
		f.canvas, f.clip = scaledCanvas{canvas, source.Cells, area.Cells}, image.Rectangle{back(area.shown.Min), back(area.shown.Max)}
	}
	f.board(b, source)
	f.regions(0, b, source)
	f.canvas, f.clip = canvas, whole
	f.scrollBars(area)
}

// scrollBars show which part of a board is in view, along the right and the lower edge.
func (f *frame) scrollBars(area BoardArea) {
	all := area.outer()
	shown, width := all.Intersect(area.shown), f.px(4)
	thumb := func(from, length, allFrom, allLength int) (start, size int) {
		return from + (from-allFrom)*length/allLength, length * length / allLength
	}
	bar := panel{box: box{radius: width / 2, fill: fade(f.theme.Text, 0.7)}}
	if x, length := thumb(shown.Min.X, shown.Dx(), all.Min.X, all.Dx()); shown.Dx() < all.Dx() {
		f.panel(rectAt(image.Pt(x, shown.Max.Y+f.px(1)), length, width), bar)
	}
	if y, length := thumb(shown.Min.Y, shown.Dy(), all.Min.Y, all.Dy()); shown.Dy() < all.Dy() {
		f.panel(rectAt(image.Pt(shown.Max.X+f.px(1), y), width, length), bar)
	}
}

// fieldInParts draws what is in view of a field that may be too large for one picture.
func (f *frame) fieldInParts(ground field, corner image.Point) {
	const side = 512
	all := ground.outer().Inset(-fieldShadow * ground.rim)
	seen := f.clip.Sub(corner).Intersect(all).Sub(all.Min)
	for y := seen.Min.Y / side * side; y < seen.Max.Y; y += side {
		for x := seen.Min.X / side * side; x < seen.Max.X; x += side {
			ground.part = rectAt(all.Min.Add(image.Pt(x, y)), side, side)
			f.put(ground, corner)
		}
	}
}

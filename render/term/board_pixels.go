package term

import (
	"image"
	"image/color"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/scene"
)

// A pixelPainter draws a board in the canvas's pixels.
type pixelPainter struct{ boardCanvas }

// squared reports whether the cells are a chessboard's squares, with no gaps.
func (p pixelPainter) squared() bool { return p.geometry.gap.Y == 0 }

func (p pixelPainter) field() {
	rim := p.gapColor()
	if p.squared() {
		rim = p.theme.Button
	}
	if p.theme.Frame != unpainted {
		rim = p.theme.Tray
	}
	if !p.holed() {
		p.fillField(rim)
		return
	}
	if p.theme.Frame == unpainted && !p.wallLook.Invisible() { // or else the holes show the page
		p.fillField(p.theme.Wall)
	}
	for at := range p.openCells {
		p.fill(grown(p.geometry.cell(at), p.geometry.margin), rim)
	}
}

// holed reports whether walls are holes in the field, which takes colours enough to see its edge.
func (p pixelPainter) holed() bool {
	return p.palette.shades() && (p.wallLook.Invisible() || p.kind == match.Chequer && p.wallLook == match.Look{})
}

// slab fills a tile's pixels, with round corners if it is large enough for them.
func (p pixelPainter) slab(r image.Rectangle, paint color.RGBA) {
	if r.Dy() >= 12 {
		p.fillRound(r, paint)
	} else {
		p.fill(r, paint)
	}
}

func (p pixelPainter) well(at grid.Point) {
	r := p.geometry.cell(at)
	switch {
	case p.squared():
		p.fill(r, p.theme.Chequer[(at.X+at.Y)%2])
	case p.wellColor() == p.gapColor():
		p.center(charactersOf(r), labelRow(r), p.glyph(emptyGlyph), pen{ink: p.theme.Dim})
	default:
		p.slab(r, p.wellColor())
	}
	p.decorate(p.grounds[(at.X+at.Y)&1], at)
}

// decorate draws the picture or the shape that a game gives its walls or its ground, over their colour.
func (p pixelPainter) decorate(look match.Look, at grid.Point) {
	r := p.geometry.cell(at)
	_, shaped := gems[look.Shape]
	switch {
	case !p.palette.shades() || look.Invisible():
	case hasRoomFor(look.Picture, r.Size()):
		p.fillWith(look.Picture, r, 0)
	case shaped:
		p.inlay(look, at)
	case look.Label != "":
		p.label(r, p.caption(look, r.Dx()/2), pen{ink: over(look.Ink, p.wellColor())})
	}
}

// inlay draws a shape flat, and smaller than a tile.
func (p pixelPainter) inlay(look match.Look, at grid.Point) {
	r := p.geometry.tile(render.Center(at), 0.7)
	paint := over(look.Color, p.pixel(r.Min.X, r.Min.Y))
	if p.geometry.rows() < facetedRows {
		p.label(p.geometry.cell(at), p.caption(look, 2), pen{ink: paint})
		return
	}
	for _, f := range p.cuts.of(look.Shape, r.Size()) {
		p.set(r.Min.X+f.at.X, r.Min.Y+f.at.Y, paint)
	}
}

func (p pixelPainter) wall(at grid.Point) {
	r := p.geometry.cell(at)
	switch own := p.palette.shades() && p.wallLook != (match.Look{}); {
	case p.holed():
	case own && !p.wallLook.Fills():
		p.well(at)
		p.sprite(p.opaque([]render.Sprite{{Look: p.wallLook, At: render.Center(at), Scale: 1}})[0])
	case own && p.squared():
		if p.fill(r, p.theme.Wall); hasRoomFor(p.wallLook.Picture, r.Size()) {
			p.well(at) // which shows through its clear pixels
		}
		p.decorate(p.wallLook, at)
	case p.palette.shades():
		defer p.decorate(p.wallLook, at)
		// Walls join their neighbours, and so are never taken for tiles.
		right, below := p.factsAt(at.Step(grid.Right)).wall, p.factsAt(at.Step(grid.Down)).wall
		paint, gap := p.theme.Wall, p.geometry.gap
		p.fill(r, paint)
		if right {
			p.fill(rect(r.Max.X, r.Min.Y, gap.X, r.Dy()), paint)
		}
		if !below {
			p.fill(rect(r.Min.X, r.Max.Y-1, r.Dx(), 1), lit(paint, -0.3))
			if right {
				p.fill(rect(r.Max.X, r.Max.Y-1, gap.X, 1), lit(paint, -0.3))
			}
			return
		}
		p.fill(rect(r.Min.X, r.Max.Y, r.Dx(), gap.Y), paint)
		if right && p.factsAt(at.Add(grid.Pt(1, 1))).wall {
			p.fill(rect(r.Max.X, r.Max.Y, gap.X, gap.Y), paint)
		}
	default:
		p.hatch(image.Rectangle{r.Min.Add(image.Pt(1, 1)).Div(2), r.Max.Div(2)}, glyph{"▒", "X"}, pen{ink: white})
	}
}

// floor draws a plate, or a shape on the bare cell. Under a tile either one
// reaches into the gaps, so that it shows all round.
func (p pixelPainter) floor(s render.Sprite, covered bool) {
	r, paint := p.geometry.tile(s.At, s.Scale), p.palette.claim(s.Look.Color)
	if s.Look.Shape == match.Jelly && !s.Look.Thick || s.Look.Shape == match.Exit {
		paint = p.palette.fade(rgb(0x404040), paint, 0.5) // which leaves the full colour to a second coat
	}
	_, shaped := gems[s.Look.Shape]
	pictured := hasRoomFor(s.Look.Picture, r.Size())
	switch {
	case covered && !p.squared():
		p.fill(grown(r, image.Pt(1, 1)), paint)
		p.fill(r, p.palette.fade(p.wellColor(), paint, 0.6))
	case covered && shaped:
		p.fill(r, p.palette.fade(p.wellColor(), paint, 0.6))
	case shaped || pictured:
	case p.squared() && p.palette.shades():
		at := s.At.Cell()
		p.fill(r, lit(paint, -0.12*float64((at.X+at.Y)&1)))
	default:
		p.fill(r, paint)
	}
	switch {
	case pictured:
		p.picture(s.Look.Picture, r, 0)
	case covered:
	case shaped && p.geometry.rows() >= facetedRows:
		p.gem(s)
	case shaped:
		p.label(r, p.caption(s.Look, r.Dx()/2), pen{ink: standOut(paint, p.wellColor())}.bold())
	default:
		p.label(r, p.caption(s.Look, r.Dx()/2), pen{ink: p.palette.inkOn(paint)})
	}
}

func (p pixelPainter) label(tile image.Rectangle, text string, ink pen) {
	p.writeLabel(charactersOf(tile), labelRow(tile), text, ink)
}

// labelRow returns the row for the label of a tile in some pixels.
func labelRow(tile image.Rectangle) int { return (tile.Min.Y + labelOffset(tile.Dy()) + 1) >> 1 }

func (p pixelPainter) sprite(s render.Sprite) {
	whole := p.geometry.tile(s.At, s.Scale)
	if whole.Empty() {
		return
	}
	_, isGem := gems[s.Look.Shape]
	rows, floor := p.geometry.rows(), p.factsAt(s.At.Cell()).floor
	pictured := hasRoomFor(s.Look.Picture, p.geometry.cell(grid.Point{}).Size())
	if s.Look.Aura != "" {
		p.halo(s, whole)
	}
	switch {
	case rows > facetedRows && s.Look.Aura != "":
		s.Scale *= 0.74
	case rows > facetedRows && floor != nil && !pictured, p.squared() && !isGem && !pictured:
		s.Scale *= 0.82
	}
	switch {
	case pictured:
		p.picture(s.Look.Picture, p.geometry.tile(s.At, s.Scale), s.Flash)
	case isGem && rows >= facetedRows:
		p.gem(s)
	case p.isSmallGem(s):
		p.smallGem(s)
	default:
		p.block(s)
	}
	if p.palette.shades() && (floor == nil || floor.Shape != match.Exit && !floor.Thick) {
		floor = nil // its colour says enough
	}
	if s.Scale > 0.6 && (rows <= facetedRows || floor != nil || !p.palette.shades()) {
		p.writeSides(s, floor, charactersOf(whole), labelRow(whole))
	}
}

func (p pixelPainter) block(s render.Sprite) {
	r := p.geometry.tile(s.At, s.Scale)
	if r.Empty() {
		return
	}
	face, ink := p.palette.tile(s)
	if s.Look.Shape == match.Urn && s.Look.Label == "" && s.Flash == 0 && p.palette.shades() { // unlike a gem, it is bright on dark
		p.slab(r, p.palette.inkOn(face))
		p.label(r, p.caption(s.Look, 1), pen{ink: face}.bold())
		return
	}
	full := p.geometry.cell(grid.Point{}).Size()
	room := image.Pt(min(full.X, r.Dx()), min(full.Y, r.Dy()))
	_, large := p.numeralFor(s.Look.Label, full)
	if large { // it moves by whole columns, since half ones fray in many fonts
		r.Min.X, r.Max.X = r.Min.X&^1, r.Max.X&^1
	}
	top := r
	if r.Dy()%2 == 1 && r.Dy() > 1 && p.palette.shades() && !large {
		// The odd pixel is the tile's front edge, which leaves the label in the middle of its top.
		p.slab(r, p.palette.lit(face, -0.3))
		top.Max.Y--
	}
	p.slab(top, face)
	if s.Look.Label == "" {
		ink = p.palette.inkOn(face)
	}
	if large { // a tile that is still growing shows its number once that fits
		p.largeNumber(s, top, image.Pt(room.X, min(room.Y+2, full.Y)))
	} else if s.Scale > 0.6 {
		p.label(r, p.caption(s.Look, room.X/2), pen{ink: ink, paper: face}.bold())
	}
}

// largeNumber writes a label in large digits, if it is a number and there is room.
func (p pixelPainter) largeNumber(s render.Sprite, area image.Rectangle, room image.Point) bool {
	n, ok := p.numeralFor(s.Look.Label, room)
	if ok {
		_, ink := p.palette.tile(s)
		p.writeDigits(area, n, ink)
	}
	return ok
}

func (p pixelPainter) gem(s render.Sprite) {
	r := p.geometry.tile(s.At, s.Scale)
	if r.Empty() {
		return
	}
	if g := gems[s.Look.Shape]; g.smooth != nil && g.texture == nil && p.squared() && r.Dy() > 2*facetedRows {
		r = grown(r, image.Pt(-2, -1)) // they fill their pixels, and would touch
	} else if g.smooth != nil && p.kind == match.Flat && r.Dy() > facetedRows {
		r = image.Rect(r.Min.X+1, r.Min.Y+1, r.Max.X-1, r.Max.Y)
	}
	face, ink := p.palette.tile(s)
	for _, f := range p.cuts.of(s.Look.Shape, r.Size()) {
		paint := face
		if p.palette.shades() {
			paint = p.palette.lit(face, f.light)
		} else if f.light == glintLight { // all that tells a circle from a disc
			paint = p.palette.inkOn(face)
		}
		p.set(r.Min.X+f.at.X, r.Min.Y+f.at.Y, paint)
	}
	if s.Look.Label == "" || s.Scale <= 0.6 || s.Look.Shape == match.Disc && p.largeNumber(s, r, image.Pt(r.Dx()*7/8, r.Dy()+3)) {
		return
	}
	on := pen{ink: ink, paper: face}
	if s.Look.Shape == match.Ring {
		on = pen{ink: standOut(face, p.wellColor())}
	}
	p.label(r, abbreviate(s.Look.Label, r.Dx()/2), on.bold())
}

// pathCell lights a cell of a path from beneath, since small cells leave little room for its links.
func (p pixelPainter) pathCell(at grid.Point) {
	paint := p.markColor(render.Selected)
	if p.squared() {
		paint = p.palette.fade(p.wellColor(), paint, 0.55)
	}
	p.fill(grown(p.geometry.cell(at), p.geometry.gap), paint)
}

// link joins a cell to the one on its right or below, and keeps clear of their labels.
func (p pixelPainter) link(a, b grid.Point) {
	from, to, paint := p.geometry.cell(a), p.geometry.cell(b), p.markColor(render.Selected)
	half := (p.geometry.rows() + 1) / 3 // of its thickness, in rows
	if a.Y == b.Y {
		y := 2*labelRow(from) + 1
		p.fill(image.Rect(from.Max.X-from.Dx()/4, y-half, to.Min.X+from.Dx()/4, y+half), paint)
		return
	}
	x, reach := (from.Min.X+from.Max.X)/2, max(from.Dy()/4, 1)
	p.fill(image.Rect(x-2*half+half%2, from.Max.Y-reach, x+2*half-half%2, min(to.Min.Y+reach, 2*labelRow(to))), paint)
}

// mark draws corners for the cursor, a frame for a selection, a dashed one for a hint, and a dot for the last move.
func (p pixelPainter) mark(m render.Mark) {
	r, paint := p.geometry.cell(m.At), p.markColor(m.Kind)
	if !p.squared() {
		r = grown(r, image.Pt(2, 1))
	} else if p.kind == match.Flat && m.Kind == render.Cursor && p.palette.shades() { // a floor or a tile may hide the ground
		paint = p.palette.inkOn(p.pixel(r.Min.X, r.Min.Y+r.Dy()/2))
	}
	stem, arm := 2, image.Pt(r.Dx()/4, r.Dy()/4+1)
	switch {
	case m.Kind == render.Hinted:
		for x := r.Min.X; x < r.Max.X; x += 4 {
			p.fill(rect(x, r.Min.Y, 2, 1), paint)
			p.fill(rect(x, r.Max.Y-1, 2, 1), paint)
		}
		for y := r.Min.Y; y < r.Max.Y; y += 2 {
			p.fill(rect(r.Min.X, y, 2, 1), paint)
			p.fill(rect(r.Max.X-2, y, 2, 1), paint)
		}
		return
	case m.Kind == scene.Played:
		cell := p.geometry.cell(m.At)
		p.fill(rect(cell.Min.X+cell.Dx()/2-1, cell.Min.Y+cell.Dy()/2-1, 2, 2), paint)
		return
	case m.Kind == render.Selected:
		arm = r.Size()
	case r.Dy() < 10: // corners would be mere dots, so they join into brackets
		stem, arm = 1, image.Pt(2, r.Dy())
	}
	for _, y := range []int{r.Min.Y, r.Max.Y - 1} {
		p.fill(rect(r.Min.X, y, arm.X, 1), paint)
		p.fill(rect(r.Max.X-arm.X, y, arm.X, 1), paint)
	}
	for _, x := range []int{r.Min.X, r.Max.X - stem} {
		p.fill(rect(x, r.Min.Y, stem, arm.Y), paint)
		p.fill(rect(x, r.Max.Y-arm.Y, stem, arm.Y), paint)
	}
}

func (p pixelPainter) spark(s render.Spark) {
	if s.Alpha < 0.2 {
		return
	}
	at := p.geometry.point(s.At)
	size := p.geometry.span(render.Vec{X: 1.4 * s.Radius, Y: 1.4 * s.Radius})
	paint := p.palette.fade(p.pixel(at.X, at.Y), lit(s.Color, 0.2), s.Alpha)
	p.fill(rect(at.X-size.X/2, at.Y-size.Y/2, max(size.X, 1), max(size.Y, 1)), paint)
}

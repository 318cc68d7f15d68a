package term

import (
	"image"
	"image/color"
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/scene"
)

// A narrowPainter draws a board in cells of one row that touch, and may be a single character. A tile
// has the first column. What lies under, over or around it has the last, or else changes the tile's own style.
type narrowPainter struct{ textPainter }

// drawNarrowBoard draws the part of a board that is in view, and its edge.
func (d *display) drawNarrowBoard(b render.Board, g geometry) {
	p := narrowPainter{textPainter{d.newBoardCanvas(b, g)}}
	var ice []render.Sprite
	b.Covers = slices.DeleteFunc(slices.Clone(b.Covers), func(s render.Sprite) bool {
		if s.Look.Shape == match.Ice {
			ice = append(ice, s)
		}
		return s.Look.Shape == match.Ice
	})
	d.within(g.tiles(), func() {
		for at := range p.openCells {
			p.well(at)
		}
		for _, at := range b.Walls {
			p.wall(at)
		}
		for _, s := range b.Floor {
			p.floor(s, false)
		}
		for _, s := range slices.Concat(b.Items, b.Sprites) {
			p.sprite(s)
		}
		p.drawCovers(p, b.Covers)
		for _, s := range ice {
			p.ice(s)
		}
		for _, at := range b.Path {
			p.pathCell(at)
		}
		for _, beam := range b.Beams {
			p.beam(beam)
		}
		for _, m := range b.Marks {
			p.mark(m)
		}
	})
	p.edge(b)
	for _, a := range b.Arrows {
		p.arrow(a)
	}
	for _, f := range b.Floats {
		d.drawFloat(f, g)
	}
}

func (p narrowPainter) characters(at grid.Point) image.Rectangle {
	return charactersOf(p.geometry.cell(at))
}

// put fills a cell, with some text at its start.
func (p narrowPainter) put(at grid.Point, text string, ink pen) {
	r := p.characters(at)
	p.hatch(r, glyph{" ", " "}, ink)
	p.write(r.Min.X, r.Min.Y, text, ink)
}

// restyle changes the characters of a cell, as far as they are in view.
func (p narrowPainter) restyle(at grid.Point, change func(*cell)) {
	r := p.characters(at).Intersect(charactersOf(p.clip))
	for x := r.Min.X; x < r.Max.X; x++ {
		c := &p.cells[r.Min.Y*p.size.X+x]
		if c.text == "" && !c.tail {
			c.text = " "
		}
		change(c)
	}
}

// highlight puts a cell's characters on a plate.
func (p narrowPainter) highlight(at grid.Point, paper color.RGBA, attrs tcell.AttrMask) {
	plate := p.plate(p.palette.inkOn(paper), paper)
	p.restyle(at, func(c *cell) {
		if c.attrs |= plate.attrs | attrs; p.palette.shades() {
			c.ink = standOut(c.ink, paper)
		} else {
			c.ink = plate.ink
		}
		c.pixels = [4]color.RGBA{plate.paper, plate.paper, plate.paper, plate.paper}
	})
}

// annotate writes in a cell's last column, and reports whether that was free.
func (p narrowPainter) annotate(at grid.Point, text string, ink pen) bool {
	r := p.characters(at)
	x, y := r.Max.X-1, r.Min.Y
	if r.Dx() == 1 || !pixelsOf(r).In(p.clip) {
		return false
	}
	if c := p.cells[y*p.size.X+x]; c.tail || len(c.text) == 1 && c.text[0] >= '0' && c.text[0] <= '9' {
		return false
	}
	p.write(x, y, text, ink)
	return true
}

// groundAt returns the colour of an empty cell, or of the floor in it.
func (p narrowPainter) groundAt(at grid.Point) color.RGBA {
	ground := p.wellColor()
	switch {
	case p.boxes.Area() > 0: // there is no room for lines between the boxes
		ground = mix(p.theme.Chequer[0], p.palette.inkOn(p.theme.Chequer[0]), 0.15*float64((at.X/p.boxes.W+at.Y/p.boxes.H)&1))
	case p.kind != match.Tray:
		ground = p.theme.Chequer[(at.X+at.Y)&1]
	}
	if floor := p.factsAt(at).floor; floor != nil {
		return p.palette.fade(ground, p.palette.claim(floor.Color), 0.4)
	}
	return ground
}

func (p narrowPainter) well(at grid.Point) {
	ground := p.groundAt(at)
	p.put(at, p.glyph(emptyGlyph), pen{ink: p.palette.fade(ground, p.palette.inkOn(ground), 0.25), paper: ground})
}

func (p narrowPainter) wall(at grid.Point) {
	switch {
	case p.wallLook.Invisible() && p.wallLook != (match.Look{}), p.kind == match.Chequer && p.wallLook.Invisible(): // a hole
	case p.palette.shades():
		p.hatch(p.characters(at), glyph{"░", "X"}, pen{ink: lit(p.theme.Wall, -0.4), paper: p.theme.Wall})
	default:
		p.hatch(p.characters(at), wallGlyph, pen{ink: white, paper: p.theme.Wall})
	}
}

// captionOf returns a look's text for a cell. A number keeps clear of the next.
func (p narrowPainter) captionOf(look match.Look) string {
	room := p.geometry.pitch.X / 2
	if g, shaped := gems[look.Shape]; shaped && look.Label == "" {
		return p.glyph(g.glyph)
	}
	if look.Label != "" {
		look.Shape = match.Block
	}
	text, _ := cut(p.caption(look, max(room-room/4, 1)), room)
	return text
}

func (p narrowPainter) floor(s render.Sprite, _ bool) {
	at, text := s.At.Cell(), p.captionOf(s.Look)
	if text == "" {
		text = p.glyph(plateGlyph)
	}
	ground := p.groundAt(at)
	ink := standOut(p.palette.claim(s.Look.Color), ground)
	if !p.palette.shades() {
		ink = p.palette.inkOn(ground)
	}
	p.put(at, text, pen{ink: ink, paper: ground}.bold())
}

// sprite draws a tile in the cell that it is nearest to. On a floor it is underlined, and with an aura it is in italics.
func (p narrowPainter) sprite(s render.Sprite) {
	if s.Scale < 0.4 {
		return
	}
	at, text := s.At.Cell(), p.captionOf(s.Look)
	face, ink := p.palette.tile(s)
	_, shaped := gems[s.Look.Shape]
	on, special := pen{ink: ink, paper: face}.bold(), s.Look.Aura != ""
	switch {
	case s.Look.Color == p.theme.Well && !shaped: // it is clear
		on.paper = p.groundAt(at)
	case s.Look.Label != "":
	case s.Look.Picture != nil && p.palette.shades(): // neighbours differ in shade, so that they can be counted
		on.ink, on.paper = p.palette.inkOn(face), lit(face, -0.08*float64((at.X+at.Y)&1))
		if isSquare(s.Look.Picture) { // it is likely to be one of many, so its glyph is quiet
			on.ink = mix(on.ink, face, 0.45)
		}
	case shaped && !special:
		on.paper = p.groundAt(at)
		if on.ink = face; p.palette.shades() {
			on.ink = standOut(face, on.paper)
		}
	case shaped:
		on.ink = p.palette.inkOn(face)
	case !p.palette.shades():
		text = p.glyph(glyph{"▪", "@"})
	}
	if p.factsAt(at).floor != nil {
		on.attrs |= underlined
	}
	if special {
		on.attrs |= tcell.AttrItalic
	}
	if p.put(at, text, on); special {
		p.annotate(at, p.glyph(auraOf(s.Look).glyph), on)
	}
}

func (p narrowPainter) ice(s render.Sprite) {
	at, paint := s.At.Cell(), p.palette.claim(solid(s.Look.Color))
	if s.Look.Thick {
		paint = mix(paint, white, 0.7)
	}
	_, side := p.sidesOf(s.Look)
	if p.annotate(at, side, pen{ink: p.palette.inkOn(paint), paper: paint}.bold()) {
		return
	}
	if p.palette.depth == noColor { // where a plate is the cursor
		p.restyle(at, func(c *cell) { c.attrs |= tcell.AttrStrikeThrough })
		return
	}
	p.highlight(at, paint, 0)
}

func (p narrowPainter) pathCell(at grid.Point) {
	p.highlight(at, p.markColor(render.Selected), underlined)
}

// mark leaves the tile's own character in view, unless it is a hint in a single column.
func (p narrowPainter) mark(m render.Mark) {
	paint := p.markColor(m.Kind)
	if p.palette.shades() && m.Kind == render.Cursor { // a floor or a tile may hide the ground
		r := p.geometry.cell(m.At)
		if paint = white; brightness(p.pixel(r.Min.X, r.Min.Y)) > 190 {
			paint = black
		}
	}
	attrs := map[render.MarkKind]tcell.AttrMask{render.Selected: tcell.AttrBlink, scene.Played: tcell.AttrDim}[m.Kind]
	sign := markStyles[m.Kind].right
	switch {
	case m.Kind == render.Cursor:
	case p.annotate(m.At, sign, pen{ink: p.palette.inkOn(paint)}):
		attrs = 0
	case m.Kind == render.Hinted:
		p.put(m.At, sign, pen{ink: p.palette.inkOn(paint)})
	}
	p.highlight(m.At, paint, attrs|tcell.AttrBold)
}

// arrow lies in the cell that it leaves, or on the edge if it leaves the board.
func (p narrowPainter) arrow(a render.Arrow) {
	paint, tiles := p.markColor(render.Hinted), charactersOf(p.geometry.tiles())
	r, ink := p.characters(a.From), p.plate(p.palette.inkOn(paint), paint).bold()
	at, within := image.Pt(r.Max.X-1, r.Min.Y), tiles
	if !p.geometry.size.Contains(a.From.Step(a.Dir)) {
		within = p.geometry.edgeOn(a.Dir)
		if a.Dir.Horizontal() {
			at.X = within.Min.X
		} else {
			at.Y = within.Min.Y
		}
	}
	if at.In(within) {
		p.write(at.X, at.Y, p.glyph(arrowGlyphs[a.Dir]), ink)
	}
}

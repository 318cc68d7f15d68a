package term

import (
	"image"
	"image/color"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render"
)

// A pixelPainter draws a board in the canvas's pixels.
type pixelPainter struct{ site }

// plainRows is the height of a screen up to which numbers are ordinary text.
const plainRows = 24

// squared reports whether the cells are a chessboard's squares, with no gaps.
func (p pixelPainter) squared() bool { return p.geometry.gap.Y == 0 }

func (p pixelPainter) field() {
	rim := p.ground()
	if p.squared() {
		rim = p.theme.Button
	}
	p.fill(p.geometry.frame(), rim)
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
	case p.hollow() == p.ground():
		p.label(r, p.glyph(emptyGlyph), pen{ink: p.theme.Dim})
	default:
		p.slab(r, p.hollow())
	}
}

func (p pixelPainter) wall(at grid.Point) {
	r := p.geometry.cell(at)
	p.fill(r, p.theme.Wall)
	whole := image.Rectangle{r.Min.Add(image.Pt(1, 1)).Div(2), r.Max.Div(2)}
	p.hatch(whole, wallGlyph, pen{ink: p.palette.fade(p.theme.Wall, white, 0.3)})
}

func (p pixelPainter) label(tile image.Rectangle, text string, ink pen) {
	p.center(charactersOf(tile), (tile.Min.Y+labelOffset(tile.Dy())+1)>>1, text, ink)
}

func (p pixelPainter) sprite(s render.Sprite) {
	full := p.geometry.cell(grid.Point{}).Size()
	_, isGem := gems[s.Look.Shape]
	if isGem && full.Y >= 2*facetedRows {
		p.gem(s)
		return
	}
	if p.squared() {
		s.Scale *= 0.85
	}
	r := p.geometry.tile(s.At, s.Scale)
	if r.Empty() {
		return
	}
	face, ink := p.palette.tile(s)
	top := r
	if r.Dy()%2 == 1 && r.Dy() > 1 && p.palette.shades() {
		// The odd pixel is the tile's front edge, which leaves the label in the middle of its top.
		p.slab(r, lit(face, -0.3))
		top.Max.Y--
	}
	p.slab(top, face)
	if isGem && s.Look.Label == "" {
		ink = p.palette.inkOn(face)
	}
	room := image.Pt(min(full.X, r.Dx()), min(full.Y, r.Dy()))
	if size, ok := typeSizeFor(s.Look.Label, room); ok && p.size.Y > plainRows {
		if p.palette.depth == trueColor {
			ink = s.Look.Ink // large digits on their own colour need no help
		}
		p.writeDigits(top, s.Look.Label, size, ink)
	} else if s.Scale > 0.6 {
		p.label(r, p.caption(s.Look, room.X/2), pen{ink: ink, paper: face}.bold())
	}
}

func (p pixelPainter) gem(s render.Sprite) {
	r := p.geometry.tile(s.At, s.Scale)
	if r.Empty() {
		return
	}
	face, ink := p.palette.tile(s)
	for _, f := range p.cuts.of(s.Look.Shape, r.Size()) {
		paint := face
		if p.palette.shades() {
			paint = lit(face, f.light)
		}
		p.set(r.Min.X+f.at.X, r.Min.Y+f.at.Y, paint)
	}
	if s.Look.Label != "" && s.Scale > 0.6 {
		p.label(r, abbreviate(s.Look.Label, r.Dx()/2), pen{ink: ink, paper: face}.bold())
	}
}

func (p pixelPainter) mark(m render.Mark) {
	r, paint := p.geometry.cell(m.At), p.markColor(m.Kind)
	if !p.squared() {
		r = image.Rectangle{r.Min.Sub(image.Pt(2, 1)), r.Max.Add(image.Pt(2, 1))}
	}
	stem, arm := 2, image.Pt(r.Dx()/4, r.Dy()/4+1)
	switch {
	case markStyles[m.Kind].closed:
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

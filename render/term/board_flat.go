package term

import (
	"image"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render"
)

// A flatPainter draws a [match.Flat] field in pixels: cells touch, and blocks and pictures fill them.
type flatPainter struct{ pixelPainter }

// field draws nothing, since every row goes to the cells; see [display.drawFrame].
func (flatPainter) field() {}

// canFill reports whether a picture can be made out when it fills a cell. It may shrink
// further than on other fields, since a flat game is told by its pictures.
func canFill(picture *image.NRGBA, cell image.Point) bool {
	return hasRoomFor(picture, cell) || cell.Y >= 2*facetedRows && hasRoomFor(picture, cell.Mul(7).Div(4))
}

func (p flatPainter) floor(s render.Sprite, covered bool) {
	r := p.geometry.tile(s.At, s.Scale)
	switch _, shaped := gems[s.Look.Shape]; {
	case canFill(s.Look.Picture, r.Size()):
		p.fillWith(s.Look.Picture, r, 0)
	case shaped:
		p.pixelPainter.floor(s, covered)
	default:
		paint := p.palette.claim(s.Look.Color)
		p.fill(r, paint)
		p.label(r, p.caption(s.Look, r.Dx()/2), pen{ink: p.palette.inkOn(paint)})
	}
}

func (p flatPainter) sprite(s render.Sprite) {
	r := p.geometry.tile(s.At, s.Scale)
	_, shaped := gems[s.Look.Shape]
	switch pictured := canFill(s.Look.Picture, p.geometry.cell(grid.Point{}).Size()); {
	case r.Empty():
	case !pictured && !shaped && s.Look.Aura == "" && s.Look.Label == "" && p.palette.shades() && isSquare(s.Look.Picture) &&
		!p.strips && p.factsAt(s.At.Cell()).floor == nil:
		p.seamed(s, r)
	case s.Look.Aura != "" || !pictured && (shaped || s.Look.Picture != nil && !p.strips || !p.palette.shades()):
		p.pixelPainter.sprite(s)
	case pictured:
		p.fillWith(s.Look.Picture, r, s.Flash)
		p.labelPicture(s)
	default:
		p.block(s)
	}
}

// isSquare reports whether there is a picture, and it reaches into the corners of its cell.
func isSquare(picture *image.NRGBA) bool {
	if picture == nil {
		return false
	}
	r := picture.Rect
	return picture.NRGBAAt(r.Min.X, r.Min.Y).A == 0xFF && picture.NRGBAAt(r.Max.X-1, r.Max.Y-1).A == 0xFF
}

// seamed stands in for a square picture that has no room. A darker edge parts it from its neighbours.
func (p flatPainter) seamed(s render.Sprite, r image.Rectangle) {
	face, _ := p.palette.tile(s)
	p.fill(r, lit(face, -0.35))
	p.fill(image.Rectangle{r.Min, r.Max.Sub(image.Pt(2, 1))}, face)
}

// labelPicture writes a tile's label over its picture.
func (p flatPainter) labelPicture(s render.Sprite) {
	r := p.geometry.tile(s.At, s.Scale)
	if s.Look.Label != "" && s.Scale > 0.6 && !p.largeNumber(s, r, image.Pt(r.Dx()*9/16, r.Dy()*2/3)) {
		face, ink := p.palette.tile(s)
		p.label(r, abbreviate(s.Look.Label, r.Dx()/2), pen{ink: ink, paper: face}.bold())
	}
}

// drawFrame draws the edge of a flat field, if the theme has one and a row is free above and below.
func (d *display) drawFrame(b render.Board, g geometry, l layout) {
	roomy := l.area.Min.Y > l.header.Max.Y && l.area.Max.Y < l.footer.Min.Y
	if !b.Framed || !g.pixels || !roomy || suitsStrips(b) || d.theme.Frame == unpainted {
		return
	}
	s := d.newBoardCanvas(b, g)
	for i, facts := range s.facts {
		if at := grid.Pt(i%b.Size.W, i/b.Size.W); !facts.wall || !s.wallLook.Invisible() {
			d.fill(grown(g.cell(at), image.Pt(2, 1)), d.theme.Tray)
		}
	}
}

package term

import (
	"image"
	"image/color"
	"math"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// A painter draws the parts of one board, in pixels or in text.
type painter interface {
	field()
	well(p grid.Point)
	wall(p grid.Point)
	sprite(s render.Sprite)
	mark(m render.Mark)
	spark(s render.Spark)
}

// A site is what both painters work with.
type site struct {
	*display
	geometry geometry
	kind     match.Field
}

// drawBoard draws a board's layers from the bottom up.
func (d *display) drawBoard(b render.Board, g geometry) {
	d.palette.admit(b.Sprites)
	// The board shakes by whole characters, which keeps the labels on their tiles.
	g = g.moved(image.Pt(wholeSteps(b.Shake.X*float64(g.pitch.X)), wholeSteps(b.Shake.Y*float64(g.pitch.Y))))
	var p painter = textPainter{site{d, g, b.Field}}
	visible := g.tiles().Inset(-2).Intersect(rect(0, g.origin.Y, 2*d.size.X, g.tiles().Dy()))
	if g.pixels {
		p, visible = pixelPainter{site{d, g, b.Field}}, g.frame()
		if g.gap.Y == 0 {
			visible = g.tiles()
		}
	}
	p.field()
	for i := range b.Size.Area() {
		p.well(grid.Pt(i%b.Size.W, i/b.Size.W))
	}
	for _, at := range b.Walls {
		p.wall(at)
	}
	d.within(visible, func() {
		for _, s := range b.Sprites {
			p.sprite(s)
		}
		for _, m := range b.Marks {
			p.mark(m)
		}
		for _, s := range b.Sparks {
			p.spark(s)
		}
	})
	for _, f := range b.Floats {
		d.drawFloat(f, g)
	}
}

// wholeSteps turns pixels into columns or rows, and makes the most of a slight move.
func wholeSteps(pixels float64) int { return int(pixels/2 + math.Copysign(0.8, pixels)) }

// drawFloat writes on a dark plate, since bare letters are lost among the tiles.
func (d *display) drawFloat(f render.Float, g geometry) {
	if f.Alpha < 0.3 {
		return
	}
	text := " " + truncate(f.Text, g.area.Dx()-2) + " "
	at, width := g.point(f.At).Div(2), widthOf(text)
	x := max(min(at.X-width/2, g.area.Max.X-width), g.area.Min.X)
	y := max(min(at.Y, g.area.Max.Y-1), g.area.Min.Y)
	d.write(x, y, text, d.plate(d.palette.fade(black, f.Color, f.Alpha), black).bold())
}

// ground returns the colour between the tiles.
func (s site) ground() color.RGBA {
	if s.kind == match.Chequer {
		return s.theme.Chequer[0]
	}
	return s.theme.Tray
}

// hollow returns the colour of an empty cell.
func (s site) hollow() color.RGBA {
	if s.kind == match.Chequer {
		return s.theme.Chequer[1]
	}
	return s.theme.Well
}

// caption returns what is written on a tile with some columns for it.
func (s site) caption(look match.Look, room int) string {
	g, isGem := gems[look.Shape]
	switch {
	case !isGem:
		return abbreviate(look.Label, room)
	case look.Label == "":
		return s.glyph(g.glyph)
	case widthOf(look.Label) < room:
		return s.glyph(g.glyph) + look.Label
	}
	return abbreviate(look.Label, room)
}

// A markStyle tells one kind of mark from the others, in text and in pixels.
type markStyle struct {
	left, right string
	closed      bool // whether it is a whole frame, or only the corners
}

var markStyles = map[render.MarkKind]markStyle{
	render.Cursor:   {"[", "]", false},
	render.Selected: {">", "<", true},
}

// markColor returns a colour for a mark that stands out on the field.
func (s site) markColor(kind render.MarkKind) color.RGBA {
	if kind == render.Cursor {
		return s.palette.inkOn(s.ground())
	}
	if brightness(s.ground()) < 100 {
		return rgb(0xFFD84A)
	}
	return s.theme.Accent
}

// charactersOf returns the columns and rows nearest to some pixels.
func charactersOf(r image.Rectangle) image.Rectangle {
	return rect((r.Min.X+1)>>1, (r.Min.Y+1)>>1, r.Dx()/2, r.Dy()/2)
}

var (
	emptyGlyph = glyph{"·", "."}
	wallGlyph  = glyph{"▒", "X"}
)

// hatch fills some columns and rows with a glyph.
func (s site) hatch(r image.Rectangle, g glyph, p pen) {
	for i := range r.Dx() * r.Dy() {
		s.write(r.Min.X+i%r.Dx(), r.Min.Y+i/r.Dx(), s.glyph(g), p)
	}
}

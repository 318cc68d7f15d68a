package term

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/scene"
)

// A painter draws the parts of one board, in pixels or in text.
type painter interface {
	field()
	well(p grid.Point)
	wall(p grid.Point)
	floor(s render.Sprite, covered bool)
	sprite(s render.Sprite)
	tread(p grid.Point)
	link(a, b grid.Point)
	mark(m render.Mark)
	spark(s render.Spark)
}

// A site is what both painters work with.
type site struct {
	*display
	geometry geometry
	kind     match.Field
	strips   bool // whether the board suits a [stripPainter]
	boxes    grid.Size
	plots    []plot // in reading order
	doubling bool
	wallLook match.Look
	grounds  [2]match.Look
}

// A plot is what is known of one cell.
type plot struct {
	wall, covered, outside bool
	special                bool // whether its tile has an aura
	floor                  *match.Look
}

func (d *display) newSite(b render.Board, g geometry) site {
	s := site{display: d, geometry: g, kind: b.Field, doubling: b.PowersOfTwo, boxes: b.Boxes, strips: suitsStrips(b), plots: make([]plot, b.Size.Area())}
	if !d.theme.Plain {
		s.wallLook, s.grounds = b.Wall, b.Ground
	}
	for _, p := range b.Walls {
		s.plot(p).wall = true
	}
	for _, p := range b.Outside {
		s.plot(p).outside = true
	}
	for i, f := range b.Floor {
		s.plot(f.At.Cell()).floor = &b.Floor[i].Look
	}
	for _, tile := range b.Sprites {
		plot := s.plot(tile.At.Cell())
		plot.covered, plot.special = true, tile.Look.Aura != ""
	}
	return s
}

func (s site) painter() painter {
	switch {
	case s.geometry.narrow:
		return narrowPainter{textPainter{s}}
	case !s.geometry.pixels && s.geometry.gap.X == 0 && s.strips:
		return stripPainter{textPainter{s}}
	case !s.geometry.pixels:
		return textPainter{s}
	case s.kind == match.Flat:
		return flatPainter{pixelPainter{s}}
	}
	return pixelPainter{s}
}

// plot returns a cell's plot, which off the board is a bare one.
func (s site) plot(p grid.Point) *plot {
	if !s.geometry.size.Contains(p) {
		return new(plot)
	}
	return &s.plots[p.Y*s.geometry.size.W+p.X]
}

// open yields the cells that are neither walls nor outside them.
func (s site) open(yield func(grid.Point) bool) {
	for i, p := range s.plots {
		if !p.wall && !p.outside && !yield(grid.Pt(i%s.geometry.size.W, i/s.geometry.size.W)) {
			return
		}
	}
}

// fillField fills the frame, but for the part that lies outside the walls.
func (s site) fillField(paint color.RGBA) {
	if !slices.ContainsFunc(s.plots, func(p plot) bool { return p.outside }) {
		s.fill(s.geometry.frame(), paint)
		return
	}
	reach := image.Pt(max(s.geometry.margin.X, s.geometry.gap.X), max(s.geometry.margin.Y, s.geometry.gap.Y))
	for p := range s.geometry.size.Points() {
		if !s.plot(p).outside {
			s.fill(grown(s.geometry.cell(p), reach).Intersect(s.geometry.frame()), paint)
		}
	}
}

// drawBoard draws a board's layers from the bottom up.
func (d *display) drawBoard(b render.Board, g geometry) {
	b.Floor, b.Items, b.Sprites = d.opaque(b.Floor), d.opaque(b.Items), d.opaque(b.Sprites)
	d.palette.admit(b.Sprites)
	d.palette.admit(b.Items)
	d.palette.admit(b.Covers)
	if g.narrow {
		d.drawNarrowBoard(b, g)
		return
	}
	// The board shakes by whole characters, which keeps the labels on their tiles.
	g = g.moved(image.Pt(wholeSteps(b.Shake.X*float64(g.pitch.X)), wholeSteps(b.Shake.Y*float64(g.pitch.Y))))
	site := d.newSite(b, g)
	p := site.painter()
	visible := g.tiles().Inset(-2).Intersect(rect(0, g.origin.Y, 2*d.size.X, g.tiles().Dy()))
	if g.pixels {
		visible = g.frame()
		if g.gap.Y == 0 {
			visible = g.tiles()
		}
	}
	p.field()
	for at := range site.open {
		p.well(at)
	}
	for _, at := range b.Walls {
		p.wall(at)
	}
	d.within(visible, func() {
		for _, s := range b.Floor {
			p.floor(s, site.plot(s.At.Cell()).covered)
		}
		for _, s := range b.Items {
			p.sprite(s)
		}
		for _, at := range b.Path {
			p.tread(at)
		}
		for _, s := range b.Sprites {
			p.sprite(s)
		}
		site.drawCovers(p, b.Covers)
		site.drawBoxes(b)
		for i := 1; i < len(b.Path); i++ {
			from, to := b.Path[i-1], b.Path[i]
			p.link(grid.Pt(min(from.X, to.X), min(from.Y, to.Y)), grid.Pt(max(from.X, to.X), max(from.Y, to.Y)))
		}
		for _, m := range b.Marks {
			p.mark(m)
		}
		for _, beam := range b.Beams {
			site.beam(beam)
		}
		for _, s := range b.Debris {
			p.spark(render.Spark{At: s.At, Radius: s.Scale / 2, Color: solid(s.Look.Color), Alpha: min(4*s.Scale, 1)})
		}
		for _, s := range b.Sparks {
			p.spark(s)
		}
	})
	for _, a := range b.Arrows {
		site.arrow(a)
	}
	for _, f := range b.Floats {
		d.drawFloat(f, g)
	}
}

// opaque returns sprites with their translucent colours as they look on an empty cell,
// and without those of which nothing is to be seen.
func (d *display) opaque(sprites []render.Sprite) []render.Sprite {
	if !slices.ContainsFunc(sprites, func(s render.Sprite) bool { return s.Look.Color.A < 0xFF || s.Look.Ink.A < 0xFF }) {
		return sprites
	}
	sprites = slices.DeleteFunc(slices.Clone(sprites), func(s render.Sprite) bool { return s.Look.Invisible() && s.Look.Label == "" })
	for i := range sprites {
		look := &sprites[i].Look
		if look.Invisible() {
			look.Shape = match.Block
		}
		look.Color = over(look.Color, d.theme.Well)
		look.Ink = over(look.Ink, look.Color)
	}
	return sprites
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
	if s.kind == match.Chequer || s.kind == match.Flat {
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
func (d *display) caption(look match.Look, room int) string {
	g, isGem := gems[look.Shape]
	switch left, right := d.sidesOf(look); {
	case left != "" && look.Label == "" && room < 3:
		return left
	case left != "" && look.Label == "":
		return left + " " + right
	case g.texture != nil && look.Label == "":
		return strings.Repeat(d.glyph(g.glyph), min(max(room, 1), 3))
	case !isGem:
		return abbreviate(look.Label, room)
	case look.Label == "":
		return d.glyph(g.glyph)
	case widthOf(look.Label) < room && look.Shape != match.Disc:
		return d.glyph(g.glyph) + look.Label
	}
	return abbreviate(look.Label, room)
}

// A markStyle tells one kind of mark from the others in text.
type markStyle struct{ left, right string }

var markStyles = map[render.MarkKind]markStyle{
	render.Cursor:   {"[", "]"},
	render.Selected: {">", "<"},
	render.Hinted:   {"?", "?"},
	scene.Played:    {"*", "*"},
}

// markColor returns a colour for a mark that stands out on the field.
func (s site) markColor(kind render.MarkKind) color.RGBA {
	under := s.ground()
	if s.geometry.gap.Y > 0 && s.theme.Frame != unpainted { // it lies in the gaps, which have the frame's colour
		under = s.theme.Tray
	}
	if kind == render.Cursor {
		return s.palette.inkOn(under)
	}
	return standOut(s.theme.Accent, under)
}

// charactersOf returns the columns and rows nearest to some pixels.
func charactersOf(r image.Rectangle) image.Rectangle {
	return rect((r.Min.X+1)>>1, (r.Min.Y+1)>>1, r.Dx()/2, r.Dy()/2)
}

var (
	emptyGlyph = glyph{"·", "."}
	wallGlyph  = glyph{"▓", "X"}
	blockGlyph = glyph{"█", "@"}
	plateGlyph = glyph{"░", ":"}
)

// hatch fills some columns and rows with a glyph.
func (d *display) hatch(r image.Rectangle, g glyph, p pen) {
	for i := range r.Dx() * r.Dy() {
		d.write(r.Min.X+i%r.Dx(), r.Min.Y+i/r.Dx(), d.glyph(g), p)
	}
}

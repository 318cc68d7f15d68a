package term

import (
	"image"
	"image/color"
	"math"
	"slices"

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
	pathCell(p grid.Point)
	link(a, b grid.Point)
	mark(m render.Mark)
	spark(s render.Spark)
}

// A boardCanvas is the display with one board's place and cells. Each [painter] embeds it.
type boardCanvas struct {
	*display
	geometry geometry
	kind     match.Field
	strips   bool // whether the board suits a [stripPainter]
	boxes    grid.Size
	facts    []cellFacts // in reading order
	doubling bool
	wallLook match.Look
	grounds  [2]match.Look
}

// cellFacts say what lies in one cell.
type cellFacts struct {
	wall, covered, outside bool
	special                bool // whether its tile has an aura
	floor                  *match.Look
}

func (d *display) newBoardCanvas(b render.Board, g geometry) boardCanvas {
	s := boardCanvas{display: d, geometry: g, kind: b.Field, doubling: b.PowersOfTwo, boxes: b.Boxes, strips: suitsStrips(b), facts: make([]cellFacts, b.Size.Area())}
	if !d.theme.Plain {
		s.wallLook, s.grounds = b.Wall, b.Ground
	}
	for _, p := range b.Walls {
		s.factsAt(p).wall = true
	}
	for _, p := range b.Outside {
		s.factsAt(p).outside = true
	}
	for i, f := range b.Floor {
		s.factsAt(f.At.Cell()).floor = &b.Floor[i].Look
	}
	for _, tile := range b.Sprites {
		facts := s.factsAt(tile.At.Cell())
		facts.covered, facts.special = true, tile.Look.Aura != ""
	}
	return s
}

func (s boardCanvas) painter() painter {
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

// factsAt returns the facts of a cell. Off the board, all cells are bare.
func (s boardCanvas) factsAt(p grid.Point) *cellFacts {
	if !s.geometry.size.Contains(p) {
		return new(cellFacts)
	}
	return &s.facts[p.Y*s.geometry.size.W+p.X]
}

// openCells yields the cells that are neither walls nor outside them.
func (s boardCanvas) openCells(yield func(grid.Point) bool) {
	for i, p := range s.facts {
		if !p.wall && !p.outside && !yield(grid.Pt(i%s.geometry.size.W, i/s.geometry.size.W)) {
			return
		}
	}
}

// fillField fills the frame, but for the part that lies outside the walls.
func (s boardCanvas) fillField(paint color.RGBA) {
	if !slices.ContainsFunc(s.facts, func(p cellFacts) bool { return p.outside }) {
		s.fill(s.geometry.frame(), paint)
		return
	}
	reach := image.Pt(max(s.geometry.margin.X, s.geometry.gap.X), max(s.geometry.margin.Y, s.geometry.gap.Y))
	for p := range s.geometry.size.Points() {
		if !s.factsAt(p).outside {
			s.fill(grown(s.geometry.cell(p), reach).Intersect(s.geometry.frame()), paint)
		}
	}
}

// drawBoard draws a board's layers from the bottom up.
func (d *display) drawBoard(b render.Board, g geometry) {
	b.Floor, b.Items, b.Sprites = d.opaque(b.Floor), d.opaque(b.Items), d.opaque(b.Sprites)
	d.palette.claimAll(b.Sprites)
	d.palette.claimAll(b.Items)
	d.palette.claimAll(b.Covers)
	if g.narrow {
		d.drawNarrowBoard(b, g)
		return
	}
	// The board shakes by whole characters, which keeps the labels on their tiles.
	g = g.moved(image.Pt(wholeSteps(b.Shake.X*float64(g.pitch.X)), wholeSteps(b.Shake.Y*float64(g.pitch.Y))))
	board := d.newBoardCanvas(b, g)
	p := board.painter()
	visible := g.tiles().Inset(-2).Intersect(rect(0, g.origin.Y, 2*d.size.X, g.tiles().Dy()))
	if g.pixels {
		visible = g.frame()
		if g.gap.Y == 0 {
			visible = g.tiles()
		}
	}
	p.field()
	for at := range board.openCells {
		p.well(at)
	}
	for _, at := range b.Walls {
		p.wall(at)
	}
	d.within(visible, func() {
		for _, s := range b.Floor {
			p.floor(s, board.factsAt(s.At.Cell()).covered)
		}
		for _, s := range b.Items {
			p.sprite(s)
		}
		for _, at := range b.Path {
			p.pathCell(at)
		}
		for _, s := range b.Sprites {
			p.sprite(s)
		}
		board.drawCovers(p, b.Covers)
		board.drawBoxes(b)
		for i := 1; i < len(b.Path); i++ {
			from, to := b.Path[i-1], b.Path[i]
			p.link(grid.Pt(min(from.X, to.X), min(from.Y, to.Y)), grid.Pt(max(from.X, to.X), max(from.Y, to.Y)))
		}
		for _, m := range b.Marks {
			p.mark(m)
		}
		for _, beam := range b.Beams {
			board.beam(beam)
		}
		for _, s := range b.Debris {
			p.spark(render.Spark{At: s.At, Radius: s.Scale / 2, Color: solid(s.Look.Color), Alpha: min(4*s.Scale, 1)})
		}
		for _, s := range b.Sparks {
			p.spark(s)
		}
	})
	for _, a := range b.Arrows {
		board.arrow(a)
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

// gapColor returns the colour between the tiles.
func (s boardCanvas) gapColor() color.RGBA {
	if s.kind == match.Chequer || s.kind == match.Flat {
		return s.theme.Chequer[0]
	}
	return s.theme.Tray
}

// wellColor returns the colour of an empty cell.
func (s boardCanvas) wellColor() color.RGBA {
	if s.kind == match.Chequer {
		return s.theme.Chequer[1]
	}
	return s.theme.Well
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
func (s boardCanvas) markColor(kind render.MarkKind) color.RGBA {
	under := s.gapColor()
	if s.geometry.gap.Y > 0 && s.theme.Frame != unpainted { // it lies in the gaps, which have the frame's colour
		under = s.theme.Tray
	}
	if kind == render.Cursor {
		return s.palette.inkOn(under)
	}
	return standOut(s.theme.Accent, under)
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

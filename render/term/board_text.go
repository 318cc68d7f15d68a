package term

import (
	"image"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/look"
)

// A textPainter draws a board in whole characters, for terminals without colour
// or Unicode and for cells of a single row. Nothing in it depends on colour.
type textPainter struct{ boardCanvas }

// boxedRows is the height from which a tile has a border.
const boxedRows = 3

func (p textPainter) field() {
	p.fillField(p.gapColor())
	p.box(charactersOf(p.geometry.frame()), p.lines(false), p.faint())
}

func (p textPainter) faint() pen {
	return pen{ink: p.palette.fade(p.gapColor(), p.palette.inkOn(p.gapColor()), 0.4)}
}

func middleRow(r image.Rectangle) int { return r.Min.Y + (r.Dy()-1)/2 }

func (p textPainter) well(at grid.Point) {
	r := charactersOf(p.geometry.cell(at))
	p.center(r, middleRow(r), p.glyph(emptyGlyph), p.faint())
}

func (p textPainter) wall(at grid.Point) {
	if p.kind == match.Chequer && p.wallLook.Invisible() { // a hole, unlike an empty cell, has no dot
		return
	}
	r := charactersOf(p.geometry.cell(at))
	if p.factsAt(at.Step(grid.Right)).wall {
		r.Max.X++
	}
	p.hatch(r, wallGlyph, pen{ink: p.palette.fade(p.theme.Wall, p.palette.inkOn(p.theme.Wall), 0.3), paper: p.theme.Wall})
}

// floor draws a bare floor. A tile shows the floor beneath it on its flanks.
func (p textPainter) floor(s render.Sprite, covered bool) {
	r, paint := charactersOf(p.geometry.cell(s.At.Cell())), p.palette.claim(s.Look.Color)
	ink := pen{ink: standOut(paint, p.gapColor())}
	if left, _ := p.sidesOf(s.Look); left != "" {
		p.writeSides(render.Sprite{}, &s.Look, r, middleRow(r))
		return
	}
	if _, shaped := gems[s.Look.Shape]; !shaped {
		p.hatch(r, plateGlyph, pen{ink: paint})
	} else if !covered {
		p.writeSides(render.Sprite{}, &s.Look, r, middleRow(r))
	}
	if !covered {
		p.writeLabel(r, middleRow(r), p.caption(s.Look, r.Dx()), ink.bold())
	}
}

// pathCell does nothing, since links in reverse video are plain enough.
func (textPainter) pathCell(grid.Point) {}

func (p textPainter) link(a, b grid.Point) {
	from, to := charactersOf(p.geometry.cell(a)), charactersOf(p.geometry.cell(b))
	ink, reach := p.plate(p.gapColor(), p.markColor(render.Selected)).bold(), from.Dx()/4
	switch {
	case a.Y == b.Y:
		p.hatch(image.Rect(from.Max.X-reach, middleRow(from), to.Min.X+reach, middleRow(from)+1), glyph{"═", "="}, ink)
	case from.Dy() > 1:
		x := from.Min.X + from.Dx()/2
		p.hatch(image.Rect(x, from.Max.Y-1, x+1, min(to.Min.Y+1, middleRow(to))), glyph{"║", "|"}, ink)
	default: // there is no row between them, so the line runs beside them
		p.hatch(rect(from.Max.X, from.Min.Y, 1, 2), glyph{"║", "|"}, ink)
	}
}

func (p textPainter) sprite(s render.Sprite) {
	if s.Scale < 0.4 {
		return
	}
	r, floor := charactersOf(p.geometry.tile(s.At, 1)), p.factsAt(s.At.Cell()).floor
	p.tile(s, r, floor != nil)
	p.writeSides(s, floor, r, middleRow(r))
	if s.Look.Aura != "" && r.Dy() > facetedRows { // two glyphs would be lost beside a large gem
		for row := r.Min.Y; row < r.Max.Y-1; row++ {
			p.writeSides(s, floor, r, row)
		}
	}
}

func (p textPainter) tile(s render.Sprite, r image.Rectangle, onFloor bool) {
	if s.Scale < 0.75 && r.Dy() >= boxedRows+2 {
		r = r.Inset(1)
	}
	face, ink := p.palette.tile(s)
	on := pen{ink: ink, paper: face}
	if s.Flash > 0.5 && p.palette.depth == noColor {
		on.attrs = tcell.AttrReverse
	}
	g, isGem := gems[s.Look.Shape]
	room, row := r.Dx(), middleRow(r)
	switch {
	case isGem && r.Dy() > facetedRows:
		p.fill(pixelsOf(rect(r.Min.X, row, r.Dx(), 1)), p.gapColor())           // hides the dot of the empty cell
		for _, f := range p.cuts.of(s.Look.Shape, image.Pt(r.Dx(), r.Dy()-1)) { // a free row parts it from the next
			p.write(r.Min.X+f.at.X, r.Min.Y+f.at.Y, p.glyph(g.glyph), pen{ink: face, attrs: on.attrs})
		}
		p.writeLabel(r, row, abbreviate(s.Look.Label, room), on.bold())
		return
	case !isGem && s.Look.Color == p.theme.Well && p.palette.depth == noColor: // it is clear, so only its label shows
		p.hatch(rect(r.Min.X, row, room, 1), glyph{" ", " "}, on)
	case isGem && room == 1:
		on.ink, on.paper = face, p.gapColor()
	case isGem && s.Look.Label == "":
		on.ink = p.palette.inkOn(face)
		p.fill(pixelsOf(rect(r.Min.X, row, room, 1)), face)
	case !isGem && s.Look.Label == "" && p.palette.depth == noColor: // its colour was all there was to it
		p.hatch(r, blockGlyph, on)
		if r.Dy() >= boxedRows {
			p.box(r, p.lines(s.Scale > 1.05 || onFloor), on)
		}
	case !isGem && !onFloor && p.largeNumber(s, r):
		return
	case r.Dy() >= boxedRows:
		p.fill(pixelsOf(r), face)
		p.box(r, p.lines(s.Scale > 1.05 || onFloor), on)
		room -= 2
	default:
		if p.palette.depth == noColor {
			on.attrs ^= tcell.AttrReverse
		}
		p.hatch(rect(r.Min.X, row, room, 1), glyph{" ", " "}, on)
	}
	p.writeLabel(r, row, p.caption(s.Look, room), on.bold())
}

// largeNumber draws a tile with its number in large digits, if the terminal has blocks and there is room.
// In place of colours, tiles up to 64 have a thin edge, those up to 1024 a heavy one, and later ones are solid.
func (p textPainter) largeNumber(s render.Sprite, r image.Rectangle) bool {
	const firstHeavy, firstSolid = 6, 10
	face := pixelsOf(r)
	face.Max.Y-- // which parts it from the tile below
	n, ok := p.numeralFor(s.Look.Label, face.Size())
	rank, _ := look.RankOf(s.Look)
	solid := rank >= firstSolid || s.Flash > 0.5 || n.size.measure(n.digits).X > face.Dx()-4 // no room for an edge
	switch {
	case !ok || !p.doubling || p.ascii || p.palette.depth != noColor:
		return false
	case solid:
		p.fill(pixelsOf(r), unpainted)
		p.fill(face, foreground)
		p.writeDigits(face, n, unpainted)
		return true
	}
	edge := p.lines(s.Scale > 1.05)
	if rank >= firstHeavy {
		edge = border{"┏", "┓", "┗", "┛", "━", "┃"}
	}
	p.fill(pixelsOf(r), unpainted)
	p.box(r, edge, pen{})
	p.writeDigits(face, n, foreground)
	return true
}

func (p textPainter) mark(m render.Mark) {
	r, style := charactersOf(p.geometry.cell(m.At)), markStyles[m.Kind]
	if r.Dy() <= facetedRows {
		r = rect(r.Min.X, middleRow(r), r.Dx(), 1)
	}
	ink := p.plate(p.gapColor(), p.markColor(m.Kind)).bold()
	for y := r.Min.Y; y < r.Max.Y; y++ {
		p.write(r.Min.X-1, y, style.left, ink)
		p.write(r.Max.X, y, style.right, ink)
	}
}

func (p textPainter) spark(s render.Spark) {
	if at := p.geometry.point(s.At); s.Alpha > 0.5 {
		p.write(at.X>>1, at.Y>>1, "+", pen{ink: s.Color})
	}
}

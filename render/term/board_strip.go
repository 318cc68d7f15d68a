package term

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/scene"
)

// A stripPainter draws a flat board with clues in cells of one row, which touch. The clues
// take rows that larger cells would need, and a picture is lost in separate characters.
type stripPainter struct{ textPainter }

// stripColumns leaves room for a label between the two sides of a mark.
const stripColumns = 3

func suitsStrips(b render.Board) bool {
	return b.Field == match.Flat && slices.ContainsFunc(b.Regions, func(r scene.Region) bool { return r.Clues != nil })
}

func (stripPainter) field() {}

func (p stripPainter) well(at grid.Point) {
	p.fill(p.geometry.cell(at), p.theme.Chequer[(at.X+at.Y)%2])
}

func (p stripPainter) wall(at grid.Point) { p.fill(p.geometry.cell(at), p.theme.Wall) }

func (p stripPainter) floor(s render.Sprite, _ bool) { p.sprite(s) }

func (p stripPainter) sprite(s render.Sprite) {
	if s.Scale < 0.4 {
		return
	}
	r := charactersOf(p.geometry.tile(s.At, 1))
	face, ink := p.palette.tile(s)
	if s.Look.Color != p.theme.Well { // or else it is clear, and the ground keeps its pattern
		p.fill(pixelsOf(r), face)
	}
	p.writeLabel(r, r.Min.Y, p.caption(s.Look, r.Dx()), pen{ink: ink}.bold())
}

func (p stripPainter) pathCell(at grid.Point) {
	p.fill(p.geometry.cell(at), p.palette.fade(p.wellColor(), p.markColor(render.Selected), 0.6))
}

func (stripPainter) link(_, _ grid.Point) {}

func (p stripPainter) mark(m render.Mark) {
	r, style := charactersOf(p.geometry.cell(m.At)), markStyles[m.Kind]
	ink := p.plate(p.palette.inkOn(p.theme.Accent), p.theme.Accent).bold()
	p.write(r.Min.X, r.Min.Y, style.left, ink)
	p.write(r.Max.X-1, r.Min.Y, style.right, ink)
}

package term

import (
	"image"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/look"
)

// smallGemLight is the light on each pixel of a gem in a cell of two rows, which are too few for its own
// outline. All have one cut, lit from the top left, and the glyph in the middle tells their shapes.
var smallGemLight = [3][6]float64{
	{0.32, 0.32, 0, 0, 0, 0},
	{0, 0, 0, 0, -0.14, -0.14},
	{-0.3, -0.3, -0.3, -0.3, -0.3, -0.3},
}

// isSmallGem reports whether a sprite is a cut gem of the size of [smallGemLight], with nothing to write beside its glyph.
func (p pixelPainter) isSmallGem(s render.Sprite) bool {
	return gems[s.Look.Shape].outline != nil && s.Look.Label == "" && p.palette.shades() && p.geometry.tile(s.At, s.Scale).Size() == image.Pt(6, 3)
}

func (p pixelPainter) smallGem(s render.Sprite) {
	r := p.geometry.tile(s.At, s.Scale)
	face, _ := p.palette.tile(s)
	for y, row := range smallGemLight {
		for x, light := range row {
			p.set(r.Min.X+x, r.Min.Y+y, p.palette.lit(face, light))
		}
	}
	ink := white
	if look.Contrast(p.palette.shown(face), white) < look.LabelContrast {
		ink = p.palette.lit(face, -0.6)
	}
	p.label(r, p.caption(s.Look, 1), pen{ink: ink, paper: face}.bold())
}

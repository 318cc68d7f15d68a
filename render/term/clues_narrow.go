package term

import (
	"image"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/scene"
)

var cutGlyph = glyph{"…", "~"}

// fitClue returns as many words of a clue as fit a region, with a sign in place of the rest.
func (d *display) fitClue(text string, side grid.Dir, area image.Rectangle) (fitted string, whole bool) {
	words := strings.Fields(text)
	fits := func(words []string) bool {
		if side.Horizontal() {
			return widthOf(strings.Join(words, " ")) < area.Dx()
		}
		return len(words) <= area.Dy()
	}
	if fits(words) {
		return text, true
	}
	for len(words) > 0 && !fits(append(slices.Clip(words), d.glyph(cutGlyph))) {
		words = words[:len(words)-1]
	}
	return strings.Join(append(words, d.glyph(cutGlyph)), " "), false
}

// drawCutClues writes out the clues of the cursor's lines that had no room: the
// row's along the top of the frame, and the column's along its foot.
func (d *display) drawCutClues(b render.Board, g geometry) {
	cursor := slices.IndexFunc(b.Marks, func(m render.Mark) bool { return m.Kind == scene.Cursor })
	if cursor < 0 {
		return
	}
	for i, r := range b.Regions {
		line, edge, dir := b.Marks[cursor].At.X, grid.Down, grid.Down
		if r.Side.Horizontal() {
			line, edge, dir = b.Marks[cursor].At.Y, grid.Up, grid.Right
		}
		if r.Dim || line >= len(r.Clues) {
			continue
		}
		if _, whole := d.fitClue(r.Clues[line].Text, r.Side, g.regions[i].area); !whole {
			text := truncate(d.glyph(arrowGlyphs[dir])+" "+r.Clues[line].Text+" ", d.size.X)
			d.write(max(min(g.whole().Min.X, d.size.X-widthOf(text)), 0), g.edgeOn(edge).Min.Y, text, d.onPage(d.theme.Accent).bold())
		}
	}
}

package art

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
	"github.com/puzzles/puzzles/render/scene"
)

// clues draws the text along an edge, each clue on a strip that leads to its row or column.
func (f *frame) clues(r scene.Region, b render.Board, area image.Rectangle) {
	w, h := area.Dx()/r.Size.W, area.Dy()/r.Size.H
	for i, clue := range r.Clues {
		if clue.Text == "" {
			continue
		}
		strip, line := rectAt(area.Min.Add(image.Pt(i*w, 0)), w, area.Dy()), h
		if r.Side.Horizontal() {
			strip, line = rectAt(area.Min.Add(image.Pt(0, i*h)), area.Dx(), h), w
		}
		fill, ink := fade(f.theme.Text, 0.07+0.05*float64(i%2)), f.theme.Text
		if f.theme.Backdrop.Busy {
			fill = f.theme.Page
		}
		if widget.PointsAtClue(b, r.Side, i) {
			fill = mix(fill, f.theme.Accent, 0.3)
		}
		if clue.Done {
			ink = fade(ink, 0.38)
		}
		f.panel(strip.Inset(max(line/24, 1)), panel{box: box{radius: line / 5, fill: fill}})
		if !r.Dim {
			f.clue(strings.Fields(clue.Text), r.Side, strip, line, ink)
		}
	}
}

// clue writes words along a strip, close to the board.
func (f *frame) clue(words []string, side grid.Dir, strip image.Rectangle, line int, ink color.RGBA) {
	if side == grid.Left || side == grid.Up {
		slices.Reverse(words)
	}
	size, gap := line*84/100, line*40/100
	if side.Horizontal() { // letters may be wider than the digits that the room was reckoned for
		size = text{strings.Join(words, ""), size}.within(strip.Dx() - len(words)*gap).size
	}
	out := image.Pt(side.Delta().X, side.Delta().Y)
	at := middle(strip).Sub(image.Pt(out.X*strip.Dx()/2, out.Y*strip.Dy()/2))
	for _, word := range words {
		letters, length := text{word, size}.within(strip.Dx()*9/10), line
		if side.Horizontal() {
			length = letters.width() + gap
		}
		f.writeAround(letters, at.Add(out.Mul(length/2)), ink)
		at = at.Add(out.Mul(length))
	}
}

// boxes draws the heavier lines of a board whose cells lie in some pixels.
func (f *frame) boxes(b render.Board, cells image.Rectangle, cell int) {
	columns, rows := widget.BoxLines(b)
	ink, width := f.theme.Text, max(cell/16, 2)
	switch {
	case b.Field == match.Flat && b.Framed:
		ink = f.theme.Frame
	case b.Field == match.Chequer:
		ink = mix(f.theme.Chequer[0], white, 0.7)
	}
	line := panel{box: box{fill: ink}}
	for _, x := range columns {
		f.panel(rectAt(cells.Min.Add(image.Pt(x*cell-width/2, 0)), width, cells.Dy()), line)
	}
	for _, y := range rows {
		f.panel(rectAt(cells.Min.Add(image.Pt(0, y*cell-width/2)), cells.Dx(), width), line)
	}
}

// keypadKey draws a region that is a key, like a button.
func (f *frame) keypadKey(r scene.Region, area image.Rectangle) {
	fill, ink := f.theme.Button, f.theme.OnButton
	switch {
	case r.Dim:
		fill, ink = mix(fill, f.theme.Page, 0.82), mix(f.theme.Text, f.theme.Page, 0.52)
	case len(r.Marks) > 0:
		fill, ink = f.theme.Accent, f.theme.Card
	}
	f.keepClear(area, widget.Essential)
	f.panel(area, panel{box: box{radius: area.Dy() / 6, fill: fill}})
	f.writeAround(text{r.Key, area.Dy() * 55 / 100}.within(area.Dx()*7/10), middle(area), ink)
}

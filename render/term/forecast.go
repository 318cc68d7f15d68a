package term

import (
	"image"
	"slices"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// drawOccasional draws a stat that comes and goes, such as the forecast, in the margin on a
// board's right. It returns the stats that are left for the header. Where the margin is
// too narrow this one is the first of them, so that the room kept for it is no hole in the row.
func (d *display) drawOccasional(stats []render.Stat, board image.Rectangle, right int) []render.Stat {
	i := slices.IndexFunc(stats, func(s render.Stat) bool { return s.Occasional })
	if i < 0 {
		return stats
	}
	s, others := stats[i], slices.Concat(stats[:i], stats[i+1:])
	card := rect(board.Max.X+1, board.Min.Y, max(widthOf(s.Label), widthOf(s.Widest))+2, 2)
	if card.Max.X > right {
		return slices.Insert(others, 0, s)
	}
	if !widget.IsAbsent(s) {
		plate := d.plate(d.theme.OnButton, d.theme.Button)
		d.hatch(card, glyph{" ", " "}, plate)
		d.center(card, card.Min.Y, s.Label, plate)
		d.center(card, card.Min.Y+1, s.Value, plate.bold())
	}
	return others
}

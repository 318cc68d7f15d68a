package term

import (
	"image"
	"slices"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// fullTitle returns a scene's title, followed by its subtitle if it has one.
func (d *display) fullTitle(scene render.Scene) string {
	if scene.Subtitle == "" {
		return scene.Title
	}
	return scene.Title + d.glyph(glyph{" · ", ": "}) + scene.Subtitle
}

// drawHeader draws each board's stats above it, with the title or the player's name.
func (d *display) drawHeader(scene render.Scene, l layout) {
	band := l.header
	if len(scene.Boards) > 1 {
		title := truncate(d.fullTitle(scene), d.size.X)
		d.center(d.widen(l.area, widthOf(title)), band.Min.Y, title, d.titlePen())
		band.Min.Y++
	}
	for i, b := range scene.Boards {
		board, name, limit := l.boards[i].whole(), b.Name, band
		switch {
		case len(scene.Boards) > 1:
			if i > 0 {
				limit.Min.X = (l.boards[i-1].whole().Max.X+board.Min.X)/2 + 1
			}
			if i+1 < len(l.boards) {
				limit.Max.X = (board.Max.X + l.boards[i+1].whole().Min.X) / 2
			}
		case name == "":
			name = d.fullTitle(scene)
		default:
			name = d.fullTitle(scene) + " - " + name
		}
		right := limit.Max.X
		if l.panel.Min.X > 0 {
			right = l.panel.Min.X
		}
		d.drawStats(name, d.drawOccasional(b.Stats, board, right), board, limit, l.roomy && l.header.Dy() == 1)
	}
}

// fitStats deals stats into rows. Short of room it shortens their labels, and only then drops the last.
func (d *display) fitStats(stats []render.Stat, columns, mostRows int) [][]render.Stat {
	stats = slices.Clone(stats)
	for room := 20; len(stats) > 0; room-- {
		if rows := spread(stats, d.statWidth, columns, mostRows); rows != nil {
			return rows
		}
		if room < 2 {
			stats = stats[:len(stats)-1]
		}
		for i, s := range stats {
			stats[i].Label, stats[i].Value = shorten(s.Label, max(room, 2)), truncate(s.Value, max(room, 10))
		}
	}
	return nil
}

// drawStats draws a name over a board's left edge and stats over its right, and
// spreads from there as far as it must within a limit.
func (d *display) drawStats(name string, stats []render.Stat, board, limit image.Rectangle, padded bool) {
	kept := min(widthOf(name)+1, limit.Dx()/4)
	rows := d.fitStats(stats, limit.Dx()-kept, limit.Dy())
	widest := 0
	for _, row := range rows {
		widest = max(widest, rowWidth(row, d.statWidth))
	}
	width := min(max(widthOf(name)+1+widest, board.Dx(), leastColumns), limit.Dx())
	left := min(max(board.Min.X-(width-board.Dx())/2, limit.Min.X), limit.Max.X-width)
	top := limit.Max.Y - max(len(rows), 1)
	d.write(left, top, truncate(name, width-widest-1), d.titlePen())
	for i, row := range rows {
		first := left + width - rowWidth(row, d.statWidth)
		x := first
		for _, s := range row {
			area := rect(x, top+i, d.statWidth(s), 1)
			if x = area.Max.X + 1; widget.IsAbsent(s) {
				continue
			}
			if padded {
				d.pad(area, d.theme.Button)
			}
			d.drawStat(s, area.Min)
			if s.Gain != "" {
				d.drawGain(s, area, first, left+widthOf(name))
			}
		}
	}
}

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

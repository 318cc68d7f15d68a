package term

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

func (d *display) titlePen() pen { return d.onPage(d.theme.Accent).bold() }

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

// chip returns the text of a tile shown small.
func (d *display) chip(look match.Look) string { return " " + d.caption(look, 4) + " " }

// goalColumns is the least room for the count of a goal.
const goalColumns = 2

func (d *display) statWidth(s render.Stat) int {
	if s.Goal != nil {
		return widthOf(d.goalChip(s.Goal.Look)) + max(widthOf(s.Value), goalColumns) + 2
	}
	if len(s.Tiles) > 0 {
		return widthOf(s.Label) + 3 + rowWidth(s.Tiles, func(look match.Look) int { return widthOf(d.chip(look)) })
	}
	if s.Bar != nil {
		return widthOf(s.Label) + barWidth(s) + 3
	}
	return widthOf(s.Label) + max(widthOf(s.Value), widthOf(s.Widest)) + 3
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

func (d *display) drawStat(s render.Stat, at image.Point) {
	plate := d.plate(d.theme.OnButton, d.theme.Button)
	if s.Goal != nil {
		d.drawGoal(s, at, plate.bold())
		return
	}
	x := d.write(at.X, at.Y, " "+s.Label+" ", plate)
	if s.Bar != nil {
		d.write(d.drawBar(s, x, at.Y), at.Y, " ", plate)
		return
	}
	if len(s.Tiles) == 0 {
		d.write(x, at.Y, strings.Repeat(" ", max(widthOf(s.Widest)-widthOf(s.Value), 0))+s.Value+" ", plate.bold())
	}
	for _, look := range s.Tiles {
		face, ink := d.palette.tile(render.Sprite{Look: look})
		x = d.write(x, at.Y, d.chip(look), pen{ink: ink, paper: face}.bold())
		x = d.write(x, at.Y, " ", plate)
	}
}

// goalChip returns the text of a goal's tile, as it stands on the board.
func (d *display) goalChip(look match.Look) string {
	if left, right := d.sidesOf(look); left != "" {
		return left + " " + right
	}
	if caption := d.caption(look, 3); widthOf(caption) == 3 {
		return caption
	}
	return d.chip(look)
}

// drawGoal draws a tile and how many are left, or a tick once none is.
func (d *display) drawGoal(s render.Stat, at image.Point, plate pen) {
	face, ink := d.palette.tile(render.Sprite{Look: s.Goal.Look, Flash: 0.6 * s.Goal.Pulse})
	x, count := d.write(at.X, at.Y, d.goalChip(s.Goal.Look), pen{ink: ink, paper: face}.bold()), s.Value
	if s.Goal.Done {
		count = d.glyph(glyph{"✓", "ok"})
	}
	d.write(x, at.Y, strings.Repeat(" ", 1+max(goalColumns-widthOf(count), 0))+count+" ", plate)
}

func barWidth(s render.Stat) int { return max(widthOf(s.Value), 8) }

// drawBar draws a meter with its value in it, and returns the column after it.
func (d *display) drawBar(s render.Stat, x, y int) int {
	width := barWidth(s)
	paint, trough := over(cmp.Or(s.Bar.Color, d.theme.Accent), d.theme.Button), d.palette.fade(d.theme.Button, black, 0.5)
	full, empty := d.plate(d.palette.inkOn(paint), paint).bold(), pen{ink: d.palette.inkOn(trough), paper: trough}.bold()
	// Only a full bar looks full, and only an empty one empty.
	filled := int(s.Bar.Share * float64(width))
	if s.Bar.Share > 0 {
		filled = max(filled, 1)
	}
	blank := glyph{" ", " "}
	unlit := blank
	if !d.palette.shades() {
		unlit = plateGlyph
	}
	for _, part := range []struct {
		ink     pen
		fill    glyph
		columns int
	}{{empty, unlit, width}, {full, blank, filled}} {
		area := rect(x, y, part.columns, 1)
		d.hatch(area, part.fill, part.ink)
		d.within(pixelsOf(area), func() { d.center(rect(x, y, width, 1), y, s.Value, part.ink) })
	}
	return x + width
}

// drawGain lets a gain rise from a stat or, with no row above for it, drift from
// the stats' first column toward the end of the name, if it fits between them.
func (d *display) drawGain(s render.Stat, stat image.Rectangle, first, nameEnd int) {
	ink := d.titlePen()
	if s.GainAge > 0.7 {
		ink.attrs = tcell.AttrDim
	}
	if stat.Min.Y >= 2 {
		d.write(stat.Max.X-1-widthOf(s.Gain), max(stat.Min.Y-2-int(2*s.GainAge), 0), s.Gain, ink)
	} else if x := first - 1 - widthOf(s.Gain); x > nameEnd {
		d.write(max(x-int(3*s.GainAge), nameEnd+1), stat.Min.Y, s.Gain, ink)
	}
}

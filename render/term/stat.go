package term

import (
	"cmp"
	"image"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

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

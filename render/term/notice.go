package term

import (
	"image"
	"strings"
	"time"

	"github.com/puzzles/puzzles/render/internal/widget"
)

// A noticePager shows a notice a page at a time, on a screen too small for all of it.
type noticePager struct {
	text  string
	since time.Time
	turn  time.Time // when the next page is due, or zero
}

// page returns the lines that show now. Each page stays for as long as it takes to read.
func (p *noticePager) page(lines []string, rows int, now time.Time) []string {
	const perLetter = 70 * time.Millisecond
	for turn := p.since; len(lines) > rows; lines = lines[rows:] {
		if turn = turn.Add(perLetter * time.Duration(widthOf(strings.Join(lines[:rows], " ")))); turn.After(now) {
			p.turn = turn
			return lines[:rows]
		}
	}
	return lines
}

// keepClear notes a part of the frame that a notice should not cover.
func (d *display) keepClear(area image.Rectangle, cost widget.Cost) {
	d.obstacles = append(d.obstacles, widget.Obstacle{Area: area, Cost: cost})
}

// drawNotice puts a notice in free rows or in a margin, and over tiles only if neither has room.
func (d *display) drawNotice(notice string, l layout) {
	if d.pager.turn = (time.Time{}); notice != d.pager.text {
		d.pager = noticePager{text: notice, since: d.now}
	}
	if strings.TrimSpace(notice) == "" {
		return
	}
	d.keepClear(l.header, widget.Essential)
	d.keepClear(l.footer, widget.Essential)
	d.keepClear(l.panel, widget.Prose)
	d.keepClear(l.menu, widget.Tiles)
	d.keepClear(l.sidebar, widget.Tiles)
	for _, r := range d.frame.Regions {
		d.keepClear(r.Area, widget.Tiles)
	}
	for _, g := range l.boards {
		tiles := g.area // but for the bottom of the frame, where one line fits
		tiles.Max.Y = g.tiles().Max.Y / 2
		d.keepClear(tiles, widget.Tiles)
	}

	const narrowest = 14
	var settings [][]string
	var sizes []image.Point
	for _, columns := range []int{d.size.X, d.size.X / 2, d.size.X - l.area.Max.X - 1, d.size.X - l.area.Max.X} {
		if columns >= narrowest {
			lines := wrap(notice, columns-2)
			settings, sizes = append(settings, lines), append(sizes, plateSize(lines))
		}
	}
	screen, home := image.Rectangle{Max: d.size}, image.Pt((l.area.Min.X+l.area.Max.X)/2, l.footer.Min.Y-1)
	choice, area, cost := widget.PlaceNotice(sizes, screen, home, d.obstacles)
	lines := settings[choice]
	for rows := min(len(settings[0]), d.size.Y); cost >= widget.Essential && rows > 0; rows-- {
		_, area, cost = widget.PlaceNotice([]image.Point{{sizes[0].X, rows}}, screen, home, d.obstacles)
		if cost < widget.Essential || rows == 1 {
			lines = d.pager.page(settings[0], rows, d.now)
		}
	}
	d.drawPlate(lines, area)
}

// drawRemark lays a remark over the row just above the footer, and further lines above that.
func (d *display) drawRemark(remark string, l layout) {
	lines := wrap(remark, d.size.X-2)
	if lines = lines[:min(len(lines), 3)]; len(lines) == 0 {
		return
	}
	size := plateSize(lines)
	area := d.widen(rect((l.area.Min.X+l.area.Max.X)/2, l.footer.Min.Y-size.Y, 0, size.Y), size.X)
	d.drawPlate(lines, area)
	d.keepClear(area, widget.Essential)
}

func plateSize(lines []string) image.Point {
	size := image.Pt(0, len(lines))
	for _, line := range lines {
		size.X = max(size.X, widthOf(line)+2)
	}
	return size
}

// drawPlate fills an area with the accent's colour, and centres some lines on it.
func (d *display) drawPlate(lines []string, area image.Rectangle) {
	plate := d.plate(d.palette.inkOn(d.theme.Accent), d.theme.Accent).bold()
	d.hatch(area, glyph{" ", " "}, plate)
	for i, line := range lines {
		d.center(area, area.Min.Y+i, line, plate)
	}
}

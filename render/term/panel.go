package term

import (
	"image"
	"strings"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// A faultLine is a row of a fault, and the part of it that it belongs to.
type faultLine struct {
	text string
	part faultPart
}

type faultPart uint8

const (
	placePart faultPart = iota
	sourcePart
	messagePart
	hintPart
)

// panelPadding is the columns that a panel's border and margins take.
const panelPadding = 4

func faultLines(fault *match.SourceError, columns int) (lines []faultLine) {
	if fault == nil {
		return nil
	}
	for part, text := range []string{fault.Place(), fault.Source, fault.Message, fault.Hint} {
		for _, line := range wrap(text, columns-panelPadding) {
			lines = append(lines, faultLine{line, faultPart(part)})
		}
	}
	return lines
}

// panelHeight does not depend on how much was printed, or each line would move the boards.
func panelHeight(p render.Panel, columns int) int {
	const border = 2
	printed := 3
	if p.Fault != nil {
		printed = min(len(p.Lines), 1)
	}
	return border + len(faultLines(p.Fault, columns)) + printed
}

// drawPanel draws the fault, and as many of the last printed lines as fit below it.
func (d *display) drawPanel(p render.Panel, area image.Rectangle) {
	heading, edge := " Output ", pen{ink: d.theme.Dim}
	if p.Fault != nil {
		heading, edge = " Error ", pen{ink: standOut(basicColors[1], d.theme.Card)}.bold()
	}
	d.addButton(area, "")
	d.fill(pixelsOf(area), d.theme.Card)
	d.box(area, d.lines(false), edge)
	d.write(area.Min.X+1, area.Min.Y, heading, edge)

	pens := [...]pen{
		placePart: edge, sourcePart: d.plate(d.theme.OnButton, d.theme.Button),
		messagePart: pen{ink: d.theme.Text}.bold(), hintPart: {ink: d.theme.Accent},
	}
	x, y, room := area.Min.X+panelPadding/2, area.Min.Y+1, area.Dx()-panelPadding
	for _, line := range faultLines(p.Fault, area.Dx()) {
		if line.part == sourcePart {
			line.text += strings.Repeat(" ", max(room-widthOf(line.text), 0))
		}
		d.write(x, y, line.text, pens[line.part])
		y++
	}
	free := max(area.Max.Y-1-y, 0)
	var printed []string
	for _, line := range p.Lines[max(len(p.Lines)-free, 0):] {
		if widthOf(line) <= room { // as it is, which keeps a printed board in line
			printed = append(printed, line)
			continue
		}
		line, _ = cut(line, room*free)
		printed = append(printed, wrap(line, room)...)
	}
	for i, line := range printed[max(len(printed)-free, 0):] {
		d.write(x, y+i, line, pen{ink: d.theme.Dim})
	}
}

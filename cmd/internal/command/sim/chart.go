package sim

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
)

// A ChartStyle says what the reader's terminal can show.
type ChartStyle struct{ Color, ASCII bool }

const (
	chartRows    = 8
	chartColumns = 72 // which leaves room for the scale in 80
	scaleWidth   = 7
	widestSlot   = 10
	steadyGames  = 20 // a level with fewer has a bar that is mostly luck
)

// A chart is one bar for each level that was played.
type chart struct {
	ChartStyle
	title  string
	top    float64 // the value of a full bar
	value  func(Level) float64
	format string // of a value
}

// PrintChart draws how hard each level was, if there are several: by the share of games
// not won or, where that tells none from another, by the moves that a game took.
func (r Report) PrintChart(out io.Writer, style ChartStyle) error {
	played := slices.DeleteFunc(slices.Clone(r.Levels), func(l Level) bool { return l.Games == 0 })
	if len(played) < 2 || r.unwinnable {
		return nil
	}
	c := chart{style, "Difficulty: the share of games not won", 100, func(l Level) float64 { return 100 - 100*l.WinRate }, "%.0f%%"}
	allWon := !slices.ContainsFunc(played, func(l Level) bool { return l.WinRate < 1 })
	if allWon {
		c = chart{style, "Difficulty: the moves to a win, since every game was won", 4, Level.meanMoves, "%.0f"}
		for _, l := range played {
			c.top = max(c.top, 4*math.Ceil(l.meanMoves()/4))
		}
	}
	var b strings.Builder
	fmt.Fprintf(&b, "\n%s\n", c.title)
	panels := (len(r.Levels) + chartColumns - 1) / chartColumns
	each := (len(r.Levels) + panels - 1) / panels
	for levels := range slices.Chunk(r.Levels, each) {
		c.draw(&b, levels, min(chartColumns/each, widestSlot))
	}
	if !allWon && r.Games < steadyGames*len(r.Levels) {
		fmt.Fprintf(&b, "\nWith so few games a level, the bars are mostly luck. Try --games %d.\n", 2*steadyGames*len(r.Levels))
	}
	_, err := io.WriteString(out, b.String())
	return err
}

// draw gives each level a slot of so many columns, of which its bar takes the last ones.
func (c chart) draw(b *strings.Builder, levels []Level, slot int) {
	gap := (slot + 1) / 3
	line := func(scale, axis, plot string) {
		fmt.Fprintln(b, strings.TrimRight(fmt.Sprintf("%*s %s%s", scaleWidth-2, scale, axis, plot), " "))
	}
	for row := chartRows; row >= 0; row-- {
		var plot strings.Builder
		for _, l := range levels {
			plot.WriteString(strings.Repeat(" ", gap) + c.cell(l, row, slot-gap))
		}
		switch { // a mark on the scale is for the top of its row
		case row == chartRows:
			line("", " ", plot.String())
		case row%2 == 1:
			line(fmt.Sprintf(c.format, c.top*float64(row+1)/chartRows), c.pick("┤", "+"), plot.String())
		default:
			line("", c.pick("│", "|"), plot.String())
		}
	}
	axis, numbers := c.levelAxis(levels, slot, gap)
	line(fmt.Sprintf(c.format, 0.0), c.pick("└", "+"), axis)
	line("Level", " ", numbers)
}

// cell returns one row of a level's bar, counted from the bottom. A wide bar has its value on top.
func (c chart) cell(l Level, row, width int) string {
	share := c.value(l) / c.top
	eighths := int(math.Ceil(share*chartRows*8 - 1e-9))
	label := fmt.Sprintf(c.format, c.value(l))
	switch left := eighths - 8*row; {
	case l.Games == 0 && row == 0:
		return centred("?", width)
	case l.Games == 0:
	case left > 0:
		block := c.pick(string([]rune("▁▂▃▄▅▆▇█")[min(left, 8)-1]), string("__..::##"[min(left, 8)-1]))
		return c.paint(strings.Repeat(block, width), share)
	case left > -8 && width >= max(3, len(label)):
		return centred(label, width)
	}
	return strings.Repeat(" ", width)
}

// paint colours a bar from green for an easy level to red for a hard one, out of 256 colours.
func (c chart) paint(bar string, share float64) string {
	if !c.Color {
		return bar
	}
	colors := []int{71, 107, 143, 179, 215, 209, 203, 167}
	return fmt.Sprintf("\x1b[38;5;%dm%s\x1b[0m", colors[min(int(share*float64(len(colors))), len(colors)-1)], bar)
}

// levelAxis returns the line under the bars, and the numbers of as many levels as fit under that.
func (c chart) levelAxis(levels []Level, slot, gap int) (axis, numbers string) {
	every := 5
	if slot > len(fmt.Sprint(levels[len(levels)-1].Level)) {
		every = 1
	}
	marks := slices.Repeat([]string{c.pick("─", "-")}, len(levels)*slot)
	for i, l := range levels {
		number, middle := fmt.Sprint(l.Level), i*slot+gap+(slot-gap-1)/2
		if start := middle - (len(number)-1)/2; (l.Level%every == 0 || i == 0) && (numbers == "" || start > len(numbers)) {
			numbers, marks[middle] = fmt.Sprintf("%-*s%s", max(start, 0), numbers, number), c.pick("┬", "+")
		}
	}
	return strings.Join(marks, ""), numbers
}

func (s ChartStyle) pick(unicode, ascii string) string {
	if s.ASCII {
		return ascii
	}
	return unicode
}

func centred(text string, width int) string {
	return fmt.Sprintf("%-*s", width, strings.Repeat(" ", (width-len(text))/2)+text)
}

package widget

import (
	"slices"

	"github.com/puzzles/puzzles/render/input"
)

// Scroll returns how far to scroll a list of items, each pitch high, in a view of some
// height. The list moves only to show the focus and a margin around it, so an item stays
// under the mouse that clicked it.
func Scroll(scrolled, focus, items, pitch, height, margin int) int {
	margin = min((height-pitch)/2, margin)
	scrolled = min(max(scrolled, (focus+1)*pitch+margin-height), focus*pitch-margin)
	return max(min(scrolled, items*pitch-height), 0)
}

// Columns returns the columns of a menu's grid once, when it has opened or they have changed.
func (p *Pointer) Columns() (inputs []input.Input) {
	if p.columns > 0 {
		inputs, p.columns = []input.Input{input.MenuColumns(p.columns)}, 0
	}
	return inputs
}

// turnWheel steps through a menu, an item a notch.
func (p *Pointer) turnWheel(notches float64) []input.Input {
	if p.frame.Menu.Area.Empty() || p.frame.Dialog {
		return nil
	}
	p.wheel += notches
	up := int(p.wheel)
	p.wheel -= float64(up)
	return stepsUp(up)
}

// dragMenu steps through a menu, an item for each that the press has been pulled past.
func (p *Pointer) dragMenu() []input.Input {
	pitch := max(p.frame.Menu.Pitch, 1)
	up := (p.at.Y - p.press.anchor) / pitch
	p.press.anchor += up * pitch
	return stepsUp(up)
}

func stepsUp(n int) []input.Input {
	if n < 0 {
		return slices.Repeat([]input.Input{input.Down}, -n)
	}
	return slices.Repeat([]input.Input{input.Up}, n)
}

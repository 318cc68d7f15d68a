package match

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
)

// An Effect is a blast that is only for show.
type Effect struct {
	Aura  Aura // whose manner it has
	From  grid.Point
	Cells []grid.Point // how far it reaches
	Grand bool         // makes it larger and longer, with a shock wave
}

// Effect shows a blast, together with the [Turn.Clear] just before or after it. It changes nothing.
func (t *Turn) Effect(e Effect) {
	if !t.onBoard(e.From) {
		return
	}
	event := Event{Type: Flashed, From: e.From, Tile: t.At(e.From), Text: string(e.Aura), Grand: e.Grand}
	if t.Recording() {
		event.Cells = slices.DeleteFunc(slices.Clone(e.Cells), func(p grid.Point) bool { return !t.Size().Contains(p) })
	}
	t.journal.begin(clearing)
	t.journal.add(event)
}

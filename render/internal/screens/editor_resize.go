package screens

import (
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/sfx"
	"github.com/puzzles/puzzles/render/internal/ui"
)

// corners are those of a map, as 0 for left or top and 1 for right or bottom.
var corners = []grid.Point{{X: 1, Y: 1}, {X: 0, Y: 1}, {X: 0, Y: 0}, {X: 1, Y: 0}}

// handleSizing carries out a command while the arrows move a corner, and reports whether that has used it up.
func (e *Editor) handleSizing(cmd ui.Command) bool {
	action, _ := cmd.(input.Action)
	switch d, steers := keyboard.Directions[action]; {
	case steers:
		e.moveCorner(d)
	case action == input.Switch:
		e.corner = (e.corner + 1) % len(corners)
	case action == input.Pick, action == input.Pause:
		e.stroke, e.sizing = stroke{}, false
	default:
		_, points := cmd.(input.Pointer)
		return points
	}
	return true
}

func (e *Editor) moveCorner(d grid.Dir) {
	old, corner, by := e.cells(), corners[e.corner], d.Delta()
	size := grid.Size{W: old.Size().W + by.X*(2*corner.X-1), H: old.Size().H + by.Y*(2*corner.Y-1)}
	if min(size.W, size.H) < 1 || max(size.W, size.H) > match.MaxSide {
		e.host.Sound(sfx.Refusal())
		return
	}
	cells := grid.New[rune](size)
	for p := range cells.All() {
		cells.Set(p, e.blank())
		if from := grid.Pt(p.X+by.X*(1-corner.X), p.Y+by.Y*(1-corner.Y)); old.Size().Contains(from) {
			cells.Set(p, old.At(from))
		}
	}
	e.setMap(cells)
}

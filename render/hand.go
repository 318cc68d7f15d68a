package render

import (
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A hand turns a player's keys and touches into the moves of one gesture.
type hand struct {
	gesture match.Gesture
	size    grid.Size

	cursor   grid.Point
	byKeys   bool // whether the keys were used last, so that the cursor shows
	holding  bool // whether the tile at the cursor is picked up
	touching bool // whether a touch is under way that has not made its move yet
	touch    Pointer
}

const (
	swipePixels = 20  // how far a swipe goes before it counts
	swapCells   = 0.4 // how far a tile is dragged before it swaps
)

func newHand(gesture match.Gesture, size grid.Size) *hand {
	return &hand{gesture: gesture, size: size, cursor: grid.Pt((size.W-1)/2, (size.H-1)/2), byKeys: true}
}

// steer handles a direction key.
func (h *hand) steer(d grid.Dir) (match.Move, bool) {
	if h.gesture == match.Swipe {
		return match.Move{Gesture: match.Swipe, Dir: d}, true
	}
	h.byKeys = true
	from, to := h.cursor, h.cursor.Step(d)
	if !h.size.Contains(to) {
		return match.Move{}, false
	}
	swaps := h.holding
	h.cursor, h.holding = to, false
	return match.SwapMove(from, to), swaps
}

// pick handles Space or Enter.
func (h *hand) pick() (match.Move, bool) {
	h.byKeys, h.holding = true, h.gesture == match.Swap && !h.holding
	return match.Move{}, false
}

// drop lets go of what is picked up, and reports whether anything was.
func (h *hand) drop() bool {
	held := h.holding
	h.holding, h.touching = false, false
	return held
}

// point handles the mouse or a finger.
func (h *hand) point(p Pointer) (match.Move, bool) {
	h.byKeys = false
	if p.Phase == Press {
		h.touching, h.touch = true, p
	}
	if !h.touching {
		return match.Move{}, false
	}
	var m match.Move
	var done bool
	if h.gesture == match.Swipe {
		d, length := p.Pixel.sub(h.touch.Pixel).heading()
		m, done = match.Move{Gesture: match.Swipe, Dir: d}, length >= swipePixels
	} else {
		m, done = h.pointSwap(p)
	}
	h.touching = h.touching && !done && p.Phase != Release
	return m, done
}

// pointSwap swaps by a drag toward a neighbour, or by a click on each of the two.
func (h *hand) pointSwap(p Pointer) (match.Move, bool) {
	cell := h.touch.Cell.Cell()
	if !h.size.Contains(cell) {
		h.drop()
		return match.Move{}, false
	}
	if p.Phase == Press {
		from := h.cursor
		_, beside := from.DirTo(cell)
		swaps := h.holding && beside
		h.cursor, h.holding = cell, !swaps && !(h.holding && from == cell)
		return match.SwapMove(from, cell), swaps
	}
	d, length := p.Cell.sub(h.touch.Cell).heading()
	if length < swapCells || !h.size.Contains(cell.Step(d)) {
		return match.Move{}, false
	}
	h.cursor, h.holding = cell.Step(d), false
	return match.SwapMove(cell, h.cursor), true
}

func (h *hand) marks() []Mark {
	switch {
	case h.holding:
		return []Mark{{Selected, h.cursor}}
	case h.byKeys && h.gesture != match.Swipe:
		return []Mark{{Cursor, h.cursor}}
	}
	return nil
}

const arrows = "←↑↓→"

func (h *hand) legend() []KeyHelp {
	switch {
	case h.gesture == match.Swipe:
		return []KeyHelp{{arrows, "slide"}}
	case h.holding:
		return []KeyHelp{{arrows, "swap"}, {keyName(Pick), "drop"}}
	}
	return []KeyHelp{{arrows, "move"}, {keyName(Pick), "pick"}}
}

// manual is the hand's part of the help.
func (h *hand) manual() []KeyHelp {
	if h.gesture == match.Swipe {
		return []KeyHelp{{arrows + " wasd hjkl", "Slide"}, {"Mouse", "Swipe anywhere"}}
	}
	return []KeyHelp{
		{arrows + " wasd hjkl", "Move the cursor"},
		{"Space Enter", "Pick a tile, then a direction"},
		{"Mouse", "Drag a tile, or click two"},
	}
}

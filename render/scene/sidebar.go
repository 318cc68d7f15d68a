package scene

import "github.com/puzzles/puzzles/render/input"

// A Sidebar is a card beside the board, with a report and a palette to choose from.
type Sidebar struct {
	Mood          Mood // of the report
	Title, Detail string

	// Palette has a choice in each cell, and a mark on the chosen one, which the Caption names.
	Palette Board
	Actions []input.Action // of its cells, in reading order
	Caption string
}

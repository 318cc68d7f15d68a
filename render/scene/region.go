package scene

import (
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A Region is a small grid beside a board, which can be drawn in and pointed at: a place
// for a piece of a hand, or a key of a keypad.
//
// A board's regions stand together in reading order, to its right or below it, in as many
// lines as suit the screen. Only their number, Size and Scale decide the layout.
type Region struct {
	Size grid.Size
	// Scale is the side of one of its cells, in cells of the board. A terminal rounds it.
	Scale float64
	// Pinned keeps it out of those lines, and against the board's Side. Its cells then line up
	// with the board's rows or columns, and Scale is only their depth. A side takes one.
	Pinned bool
	Side   grid.Dir

	// Clues, in a pinned region, are text for the board's rows or columns. They are hidden while the region is Dim.
	Clues []match.Clue
	// Key, unless it is empty, makes the region a key of a keypad, with this on it.
	Key string
	// Label, unless it is empty, is written in the first row, and the region looks like a stat.
	Label string

	Sprites []Sprite   // placed in its own cells
	Marks   []MarkKind // drawn around the whole of it
	Dim     bool       // whether what it holds is of no use at the moment
}

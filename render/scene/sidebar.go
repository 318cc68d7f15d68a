package scene

import "github.com/puzzles/puzzles/render/input"

// A Sidebar is a card beside the board, with a report and a palette to choose from.
type Sidebar struct {
	Mood          Mood // of the report
	Title, Detail string

	Palette []Swatch
	Chosen  int    // an index into Palette
	Caption string // names the chosen swatch
}

// A Swatch is one choice of a palette.
type Swatch struct {
	Picture Board  // of one cell
	Label   string // one character, which tells apart those that look alike
	Action  input.Action
}

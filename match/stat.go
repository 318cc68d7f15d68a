package match

import "image/color"

// A Stat is a labelled value beside the board.
type Stat struct {
	Label string
	Value string
	Tiles []Tile // shown in place of Value, if there are any
	Bar   *Bar   // shown with Value, unless it is nil
	// Pieces are drawn beside the board in place of Value, if there are any.
	Pieces []Piece
	// Goals are shown in place of the whole stat, each on its own, if there are any.
	Goals []Goal
}

// A Goal is a tile, and how many more of it the player has to collect.
type Goal struct {
	Tile Tile
	Left int
}

// A Bar shows a [Stat] as a meter.
type Bar struct {
	Share float64    // how full it is, from 0 to 1
	Color color.RGBA // or zero for the theme's accent
}

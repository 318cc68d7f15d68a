package scene

import "github.com/puzzles/puzzles/grid"

// Placing is what a board shows while a piece or a tile is on its way to it. All of it
// lies over the board's own layers, in the order of these fields.
type Placing struct {
	// Targets are the cells that the tile may go to.
	Targets []grid.Point
	// Ghost is where the piece would land. It must be told from tiles that are there.
	Ghost []Sprite
	// Barred are cells of the Ghost to cross out. If there are any, it cannot land there.
	Barred []grid.Point
	// Held is what the pointer drags. It may be anywhere on screen, and lies over the stats and
	// buttons too. A renderer whose pointer moves by large steps may leave it out if there is a Ghost.
	Held []Sprite
	// WantsHover asks the renderer for [input.Hover] as the mouse moves.
	WantsHover bool
}

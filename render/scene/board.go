package scene

import (
	"image/color"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A Board is one player's field. Its lists are in drawing order.
type Board struct {
	Name  string // the player's, where there are two boards; whose turn it is, where two share one
	Size  grid.Size
	Field match.Field
	Stats []Stat // the score first
	// Shake offsets the whole field, in cells.
	Shake grid.Vec
	Walls []grid.Point
	// Outside are empty cells beyond the outer walls, where the page shows and no field.
	Outside []grid.Point
	// Wall and Ground are what the game draws on walls and on empty cells, or zero. The two
	// grounds alternate like a chessboard's squares. The theme has the colours that lie beneath.
	Wall   match.Look
	Ground [2]match.Look
	// PictureSide is the side in pixels of the largest picture on a [match.Flat] field, or 0.
	// Pictures are sharpest in cells whose side is a multiple of it.
	PictureSide int
	// PowersOfTwo is set if the tiles are such numbers, so that cells need room for long labels.
	PowersOfTwo bool
	// Framed is set if a [match.Flat] field needs room for the Frame of a theme.
	Framed bool
	// Floor lies under the tiles, and should show around them. A block there is a
	// flat plate that fills its cell.
	Floor []Sprite
	// Items lie on the floor and under the Sprites, and are drawn like those.
	Items []Sprite
	Marks []Mark
	// Sprites may reach past the field's edge, and are cut off there.
	Sprites []Sprite
	// Covers lie over the Sprites and the walls. A block there hides its whole cell.
	Covers []Sprite
	// Debris are small pieces of what has just broken. They fly over the Covers.
	Debris []Sprite
	// Path is a line being drawn through neighbouring cells. It may end on itself.
	Path   []grid.Point
	Arrows []Arrow
	Beams  []Beam
	Sparks []Spark
	Floats []Float
	// Boxes, unless it is zero, is the size of the groups of cells that heavier lines part.
	Boxes grid.Size
	// Regions stand beside the board.
	Regions []Region
	// Placing lies over all the rest.
	Placing Placing
}

// A Stat is a labelled value beside a board, such as the score.
type Stat struct {
	Label, Value string
	Tiles        []match.Look // shown small in place of Value, if there are any
	Bar          *match.Bar   // shown with Value, unless it is nil
	Goal         *Goal        // unless it is nil, is shown in place of Label
	Widest       string       // a value to keep room for, so that the stats stay in place, or empty
	// Occasional is set for a stat that often has [NoValue]. A renderer may then leave its place empty.
	Occasional bool
	// Gain, such as "+8", drifts away from the value while GainAge runs from 0 to 1.
	Gain    string
	GainAge float64
}

// NoValue is the Value of an occasional [Stat] that has none.
const NoValue = "-"

// A Goal is a tile to collect. Its stat's Value is how many are left.
type Goal struct {
	Look  match.Look
	Done  bool
	Pulse float64 // rises from 0 to 1 and falls back, as the count changes
}

// A Sprite is a tile on its way, or at rest in the middle of its cell.
type Sprite struct {
	Look  match.Look // complete: it has a shape, a colour and ink
	At    grid.Vec   // its middle
	Scale float64    // 1 at rest
	Flash float64    // from 0 at rest to 1, pure white
}

// A Mark points out a cell.
type Mark struct {
	Kind MarkKind
	At   grid.Point
}

// A MarkKind says why a cell is pointed out.
type MarkKind uint8

// The kinds of mark. Each must be told from the others without colour.
const (
	Cursor   MarkKind = iota // where the keys point
	Selected                 // picked up
	Hinted                   // part of a suggested move
	Played                   // part of the last move, in a game for two
)

// An Arrow shows the way of a suggested move. It lies on the side by which it leaves
// a cell, which may be the board's edge.
type Arrow struct {
	From grid.Point
	Dir  grid.Dir
}

// A Beam is a straight bar of light with round ends, such as the blast of a
// special. With both ends at one place it is a ball.
type Beam struct {
	From, To grid.Vec
	Width    float64 // in cells
	Color    color.RGBA
	Alpha    float64
}

// A Spark is a small, short-lived fleck of light.
type Spark struct {
	At     grid.Vec
	Radius float64 // in cells
	Color  color.RGBA
	Alpha  float64
}

// A Float is text that drifts over the board, such as the points of a match.
type Float struct {
	Text  string
	At    grid.Vec // its middle
	Size  float64  // the letters' height, in cells
	Color color.RGBA
	Alpha float64
}

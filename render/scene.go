package render

import (
	"image/color"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A Scene is all that is on screen at one moment. It says what to show and
// leaves the layout to the renderer. Its text has no control characters.
type Scene struct {
	Theme  Theme
	Title  string
	Boards []Board // side by side, or in a tall view one above the other
	// Menu, if not nil, is a choice of games. There is then one board, a preview of the game in focus.
	Menu *Menu
	// Legend says how to play, as in {"←↑↓→", "move"}.
	Legend []KeyHelp
	// Buttons are always on screen, the most important first and Quit last. A renderer
	// short of room shows [Fewer].
	Buttons []Button
	// Notice is a passing message, or empty. It never moves the board.
	Notice string
	// Remark is a line about the position, such as a hint in words, or empty. It
	// stays, so it should hide no tile. It never moves the board.
	Remark string
	// Panel, if not nil, takes room beside or below the boards if there is any, and
	// otherwise lies over their foot.
	Panel *Panel
	// Dialog, if not nil, lies over the boards. Buttons still work beneath it.
	Dialog *Dialog
	// Animating reports whether the very next frame will differ from this one.
	Animating bool
}

// A Board is one player's field. Its lists are in drawing order.
type Board struct {
	Name  string // the player's, where there are two boards
	Size  grid.Size
	Field match.Field
	Stats []Stat // the score first
	// Shake offsets the whole field, in cells.
	Shake Vec
	Walls []grid.Point
	// Floor lies under the tiles, and should show around them. A block there is a
	// flat plate that fills its cell.
	Floor []Sprite
	Marks []Mark
	// Sprites may reach past the field's edge, and are cut off there.
	Sprites []Sprite
	// Path is a line being drawn through neighbouring cells. It may end on itself.
	Path   []grid.Point
	Arrows []Arrow
	Beams  []Beam
	Sparks []Spark
	Floats []Float
}

// A Stat is a labelled value beside a board, such as the score.
type Stat struct {
	Label, Value string
	Tiles        []match.Look // shown small in place of Value, if there are any
	Widest       string       // a value to keep room for, so that the stats stay in place, or empty
	// Gain, such as "+8", drifts away from the value while GainAge runs from 0 to 1.
	Gain    string
	GainAge float64
}

// A Sprite is a tile on its way, or at rest in the middle of its cell.
type Sprite struct {
	Look  match.Look // complete: it has a shape, a colour and ink
	At    Vec        // its middle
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
	From, To Vec
	Width    float64 // in cells
	Color    color.RGBA
	Alpha    float64
}

// A Spark is a small, short-lived fleck of light.
type Spark struct {
	At     Vec
	Radius float64 // in cells
	Color  color.RGBA
	Alpha  float64
}

// A Float is text that drifts over the board, such as the points of a match.
type Float struct {
	Text  string
	At    Vec     // its middle
	Size  float64 // the letters' height, in cells
	Color color.RGBA
	Alpha float64
}

// A Button sends its Action when it is clicked or touched.
type Button struct {
	Label    string
	Key      string // the key that does the same, or empty
	Action   Action
	Disabled bool
	Hinted   bool // whether pressing it is the suggested move
}

// A KeyHelp says what some keys do. Keys may hold the arrows ←↑↓→.
type KeyHelp struct{ Keys, Does string }

// A Dialog is a card with a message and some choices: help, a pause, a win.
type Dialog struct {
	Mood    Mood
	Title   string
	Text    []string   // paragraphs, for the renderer to wrap
	Keys    []KeyHelp  // a table below the text
	Field   *TextField // below the text, or nil
	Buttons []Button
	Focus   int     // the button that Enter presses
	Reveal  float64 // runs from 0 to 1 as the dialog comes in
}

// A Mood is the tone of a [Dialog].
type Mood uint8

// The moods.
const (
	Plain Mood = iota
	Triumph
	Defeat
)

// A Panel shows a script's author what is wrong with it, or what it printed.
type Panel struct {
	// Fault is the error, if there is one. It needs all its parts on screen, wrapped.
	Fault *match.SourceError
	// Lines were printed, the latest last. A renderer shows the last few.
	Lines []string
}

// A Menu is a list to choose from. A renderer scrolls it to keep the items around
// the focus in sight, and turns the mouse wheel over it into [Up] and [Down].
type Menu struct {
	Items []MenuItem
	Focus int
}

// A MenuItem sends its Action when it is clicked or touched.
type MenuItem struct {
	Title   string
	Summary string // needed only for the item in focus
	Note    string // short, such as the best score
	Action  Action
}

// Package input describes what a renderer sends to the controller: keys, actions,
// the pointer and typed text.
package input

import "github.com/puzzles/puzzles/grid"

// Input is something that the player did: a [Key], an [Action], a [Pointer] or [Typed].
// A renderer may also send [MenuColumns], [TouchOnly] and [Hold].
type Input interface{ input() }

// A Key is a key press, which the key bindings turn into an [Action]. It is the
// character typed, such as "w" or "?", or one of the names below.
type Key string

// The keys that type no visible character.
const (
	KeyLeft      Key = "left"
	KeyRight     Key = "right"
	KeyUp        Key = "up"
	KeyDown      Key = "down"
	KeySpace     Key = "space"
	KeyEnter     Key = "enter"
	KeyEscape    Key = "esc"
	KeyTab       Key = "tab"
	KeyBackspace Key = "backspace"
	KeyDelete    Key = "delete"
	KeyPageUp    Key = "pageup"
	KeyPageDown  Key = "pagedown"
	KeyHome      Key = "home"
	KeyEnd       Key = "end"
)

// An Action is what a key or a button means. Devices without keys, such as
// gamepads, send actions directly.
type Action string

// The actions that a device may send. Those of buttons come with the scene.
const (
	Left     Action = "left"
	Right    Action = "right"
	Up       Action = "up"
	Down     Action = "down"
	Pick     Action = "pick"
	Mark     Action = "mark"   // the cursor's cell, in a game with marks
	Pause    Action = "pause"  // also backs out of a selection or a dialog
	Switch   Action = "switch" // to the game's next gesture
	Undo     Action = "undo"
	Redo     Action = "redo"
	Restart  Action = "restart" // the level
	Levels   Action = "levels"  // to the level menu
	Hint     Action = "hint"
	Autoplay Action = "autoplay"
	Faster   Action = "faster"
	Slower   Action = "slower"
	Games    Action = "games" // back to the picker
	Help     Action = "help"
	NewGame  Action = "new"
	Mute     Action = "mute"
	Quit     Action = "quit"
	// Away says that the player can no longer see the game, so a clock must stop.
	Away Action = "away"
	// More opens a dialog with all of a scene's buttons, for a screen that cannot show them.
	More Action = "more"
)

// Keys hold the keys of each action, in lower case. The first is the one shown on screen.
type Keys map[Action][]Key

// A Pointer is a finger, or the mouse with its main button, away from any
// button. A renderer sends a Press, then Drags, then a Release, all relative
// to the board nearest the press, even where they are outside it.
type Pointer struct {
	Phase PointerPhase
	Board int      // an index into the scene's boards
	Cell  grid.Vec // in cells from the board's top left corner
	// Pixel is the same place in device-independent pixels, from any origin.
	// A terminal counts 8 a column and 16 a row.
	Pixel grid.Vec
	// Region counts from 1 among the board's regions, and is 0 if the pointer is in none.
	// InRegion is then the place in cells from that region's top left corner.
	Region   int
	InRegion grid.Vec
	Finger   bool // whether it is a finger, which hides what it touches
}

// A PointerPhase is a stage in one touch of a [Pointer].
type PointerPhase uint8

// The stages of a touch.
const (
	Press PointerPhase = iota
	Drag
	Release
	// RightClick stands alone, with no Press before it and no Release after.
	RightClick
	// Hover stands alone too. It is the mouse with no button down, and is sent only to a board whose scene asks for it.
	Hover
	// Cancel ends a touch in place of Release, and makes no move. The touch has become a pinch, for example.
	Cancel
)

// Typed is the whole new text of a dialog's field or of the picker's search, from a renderer that edits it itself.
type Typed string

// MenuColumns is how many items a renderer has put in each row of a menu.
type MenuColumns int

// TouchOnly says whether the player has nothing but fingers to play with, as on a phone.
// While that is so, scenes name no keys.
type TouchOnly bool

func (TouchOnly) input()   {}
func (MenuColumns) input() {}
func (Typed) input()       {}
func (Key) input()         {}
func (Action) input()      {}
func (Pointer) input()     {}

// Package scene describes what a renderer draws: boards, stats, buttons and dialogs.
//
// Later releases may add fields, and kinds of mark, shape, aura and mood. A renderer
// should draw a kind that it does not know as it does the plainest.
package scene

import (
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
)

// A Scene is all that is on screen at one moment. It says what to show and
// leaves the layout to the renderer. Its text has no control characters.
type Scene struct {
	Theme Theme
	Title string
	// Subtitle is the name of the level, with the day and time limit of a contest, or empty.
	Subtitle string
	Boards   []Board // side by side, or in a tall view one above the other
	// Menu, if not nil, is a choice of games or levels. There is then one board, a preview of the one in focus.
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
	// Sidebar, if not nil, stands beside the board.
	Sidebar *Sidebar
	// Dialog, if not nil, lies over the boards. The Buttons beneath it are disabled.
	Dialog *Dialog
	// Icon, if not nil, is a tile that stands for the game while its boards show none.
	Icon *match.Look
	// ScreenID changes whenever another screen or dialog comes to the top. A press that
	// began before the player could see the change should click nothing.
	ScreenID int
	// RealTime is set in a game that moves by itself. A renderer should then send [input.Hold]
	// if it can, and [input.Away] when it loses the focus.
	RealTime bool
	// Animating reports whether the very next frame will differ from this one.
	Animating bool
}

// A Button sends its Action when it is clicked or touched.
type Button struct {
	Label    string
	Key      string // the key that does the same, or empty
	Action   input.Action
	Disabled bool
	Repeats  bool // whether holding it down sends its Action again and again
	ShowsKey bool // whether it is played with, so that its Key should be in view
	Hinted   bool // whether pressing it is the suggested move
}

// Fewer returns no more than most of a scene's buttons. It keeps the first ones and
// the last, and puts one that sends [input.More] in place of the others.
func Fewer(buttons []Button, most int) []Button {
	if most = max(most, 2); len(buttons) <= most {
		return buttons
	}
	last := len(buttons) - 1
	usable := slices.ContainsFunc(buttons[most-2:last], func(b Button) bool { return !b.Disabled })
	return slices.Concat(buttons[:most-2], []Button{{Label: "More", Action: input.More, Disabled: !usable}}, buttons[last:])
}

// A KeyHelp says what some keys do. Keys may hold the arrows ←↑↓→.
type KeyHelp struct{ Keys, Does string }

// A Panel shows a script's author what is wrong with it, or what it printed.
type Panel struct {
	// Fault is the error, if there is one. It needs all its parts on screen, wrapped.
	Fault *match.SourceError
	// Lines were printed, the latest last. A renderer shows the last few.
	Lines []string
}

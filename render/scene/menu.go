package scene

import "github.com/puzzles/puzzles/render/input"

// A Menu is a list to choose from. A renderer scrolls it to keep the items around
// the focus in sight, and turns the mouse wheel over it into [input.Up] and [input.Down].
type Menu struct {
	Items []MenuItem
	Focus int
	// Grid asks for the items in rows of pictures, in place of a list and a preview. A renderer
	// that does so sends [input.MenuColumns], so that Up and Down go by rows.
	Grid bool
	// Search is not nil in the picker, whose grid is in groups. A renderer that draws a list may ignore it.
	Search *Search
}

// A Search is the text by which a menu's items have been narrowed down.
type Search struct {
	Text   string
	Active bool         // whether all letters go into it
	Action input.Action // of a click on it, which starts or clears it
	// NoMatch is set if nothing matches. The menu's only item then says so.
	NoMatch bool
}

// A MenuItem sends its Action when it is clicked or touched.
type MenuItem struct {
	Title   string
	Summary string // needed only for the item in focus
	Note    string // short, such as the best score
	Action  input.Action

	Picture *Board // in a grid; nil for an item that is locked, far from the focus, or not painted yet
	Stars   Stars
	Done    bool // whether the level has been won, or all levels of the game
	Locked  bool

	// The rest is for a game in the picker, whose Stars are those of all its levels.

	Theme    *Theme  // of the Picture
	Group    string  // the heading above it; the items of a group follow each other
	Featured bool    // whether its group has larger pictures
	UnderWay bool    // whether a game of it waits to be resumed
	Progress float64 // the share of its levels that are won
}

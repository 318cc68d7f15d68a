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
}

// A MenuItem sends its Action when it is clicked or touched.
type MenuItem struct {
	Title   string
	Summary string // needed only for the item in focus
	Note    string // short, such as the best score
	Action  input.Action

	Picture *Board // in a grid; nil for an item that is locked, or far from the focus
	Stars   Stars
	Done    bool // whether the level has been won
	Locked  bool
}

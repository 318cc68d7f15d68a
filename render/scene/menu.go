package scene

import "github.com/puzzles/puzzles/render/input"

// A Menu is a list to choose from. A renderer scrolls it to keep the items around
// the focus in sight, and turns the mouse wheel over it into [input.Up] and [input.Down].
type Menu struct {
	Items []MenuItem
	Focus int
}

// A MenuItem sends its Action when it is clicked or touched.
type MenuItem struct {
	Title   string
	Summary string // needed only for the item in focus
	Note    string // short, such as the best score
	Action  input.Action
}

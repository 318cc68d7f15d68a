package scene

import "image/color"

// A Theme holds the colours of everything but the tiles.
type Theme struct {
	Name string
	// Auto is set where the game and not the player chose the theme. A terminal
	// then keeps its own colours around the board.
	Auto bool
	Dark bool
	// Plain asks for a flat Page, with no backdrop painted over it.
	Plain bool

	Page      color.RGBA // behind everything
	Text, Dim color.RGBA // on Page and on Card
	Accent    color.RGBA // keys, marks and titles, on Page and on Card
	Card      color.RGBA // dialogs

	Button, OnButton color.RGBA // buttons and stats, and their text

	Tray, Well color.RGBA    // a [match.Tray] and its empty cells
	Chequer    [2]color.RGBA // the two squares of a [match.Chequer]
	Wall       color.RGBA
}

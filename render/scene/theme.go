package scene

import (
	"image"
	"image/color"

	"github.com/puzzles/puzzles/match"
)

// A Theme holds the colours of everything but the tiles.
type Theme struct {
	Name string
	// Auto is set where the game and not the player chose the theme. A terminal
	// then keeps its own colours around the board.
	Auto bool
	Dark bool
	// Plain asks for a flat Page, with no backdrop painted over it.
	Plain bool
	// Styled is set where the colours come from the game's [match.Style]. A renderer then
	// paints the Backdrop, and adds no decoration of its own.
	Styled   bool
	Backdrop Backdrop

	Page      color.RGBA // behind everything
	Text, Dim color.RGBA // on Page and on Card
	Accent    color.RGBA // keys, marks and titles, on Page and on Card
	Card      color.RGBA // dialogs

	Button, OnButton color.RGBA // buttons and stats, and their text

	Tray, Well color.RGBA    // a [match.Tray] and its empty cells
	Chequer    [2]color.RGBA // the two squares of a [match.Chequer] or a [match.Flat]
	Wall       color.RGBA
	Frame      color.RGBA // the board's edge, or zero for the renderer's own; it may be translucent
}

// A Backdrop is what a styled game has in place of a plain page.
type Backdrop struct {
	Top, Bottom color.RGBA    // a gradient, or one colour twice
	Picture     *image.NRGBA  // over those, or nil; see [match.Style]
	Scenery     match.Scenery // in place of all that, for a renderer that can paint it; or empty
	// Busy is set if text cannot be read on it, and needs the theme's Page beneath.
	Busy bool
}

package match

import (
	"image"
	"image/color"
)

// A Style gives a game's page, dialogs and buttons colours of its own. Any field may be
// left zero: the rest of a readable theme is derived from those that are set. A theme
// that the player chose comes first.
type Style struct {
	Background color.RGBA
	Bottom     color.RGBA // if set, the background fades to it from top to bottom
	// Picture lies over the background. One of up to [MaxPattern] pixels a side is
	// repeated, and a larger one is scaled to cover the page.
	Picture *image.NRGBA
	Ink     color.RGBA // text
	Accent  color.RGBA // the title, the cursor and the chosen button
	Frame   color.RGBA // the tray or the board's edge, buttons and stats
}

// MaxPattern is the longest side of a background picture that is repeated.
const MaxPattern = 128

// A Bar shows a [Stat] as a meter.
type Bar struct {
	Part  float64    // how full it is, from 0 to 1
	Color color.RGBA // or zero for the theme's accent
}

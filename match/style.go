package match

import (
	"cmp"
	"image"
	"image/color"
)

// A Style gives a game's page, dialogs and buttons colours of its own. Any field may be
// left zero: the rest of a readable theme is derived from those that are set. A theme
// that the player chose comes first.
type Style struct {
	Background color.RGBA
	Bottom     color.RGBA // if set, the background fades to it from top to bottom
	// Picture lies over the background. One of up to 128 pixels a side is
	// repeated, and a larger one is scaled to cover the page.
	Picture *image.NRGBA
	// Scenery is a painted view that takes the place of the background, where a renderer can paint one.
	Scenery Scenery
	Ink     color.RGBA // text
	Accent  color.RGBA // the title, the cursor and the chosen button
	Frame   color.RGBA // the tray or the board's edge, buttons and stats
}

// Style returns the style of the game's level: the game's own, but for the parts that the level sets.
func (g *Game) Style() Style {
	game, s := g.info.Style, g.LevelInfo().Style
	if s.Background.A == 0 && s.Picture == nil && s.Scenery == "" {
		s.Background, s.Bottom, s.Picture, s.Scenery = game.Background, game.Bottom, game.Picture, game.Scenery
	}
	s.Ink, s.Accent, s.Frame = cmp.Or(s.Ink, game.Ink), cmp.Or(s.Accent, game.Accent), cmp.Or(s.Frame, game.Frame)
	return s
}

// A Scenery is a view that is painted to fit a page of any size.
type Scenery string

// The sceneries.
const (
	Harbour Scenery = "harbour" // sails and a lighthouse at sunrise
	Reef    Scenery = "reef"    // under water
	Arctic  Scenery = "arctic"  // icebergs under the northern lights
	Desert  Scenery = "desert"  // dunes and pyramids at sunset
	Ruins   Scenery = "ruins"   // temples by moonlight
	Forest  Scenery = "forest"  // tall trees and fireflies
)

package look

import (
	"cmp"
	"image/color"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/scene"
)

// sceneryColors stand for each scenery where it is not painted, from top to bottom. They are dark, for gems to shine on.
var sceneryColors = map[match.Scenery][2]color.RGBA{
	match.Harbour: {RGB(0x14275C), RGB(0x34305E)},
	match.Reef:    {RGB(0x0A4C68), RGB(0x0A2858)},
	match.Arctic:  {RGB(0x08183C), RGB(0x14445C)},
	match.Desert:  {RGB(0x341438), RGB(0x642C24)},
	match.Ruins:   {RGB(0x181040), RGB(0x40286C)},
	match.Forest:  {RGB(0x164430), RGB(0x08241C)},
}

// withSceneryColors gives a style with a scenery the background and the gilt frame that it lacks.
func withSceneryColors(style match.Style) match.Style {
	colors, scenic := sceneryColors[style.Scenery]
	if !scenic {
		style.Scenery = ""
		return style
	}
	if style.Background.A == 0 {
		style.Background, style.Bottom = colors[0], colors[1]
	}
	style.Accent, style.Frame = cmp.Or(style.Accent, dark.Accent), cmp.Or(style.Frame, RGB(0xD5A548))
	return style
}

// HasSceneryColors reports whether a backdrop's colours are those of its scenery, and not a game's own.
func HasSceneryColors(b scene.Backdrop) bool {
	return sceneryColors[b.Scenery] == [2]color.RGBA{b.Top, b.Bottom}
}

// setBeforeScenery keeps the frame's colour to the board's edge, so that all else stays quiet before a view.
func setBeforeScenery(t *scene.Theme, scenery match.Scenery) {
	t.Backdrop.Scenery, t.Backdrop.Busy = scenery, true
	t.Button, t.OnButton = apart(t.Card, 0.1), t.Text
	if t.Dark {
		t.Well = readable(t.Page, black, 14, white)
		t.Tray = blend(t.Well, black, 0.45)
	}
}

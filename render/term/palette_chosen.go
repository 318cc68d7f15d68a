package term

import (
	"image/color"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/look"
)

// This file has the colours that are chosen for each depth, where the nearest ones would be a wash of grey.

// basicColors are roughly what terminals make of their first eight colours.
var basicColors = [...]color.RGBA{
	black, rgb(0xE03030), rgb(0x20C040), rgb(0xF0D020), rgb(0x3070F0), rgb(0xD040E0), rgb(0x20C8D0), white,
}

// sixteenColors are xterm's: eight dim ones, then eight bright ones.
var sixteenColors = [...]color.RGBA{
	black, rgb(0xCD0000), rgb(0x00CD00), rgb(0xCDCD00), rgb(0x0000EE), rgb(0xCD00CD), rgb(0x00CDCD), rgb(0xE5E5E5),
	rgb(0x7F7F7F), rgb(0xFF0000), rgb(0x00FF00), rgb(0xFFFF00), rgb(0x5C5CFF), rgb(0xFF00FF), rgb(0x00FFFF), white,
}

var powers256 = look.Powers{
	{0xEEEEEE, 0x585858}, {0xFFD7AF, 0x875F00}, {0xFFAF5F, 0x5F0000}, {0xFF5F00, 0xFFFFFF}, {0xD70000, 0xFFFFFF},
	{0xD70087, 0xFFFFFF}, {0x875FFF, 0xFFFFFF}, {0x0087FF, 0xFFFFFF}, {0x008787, 0xFFFFFF}, {0x5FD75F, 0x005F00},
	{0xFFD700, 0x5F0000},
	{0x5F00AF, 0xFFD75F}, {0x0000AF, 0xFFD75F}, {0x005F5F, 0xFFD75F}, {0x87005F, 0xFFD75F}, {0x005F00, 0xFFD75F}, {0x870000, 0xFFD75F},
}

// The faces of the powers of two in few colours, by their numbers in the terminal. They repeat.
var (
	powers16      = []int{15, 3, 2, 9, 1, 5, 13, 12, 6, 10, 11, 4, 14}
	powers8       = []int{7, 3, 2, 6, 4, 1, 5, 4, 6, 2, 3, 1, 5}
	starkPowers16 = []int{15, 3, 6, 2, 7, 3, 4, 14, 10, 7, 11}
	starkPowers8  = []int{7, 6, 3, 2} // no others reach the contrast
)

// power returns the colours of a power of two.
func (p *palette) power(rank int) (face, ink color.RGBA) {
	switch {
	case p.shades() && p.stark:
		return look.StarkPowers.At(rank)
	case p.depth == colors256:
		return powers256.At(rank)
	case p.colors == nil:
		return look.VividPowers.At(rank)
	}
	usual, stark := powers8, starkPowers8
	if p.depth == colors16 {
		usual, stark = powers16, starkPowers16
	}
	if p.stark {
		usual = stark
	}
	face = p.colors[usual[rank%len(usual)]].color
	return face, p.inkOn(face)
}

// A surround is the colours around the tiles.
type surround struct{ tray, well, wall, button, card uint32 }

// The window's light tray is too pale for a terminal, where a tile has no shadow to lift it.
var (
	autoSurrounds = map[depth]surround{
		trueColor: {tray: 0x26221F, well: 0x3A3430, wall: 0x776B60, button: 0x453E39, card: 0x2E2926},
		colors256: {tray: 0x262626, well: 0x3A3A3A, wall: 0x767676, button: 0x444444, card: 0x303030},
	}
	lightSurrounds = map[depth]surround{
		trueColor: {tray: 0x8F7F70, well: 0xA69789, wall: 0x574D44, button: 0x806B57, card: 0xFFFDF7},
		colors256: {tray: 0x808080, well: 0x9E9E9E, wall: 0x4E4E4E, button: 0x626262, card: 0xEEEEEE},
	}
	darkSurround256 = surround{tray: 0x262626, well: 0x3A3A3A, wall: 0x080808, button: 0x444444, card: 0x303030}
)

var lightTheme, darkTheme = look.ThemeFor("light", match.Tray), look.ThemeFor("dark", match.Tray)

// chosen returns a theme with the terminal's own choice of colours, unless they are a game's.
func (p *palette) chosen(t render.Theme) render.Theme {
	var s surround
	switch usualWells := t.Well == lightTheme.Well; {
	case t.Name == lightTheme.Name && usualWells && t.Auto:
		s = autoSurrounds[p.depth]
		t.Dark, t.Text, t.Dim, t.Accent = true, rgb(0xF5EEE1), rgb(0xB8B0A6), rgb(0xFFD75F)
	case t.Name == lightTheme.Name && usualWells:
		s = lightSurrounds[p.depth]
	case t.Name == darkTheme.Name && t.Well == darkTheme.Well && p.depth == colors256:
		s = darkSurround256
	case p.stark && p.depth == colors256:
		t.Button = rgb(0x0000AF) // the nearest is purple
		return t
	default:
		return t
	}
	if t.Wall == lightTheme.Wall || t.Wall == darkTheme.Wall {
		t.Wall = rgb(s.wall)
	}
	t.Tray, t.Well, t.Button, t.Card = rgb(s.tray), rgb(s.well), rgb(s.button), rgb(s.card)
	return t
}

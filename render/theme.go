package render

import (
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

	Page      color.RGBA // behind everything
	Text, Dim color.RGBA // on Page and on Card
	Accent    color.RGBA // keys, marks and titles, on Page and on Card
	Card      color.RGBA // dialogs

	Button, OnButton color.RGBA // buttons and stats, and their text

	Tray, Well color.RGBA    // a [match.Tray] and its empty cells
	Chequer    [2]color.RGBA // the two squares of a [match.Chequer]
	Wall       color.RGBA
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xFF}
}

var light = Theme{
	Name: "light",
	Page: rgb(0xFAF8EF), Text: rgb(0x5C534A), Dim: rgb(0x776E65), Accent: rgb(0xB8481B), Card: rgb(0xFFFDF7),
	Button: rgb(0x806B57), OnButton: rgb(0xFFFFFF),
	Tray: rgb(0xBBADA0), Well: rgb(0xCDC1B4),
	Chequer: [2]color.RGBA{rgb(0x4A4560), rgb(0x565070)}, Wall: rgb(0x6F6459),
}

var dark = Theme{
	Name: "dark", Dark: true,
	Page: rgb(0x12132A), Text: rgb(0xF0EEFA), Dim: rgb(0xA9A7C9), Accent: rgb(0xFFCF5A), Card: rgb(0x22234A),
	Button: rgb(0x3D3E7C), OnButton: rgb(0xFFFFFF),
	Tray: rgb(0x282A4C), Well: rgb(0x373A60),
	Chequer: [2]color.RGBA{rgb(0x1B1D3E), rgb(0x2B2E58)}, Wall: rgb(0x0C0D1D),
}

var highContrast = Theme{
	Name: "high-contrast", Dark: true, Plain: true,
	Page: rgb(0x000000), Text: rgb(0xFFFFFF), Dim: rgb(0xE0E0E0), Accent: rgb(0xFFE600), Card: rgb(0x101010),
	Button: rgb(0x1730A8), OnButton: rgb(0xFFFFFF),
	Tray: rgb(0x8C8C8C), Well: rgb(0x000000),
	Chequer: [2]color.RGBA{rgb(0x000000), rgb(0x1A1A1A)}, Wall: rgb(0x5A5A5A),
}

var themes = []Theme{light, dark, highContrast}

// autoTheme leaves the choice to the game: light for a tray, and dark for a chequer.
const autoTheme = "auto"

// ThemeNames returns what [Settings.Theme] can be.
func ThemeNames() []string {
	names := []string{autoTheme}
	for _, theme := range themes {
		names = append(names, theme.Name)
	}
	return names
}

// themeFor returns the theme of a name or, for auto, the one that suits a field.
func themeFor(name string, field match.Field) Theme {
	for _, theme := range themes {
		if theme.Name == name {
			return theme
		}
	}
	theme := light
	if field == match.Chequer {
		theme = dark
	}
	theme.Auto = true
	return theme
}

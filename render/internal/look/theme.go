package look

import (
	"image/color"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/scene"
)

// RGB returns the opaque colour that is written as 0xRRGGBB.
func RGB(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xFF}
}

var light = scene.Theme{
	Name: "light",
	Page: RGB(0xFAF8EF), Text: RGB(0x5C534A), Dim: RGB(0x776E65), Accent: RGB(0xB8481B), Card: RGB(0xFFFDF7),
	Button: RGB(0x806B57), OnButton: RGB(0xFFFFFF),
	Tray: RGB(0xBBADA0), Well: RGB(0xCDC1B4),
	Chequer: [2]color.RGBA{RGB(0x4A4560), RGB(0x565070)}, Wall: RGB(0x6F6459),
}

var dark = scene.Theme{
	Name: "dark", Dark: true,
	Page: RGB(0x12132A), Text: RGB(0xF0EEFA), Dim: RGB(0xA9A7C9), Accent: RGB(0xFFCF5A), Card: RGB(0x22234A),
	Button: RGB(0x3D3E7C), OnButton: RGB(0xFFFFFF),
	Tray: RGB(0x282A4C), Well: RGB(0x373A60),
	Chequer: [2]color.RGBA{RGB(0x1B1D3E), RGB(0x2B2E58)}, Wall: RGB(0x0C0D1D),
}

var highContrast = scene.Theme{
	Name: "high-contrast", Dark: true, Plain: true,
	Page: RGB(0x000000), Text: RGB(0xFFFFFF), Dim: RGB(0xE0E0E0), Accent: RGB(0xFFE600), Card: RGB(0x101010),
	Button: RGB(0x1730A8), OnButton: RGB(0xFFFFFF),
	Tray: RGB(0x8C8C8C), Well: RGB(0x000000),
	Chequer: [2]color.RGBA{RGB(0x000000), RGB(0x1A1A1A)}, Wall: RGB(0x5A5A5A),
}

var themes = []scene.Theme{light, dark, highContrast}

// AutoTheme leaves the choice to the game: light for a tray, and dark for a chequer.
const AutoTheme = "auto"

// ThemeNames returns the themes that a player can choose.
func ThemeNames() []string {
	names := []string{AutoTheme}
	for _, theme := range themes {
		names = append(names, theme.Name)
	}
	return names
}

// ThemeFor returns the theme of a name or, for auto, the one that suits a field.
func ThemeFor(name string, field match.Field) scene.Theme {
	theme := light
	if field == match.Chequer || field == match.Flat {
		theme = dark
	}
	theme.Auto = true
	if i := slices.IndexFunc(themes, func(t scene.Theme) bool { return t.Name == name }); i >= 0 {
		theme = themes[i]
	}
	if field == match.Flat {
		theme.Chequer = [2]color.RGBA{theme.Well, theme.Well}
	}
	return theme
}

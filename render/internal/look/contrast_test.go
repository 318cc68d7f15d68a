package look

import (
	"image/color"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/scene"
)

func TestThemesHaveTextThatCanBeRead(t *testing.T) {
	for _, theme := range themes {
		least := 4.5 // WCAG's level AA
		if theme == highContrast {
			least = 7 // AAA
		}
		pairs := map[string][2]color.RGBA{
			"text on the page": {theme.Text, theme.Page}, "text on a card": {theme.Text, theme.Card},
			"dim on the page": {theme.Dim, theme.Page}, "dim on a card": {theme.Dim, theme.Card},
			"accent on the page": {theme.Accent, theme.Page}, "accent on a card": {theme.Accent, theme.Card},
			"a button": {theme.OnButton, theme.Button},
		}
		if theme.Dark {
			pairs["a button's key"] = [2]color.RGBA{theme.Accent, theme.Button}
		}
		for name, pair := range pairs {
			if got := Contrast(pair[0], pair[1]); got < least {
				t.Errorf("%s: %s has contrast %.2f, want %v", theme.Name, name, got, least)
			}
		}
	}
}

// The game's own theme keeps the classic tiles, up to 2048, in their famous and fainter colours.
func TestNumbersCanBeReadInEveryTheme(t *testing.T) {
	var numbers []int
	for i := range 40 {
		numbers = append(numbers, i+1, 2<<i)
	}
	for _, name := range ThemeNames() {
		for _, n := range numbers {
			got, classic := shownIn(name, numberLook(n)), name == AutoTheme && n > 1 && n <= 2048 && n&(n-1) == 0
			if classic && got != numberLook(n) {
				t.Errorf("%d has lost its classic colours", n)
			}
			if ratio := Contrast(got.Ink, got.Color); !classic && ratio < leastIn(name) {
				t.Errorf("in %s, %d has contrast %.2f", name, n, ratio)
			}
		}
	}
}

func TestAnyLabelCanBeReadInAChosenTheme(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom(ThemeNames()[1:]).Draw(t, "theme")
		own := match.Look{Shape: match.Disc, Label: "A", Color: RGB(rapid.Uint32().Draw(t, "face")), Ink: RGB(rapid.Uint32().Draw(t, "ink"))}
		got := shownIn(name, own)
		if ratio := Contrast(got.Ink, got.Color); ratio < leastIn(name) {
			t.Errorf("the contrast is %.2f", ratio)
		}
		if Contrast(own.Ink, own.Color) >= leastIn(name) && got != own {
			t.Errorf("a label that was clear has become %v", got)
		}
	})
}

func TestContrastIsThatOfWCAG(t *testing.T) {
	for hex, want := range map[uint32]float64{0x000000: 21, 0x767676: 4.54, 0x0000FF: 8.59, 0xFF0000: 4} {
		if got := Contrast(RGB(hex), white); math.Abs(got-want) > 0.01 {
			t.Errorf("%06X on white has %.3f, want %v", hex, got, want)
		}
	}
}

func leastIn(theme string) float64 {
	if theme == "high-contrast" {
		return 7
	}
	return 3
}

// shownIn returns a look as a renderer gets it in some theme.
func shownIn(theme string, l match.Look) match.Look {
	s := scene.Scene{Theme: ThemeFor(theme, match.Tray), Boards: []scene.Board{{Sprites: []scene.Sprite{{Look: l}}}}}
	ClearLabels(&s)
	return s.Boards[0].Sprites[0].Look
}

package look

import (
	"image/color"
	"testing"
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
			if got := contrast(pair[0], pair[1]); got < least {
				t.Errorf("%s: %s has contrast %.2f, want %v", theme.Name, name, got, least)
			}
		}
	}
}

// The classic tiles, up to 2048, keep their famous and fainter colours.
func TestOtherNumbersCanBeRead(t *testing.T) {
	const leastForLargeText = 3
	var numbers []int
	for i := range 40 {
		numbers = append(numbers, i+1, 4096<<i)
	}
	for _, n := range numbers {
		look, classic := numberLook(n), n > 1 && n <= 2048 && n&(n-1) == 0
		if got := contrast(look.Ink, look.Color); !classic && got < leastForLargeText {
			t.Fatalf("%d has contrast %.2f", n, got)
		}
	}
}

package look

import (
	"image"
	"image/color"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match"
)

var anyColor = rapid.Custom(func(t *rapid.T) color.RGBA {
	c := color.NRGBA{rapid.Byte().Draw(t, "r"), rapid.Byte().Draw(t, "g"), rapid.Byte().Draw(t, "b"), 0xFF}
	c.A = rapid.SampledFrom([]uint8{0xFF, 0xFF, 0xFF, 0x80, 1, 0}).Draw(t, "a")
	return color.RGBAModel.Convert(c).(color.RGBA)
})

var anyStyle = rapid.Custom(func(t *rapid.T) match.Style {
	s := match.Style{
		Background: anyColor.Draw(t, "background"), Bottom: anyColor.Draw(t, "bottom"),
		Ink: anyColor.Draw(t, "ink"), Accent: anyColor.Draw(t, "accent"), Frame: anyColor.Draw(t, "frame"),
	}
	if rapid.IntRange(0, 4).Draw(t, "pictured") == 4 {
		s.Picture = image.NewNRGBA(image.Rect(0, 0, 1, 1))
		s.Picture.Set(0, 0, anyColor.Draw(t, "picture"))
	}
	return s
}).Filter(func(s match.Style) bool { return s != match.Style{} })

var anyField = rapid.SampledFrom([]match.Field{match.Tray, match.Chequer, match.Flat})

func TestAnyStyleGivesTextThatCanBeRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		style := anyStyle.Draw(t, "style")
		theme := GameTheme(AutoTheme, anyField.Draw(t, "field"), style, match.Look{}, [2]match.Look{})
		surfaces := map[string]color.RGBA{"the page": theme.Page, "a card": theme.Card}
		if !theme.Backdrop.Busy {
			surfaces["the top"], surfaces["the bottom"] = theme.Backdrop.Top, theme.Backdrop.Bottom
		}
		for on, surface := range surfaces {
			for name, ink := range map[string]color.RGBA{"text": theme.Text, "dim": theme.Dim, "accent": theme.Accent} {
				if got := Contrast(ink, surface); got < 4.5 || ink.A != 0xFF || surface.A != 0xFF {
					t.Errorf("%s %v on %s %v has contrast %.2f", name, ink, on, surface, got)
				}
			}
		}
		if got := Contrast(theme.OnButton, theme.Button); got < 4.5 {
			t.Errorf("a button's label has contrast %.2f", got)
		}
		if got := Contrast(theme.Button, theme.Card); got < 1.15 {
			t.Errorf("a button has contrast %.2f with a card", got)
		}
		if got := Contrast(theme.Wall, theme.Well); got < 1.25 {
			t.Errorf("a wall %v has contrast %.2f with an empty cell %v", theme.Wall, got, theme.Well)
		}
		if style.Background.A == 0xFF && theme.Backdrop.Top != style.Background {
			t.Errorf("the background became %v", theme.Backdrop.Top)
		}
	})
}

func TestColoursThatCanBeReadStayAsGiven(t *testing.T) {
	style := match.Style{Background: RGB(0x102030), Ink: RGB(0xF0E8D0), Accent: RGB(0xFFB000), Frame: RGB(0x704020)}
	theme := GameTheme(AutoTheme, match.Tray, style, match.Look{}, [2]match.Look{})
	got := match.Style{Background: theme.Page, Ink: theme.Text, Accent: theme.Accent, Frame: theme.Tray}
	if got != style || theme.Button != style.Frame {
		t.Errorf("got %v with buttons of %v, want %v", got, theme.Button, style)
	}
}

func TestThePlayersThemeComesBeforeAnyStyle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name, field := rapid.SampledFrom(ThemeNames()[1:]).Draw(t, "name"), anyField.Draw(t, "field")
		own := match.Look{Shape: match.Block, Color: anyColor.Draw(t, "ground")}
		if got := GameTheme(name, field, anyStyle.Draw(t, "style"), own, [2]match.Look{own, own}); got != ThemeFor(name, field) {
			t.Errorf("got %+v", got)
		}
	})
}

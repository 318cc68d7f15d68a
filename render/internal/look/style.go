package look

import (
	"cmp"
	"image/color"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/scene"
)

// Ratios of contrast.
const (
	legible = 4.5 // for text, by WCAG's level AA
	// A surface this far from white or black leaves room for legible text in colour.
	roomy = 7
)

// GameTheme returns the theme of a name or, for auto, the one that follows from a game's
// style and from the complete looks of its walls and ground.
func GameTheme(name string, field match.Field, style match.Style, wall match.Look, ground [2]match.Look) scene.Theme {
	t := ThemeFor(name, field)
	if !t.Auto {
		return t
	}
	if style = withSceneryColors(style); style != (match.Style{}) {
		t = styledPage(style, t.Page)
		t.Tray = over(style.Frame, apart(middleOf(t.Backdrop), 0.1))
		t.Well = blend(t.Tray, middleOf(t.Backdrop), 0.4)
		if Contrast(t.Well, t.Tray) < 1.15 {
			t.Well = apart(t.Tray, 0.06)
		}
		if field == match.Chequer { // gems shine on a dark ground
			t.Well = readable(blend(t.Tray, t.Page, 0.88), black, 10, white)
		}
		if t.Frame = style.Frame; field != match.Flat {
			t.Frame = cmp.Or(t.Frame, t.Tray)
		}
		if style.Scenery != "" {
			setBeforeScenery(&t, style.Scenery)
		}
	} else if wall == (match.Look{}) && ground[0] == (match.Look{}) {
		return t
	}
	if t.Styled || ground[0].Fills() {
		paintGround(&t, field, ground)
	}
	if wall.Fills() {
		t.Wall = over(colorOf(wall), cmp.Or(middleOf(t.Backdrop), t.Page))
	}
	return t
}

// WithBoard returns a theme for the page around a board that has another theme. It is
// unchanged unless that board has colours of its own.
func WithBoard(page, board scene.Theme) scene.Theme {
	if board != ThemeFor(AutoTheme, match.Tray) {
		page.Tray, page.Well, page.Chequer, page.Wall, page.Frame = board.Tray, board.Well, board.Chequer, board.Wall, board.Frame
	}
	return page
}

func colorOf(l match.Look) color.RGBA { return cmp.Or(meanOf(l.Picture), l.Color) }

// paintGround gives a theme the colours of empty cells, and walls that stand out from them.
func paintGround(t *scene.Theme, field match.Field, ground [2]match.Look) {
	under := cmp.Or(middleOf(t.Backdrop), t.Page)
	if field == match.Tray {
		under = t.Tray
	}
	for i, l := range ground {
		if t.Chequer[i] = t.Well; l.Fills() {
			t.Chequer[i] = over(colorOf(l), under)
		}
	}
	t.Well, t.Wall = t.Chequer[0], apart(t.Chequer[0], 0.2)
	if field == match.Chequer && t.Chequer[0] == t.Chequer[1] {
		t.Chequer[1] = apart(t.Well, 0.045)
	}
	if field == match.Tray && !t.Styled {
		t.Tray = apart(t.Well, 0.08)
	}
}

// middleOf returns the one colour that best stands for a backdrop, or zero if there is none.
func middleOf(b scene.Backdrop) color.RGBA {
	if b.Top.A == 0 {
		return color.RGBA{}
	}
	return blend(b.Top, b.Bottom, 0.5)
}

func backdropOf(style match.Style, usual color.RGBA) scene.Backdrop {
	if style.Ink.A == 0xFF { // which has to be read on it
		if usual = RGB(0xF6F5F1); luminance(style.Ink) > 0.2 {
			usual = RGB(0x16171B)
		}
	} else if usual == dark.Page {
		usual = RGB(0x16171B)
	}
	usual = blend(usual, over(cmp.Or(style.Frame, style.Accent), usual), 0.08)
	usual = cmp.Or(meanOf(style.Picture), usual)
	return scene.Backdrop{Top: over(style.Background, usual), Bottom: over(cmp.Or(style.Bottom, style.Background), usual), Picture: style.Picture}
}

// styledPage derives the colours of all but the board. The backdrop stays as the author
// gave it, and other colours change only as far as they must to be read.
func styledPage(style match.Style, usual color.RGBA) scene.Theme {
	t := scene.Theme{Name: "styled", Styled: true, Backdrop: backdropOf(style, usual)}
	middle := middleOf(t.Backdrop)
	t.Dark = luminance(middle) < 0.25
	if ink := over(style.Ink, middle); Contrast(ink, middle) >= 1.5 {
		t.Dark = luminance(ink) > luminance(middle)
	}
	front, back := black, white // the ways to more contrast, for text and for what it is on
	if t.Dark {
		front, back = white, black
	}

	if t.Page = middle; Contrast(middle, front) < roomy {
		t.Page = readable(middle, back, 11, front)
	}
	if t.Card = blend(t.Page, white, 0.6); t.Dark {
		t.Card = blend(t.Page, white, 0.05)
	}
	t.Card = readable(t.Card, back, 11, front)
	surfaces := []color.RGBA{t.Page, t.Card}
	t.Backdrop.Busy = style.Picture != nil || min(Contrast(t.Backdrop.Top, front), Contrast(t.Backdrop.Bottom, front), Contrast(middle, front)) < roomy
	if !t.Backdrop.Busy {
		surfaces = append(surfaces, t.Backdrop.Top, t.Backdrop.Bottom)
	}

	t.Text = readable(over(style.Ink, blend(front, middle, 0.16)), front, legible, surfaces...)
	t.Dim = readable(blend(t.Text, t.Page, 0.28), front, legible, surfaces...)
	if t.Accent = over(style.Frame, t.Page); style.Accent.A > 1 || Contrast(t.Accent, t.Page) < 2.5 {
		t.Accent = over(style.Accent, t.Text) // a frame that is nearly legible stands in for an accent
	}
	t.Accent = readable(t.Accent, front, legible, surfaces...)

	plain := lighter(t.Page, -0.12)
	if t.Dark {
		plain = lighter(t.Card, 0.08)
	}
	// A button shows on the page and on a card, even if the frame is of their colour.
	if t.Button = over(style.Frame, plain); min(Contrast(t.Button, t.Card), Contrast(t.Button, middle)) < 1.15 {
		t.Button = readable(t.Button, front, 1.3, t.Card, t.Page)
	}
	if t.OnButton = readable(t.Text, front, legible, t.Button); Contrast(t.OnButton, t.Button) < legible {
		t.OnButton = readable(t.Card, back, legible, t.Button)
	}
	return t
}

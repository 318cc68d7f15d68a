package term

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/lucasb-eyer/go-colorful"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/look"
)

// A depth is how many colours a terminal has.
type depth int

const (
	noColor   depth = 0
	colors8   depth = 8
	colors16  depth = 16
	colors256 depth = 256
	trueColor depth = 1 << 24
)

func depthOf(colors int) depth {
	for _, d := range []depth{trueColor, colors256, colors16, colors8} {
		if colors >= int(d) {
			return d
		}
	}
	return noColor
}

// A palette fits colours to a terminal. The nearest colour would give many tiles
// the same one, so each colour of a tile claims one of the terminal's for itself.
type palette struct {
	depth   depth
	colors  []terminalColor // none with true colour or no colour
	stark   bool            // whether the theme is high-contrast
	nearest map[color.RGBA]*terminalColor
	claims  map[color.RGBA]color.RGBA
}

type terminalColor struct {
	code    tcell.Color
	color   color.RGBA
	lab     [3]float64
	claimed int // the number of its latest claim, or 0
}

func labOf(c color.RGBA) [3]float64 {
	l, a, b := colorful.Color{R: float64(c.R) / 255, G: float64(c.G) / 255, B: float64(c.B) / 255}.Lab()
	return [3]float64{l, a, b}
}

func newPalette(d depth) *palette {
	p := &palette{depth: d, nearest: map[color.RGBA]*terminalColor{}, claims: map[color.RGBA]color.RGBA{}}
	add := func(index int, c color.RGBA) {
		p.colors = append(p.colors, terminalColor{code: tcell.PaletteColor(index), color: c, lab: labOf(c)})
	}
	switch d {
	case colors8:
		for i, c := range basicColors {
			add(i, c)
		}
		p.colors[0].claimed = math.MaxInt // black is the field's
	case colors16:
		for i, c := range sixteenColors {
			add(i, c)
		}
		p.colors[0].claimed = math.MaxInt
	case colors256:
		for i := 16; i < 256; i++ { // the first sixteen differ from one terminal to the next
			add(i, rgb(uint32(tcell.PaletteColor(i).Hex())))
		}
	}
	return p
}

// shades reports whether there are colours enough for light, shadow and fading.
func (p *palette) shades() bool { return p.depth >= colors256 }

// closest returns the colour most like c among those claimed no later than some claim.
func (p *palette) closest(c color.RGBA, claim int) (best *terminalColor, distance float64) {
	lab, distance := labOf(c), math.Inf(1)
	for i := range p.colors {
		s := &p.colors[i]
		l, a, b := s.lab[0]-lab[0], s.lab[1]-lab[1], s.lab[2]-lab[2]
		if d := 4*l*l + a*a + b*b; d < distance && s.claimed <= claim {
			best, distance = s, d
		}
	}
	return best, distance
}

// code returns the terminal's colour for c.
func (p *palette) code(c color.RGBA) tcell.Color {
	switch {
	case c == unpainted || p.depth == noColor:
		return tcell.ColorDefault
	case p.depth == trueColor:
		return tcell.NewRGBColor(int32(c.R), int32(c.G), int32(c.B))
	}
	return p.colorFor(c).code
}

// shown returns the colour that the terminal shows for c.
func (p *palette) shown(c color.RGBA) color.RGBA {
	if p.colors == nil {
		return c
	}
	return p.colorFor(c).color
}

func (p *palette) colorFor(c color.RGBA) *terminalColor {
	s, ok := p.nearest[c]
	if !ok {
		if len(p.nearest) > 1<<14 { // fades make ever new colours
			clear(p.nearest)
		}
		s, _ = p.closest(c, math.MaxInt)
		p.nearest[c] = s
	}
	return s
}

// claim returns the colour that always stands for c: the closest that is free or,
// once none is, the one that was claimed longest ago.
func (p *palette) claim(c color.RGBA) color.RGBA {
	if p.colors == nil {
		return c
	}
	if _, ok := p.claims[c]; !ok {
		oldest := slices.MinFunc(p.colors, func(a, b terminalColor) int { return cmp.Compare(a.claimed, b.claimed) })
		s, _ := p.closest(c, oldest.claimed)
		p.claims[c] = s.color
		s.claimed = len(p.claims)
	}
	return p.claims[c]
}

// claimAll claims the new colours among sprites: in the order of their labels, so
// that neighbouring numbers differ, and otherwise the best matched first.
func (p *palette) claimAll(sprites []render.Sprite) {
	if p.colors == nil {
		return
	}
	var looks []match.Look
	for _, s := range sprites {
		_, isPower := look.RankOf(s.Look)
		if _, ok := p.claims[s.Look.Color]; !ok && !isPower && !slices.Contains(looks, s.Look) {
			looks = append(looks, s.Look)
		}
	}
	slices.SortFunc(looks, func(a, b match.Look) int {
		_, fitA := p.closest(a.Color, math.MaxInt)
		_, fitB := p.closest(b.Color, math.MaxInt)
		return cmp.Or(cmp.Compare(len(a.Label), len(b.Label)), cmp.Compare(a.Label, b.Label), cmp.Compare(fitA, fitB))
	})
	for _, l := range looks {
		p.claim(l.Color)
	}
}

// inkOn returns a colour that can be read on c.
func (p *palette) inkOn(c color.RGBA) color.RGBA {
	switch {
	case brightness(c) < 135:
		return white
	case p.shades():
		return lit(c, -0.68)
	}
	return black
}

// cubeLevels are the values of a channel among 256 colours.
var cubeLevels = [...]uint8{0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF}

// lit returns c in more light or less, from -1 to 1. Among 256 colours the nearest is often of
// another hue, so there it takes whole steps on all channels, which keeps the hue.
func (p *palette) lit(c color.RGBA, light float64) color.RGBA {
	if c = p.shown(c); p.depth != colors256 || c.R == c.G && c.G == c.B {
		return lit(c, light)
	}
	steps := round(light * 4.5)
	channel := func(v uint8) uint8 {
		level := max(int(v)-0x37, 0) / 0x28
		return cubeLevels[min(max(level+steps, 0), len(cubeLevels)-1)]
	}
	return color.RGBA{channel(c.R), channel(c.G), channel(c.B), 0xFF}
}

// fade returns c drawn over a background with some opacity, as far as that can be shown.
func (p *palette) fade(background, c color.RGBA, alpha float64) color.RGBA {
	if !p.shades() {
		return c
	}
	return mix(background, c, alpha)
}

// textGround returns a colour for text to lie on. Among 256 colours the only dark tints are
// loud ones, so a grey stands for those.
func (p *palette) textGround(c color.RGBA) color.RGBA {
	if v := uint8(brightness(c)); p.depth == colors256 && v < 64 {
		return color.RGBA{v, v, v, 0xFF}
	}
	return c
}

// theme returns a theme in colours that the terminal has.
func (p *palette) theme(t render.Theme) render.Theme {
	if p.stark = look.IsStark(t); p.shades() {
		if t = p.chosen(t); t.Styled { // whose ground comes out best if it chooses first
			p.claim(t.Well)
			t.Page, t.Card = p.textGround(t.Page), p.textGround(t.Card)
		}
		if t.Backdrop.Scenery != "" { // only its colours are shown, or a skyline
			if t.Backdrop.Busy = false; !look.HasSceneryColors(t.Backdrop) {
				t.Backdrop.Scenery = ""
			} else if p.depth == colors256 {
				t.Backdrop.Top, t.Backdrop.Bottom = t.Page, t.Page
			}
		}
		t.Tray, t.Well, t.Wall = p.claim(t.Tray), p.claim(t.Well), p.claim(t.Wall)
		t.Chequer = [2]color.RGBA{p.claim(t.Chequer[0]), p.claim(t.Chequer[1])}
		return t
	}
	basic := render.Theme{
		Name: t.Name, Auto: t.Auto, Dark: true,
		Page: black, Text: white, Dim: white, Accent: basicColors[3], Card: black,
		Button: basicColors[4], OnButton: white,
		Tray: black, Well: black, Chequer: [2]color.RGBA{black, black}, Wall: black,
	}
	if p.depth == colors16 {
		basic.Accent, basic.Button = sixteenColors[11], sixteenColors[4]
	}
	if !t.Auto && !t.Dark {
		basic.Dark = false
		basic.Page, basic.Card, basic.Text, basic.Dim, basic.Accent = white, white, black, black, basicColors[1]
	}
	return basic
}

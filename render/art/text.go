package art

import (
	"image"
	"image/color"
	"math"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/puzzles/puzzles/render/internal/sysfont"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// One weight serves for everything, which keeps the program small.
var typeface = sync.OnceValue(func() *sfnt.Font {
	f, err := sfnt.Parse(gobold.TTF)
	if err != nil {
		panic(err)
	}
	return f
})

const (
	em        = 2048 << 6 // glyphs are loaded this large, and scaled from there
	capHeight = 0.723     // in ems
)

// A glyph is a letter's shape, in ems.
type glyph struct {
	outline sfnt.Segments
	advance float64
	missing bool // whether it is the box that stands for a letter which the font lacks
}

var glyphs sync.Map // from a rune to a *glyph

// HasGlyph reports whether the built-in font can draw a character. It has Latin, Greek and
// Cyrillic. Any other character is drawn in one of the system's fonts, if one has it.
func HasGlyph(r rune) bool {
	index, err := typeface().GlyphIndex(nil, r)
	return err == nil && index != 0
}

// asciiGlyphs spares the commonest letters, which every frame measures, the slower map.
var asciiGlyphs [utf8.RuneSelf]atomic.Pointer[glyph]

func glyphOf(r rune) *glyph {
	if r < 0 || r >= utf8.RuneSelf {
		return loadGlyph(r)
	}
	if asciiGlyphs[r].Load() == nil {
		asciiGlyphs[r].Store(loadGlyph(r))
	}
	return asciiGlyphs[r].Load()
}

func loadGlyph(r rune) *glyph {
	if g, ok := glyphs.Load(r); ok {
		return g.(*glyph)
	}
	index, _ := typeface().GlyphIndex(nil, r) // any error leaves index 0
	if index == 0 {
		return missingGlyph()
	}
	g := glyphAt(index)
	if r == '0' { // the font's own is slashed, for programmers
		g.outline = openZero(g.outline)
	}
	glyphs.Store(r, g)
	return g
}

var missingGlyph = sync.OnceValue(func() *glyph { return glyphAt(0) })

func glyphAt(index sfnt.GlyphIndex) *glyph {
	outline, _ := typeface().LoadGlyph(nil, index, em, nil)
	advance, _ := typeface().GlyphAdvance(nil, index, em, font.HintingNone)
	return &glyph{outline, float64(advance) / em, index == 0}
}

// openZero returns the outer contour of a zero, around a smaller copy as its hole.
func openZero(zero sfnt.Segments) sfnt.Segments {
	var outer sfnt.Segments
	for start, i := 0, 1; i <= len(zero); i++ {
		if i == len(zero) || zero[i].Op == sfnt.SegmentOpMoveTo {
			if contour := zero[start:i:i]; outer.Bounds().In(contour.Bounds()) {
				outer = contour
			}
			start = i
		}
	}
	mid := outer.Bounds().Min.Add(outer.Bounds().Max).Div(fixed.I(2))
	for _, s := range outer {
		for i, p := range s.Args { // mirrored, so that it winds the other way
			s.Args[i] = fixed.Point26_6{X: mid.X - (p.X-mid.X)*42/100, Y: mid.Y + (p.Y-mid.Y)*72/100}
		}
		outer = append(outer, s)
	}
	return outer
}

// A text is one line of white letters, placed by its left end and the middle of its capitals.
type text struct {
	string
	size int // of an em, in pixels
}

func (t text) width() int { return int(math.Ceil(emsOf(t.string) * float64(t.size))) }

// within returns t, made smaller if it is wider than width.
func (t text) within(width int) text {
	if w := t.width(); w > width {
		t.size = max(t.size*width/max(w, 1), 1)
	}
	return t
}

// fitted returns t, made smaller down to some size and then cut short, so that it is no wider than width.
func (t text) fitted(width, least int) text {
	t.size = max(t.within(width).size, min(least, t.size))
	if t.width() <= width {
		return t
	}
	if head, rest := cutAt(t.string, float64(width)/float64(t.size)-glyphOf('…').advance); rest != "" {
		t.string = head + "…"
	}
	return t
}

// inTwoLines returns t on one line if it fits there at some size, or has only one word. Otherwise it breaks t
// at the space that leaves the lines most even, and fits those to width with letters of no less than least.
func (t text) inTwoLines(width, oneLine, least int) []text {
	if line := t.fitted(width, oneLine); line.string == t.string {
		return []text{line}
	}
	var best []text
	widest := func(lines []text) int { return max(lines[0].width(), lines[1].width()) }
	for i, r := range t.string {
		if r != ' ' {
			continue
		}
		if lines := []text{{t.string[:i], t.size}, {t.string[i+1:], t.size}}; best == nil || widest(lines) < widest(best) {
			best = lines
		}
	}
	if best == nil {
		return []text{t.fitted(width, least)}
	}
	size := max(min(best[0].within(width).size, best[1].within(width).size, t.size*85/100), least)
	return []text{text{best[0].string, size}.fitted(width, least), text{best[1].string, size}.fitted(width, least)}
}

// lineMiddle returns the middle of the i-th of some lines, of letters of some size, that stand in the middle of r.
func lineMiddle(r image.Rectangle, i, lines, size int) image.Point {
	return middle(r).Add(image.Pt(0, (2*i+1-lines)*size*6/10))
}

// wrap breaks t into one or more lines no wider than width.
func (t text) wrap(width int) (lines []text) {
	cut := func(s string) (head, rest string) { return cutAt(s, float64(width)/float64(t.size)) }
	for _, line := range widget.Wrap(t.string, cut) {
		lines = append(lines, text{line, t.size})
	}
	if lines == nil {
		return []text{{size: t.size}}
	}
	return lines
}

func (t text) paint() *image.RGBA { return t.layers().Letters }

// layers paints the letters and, if the text may have any, its emoji.
func (t text) layers() sysfont.Canvas {
	size, pad := float64(t.size), t.size/8+1
	area := image.Rect(-pad, -t.size*3/4-1, t.width()+pad, t.size*3/4+1)
	canvas, pen := sysfont.Canvas{Letters: image.NewRGBA(area)}, vector.NewRasterizer(area.Dx(), area.Dy())
	if needsSystemFont(t.string) {
		canvas.Emoji = image.NewRGBA(area)
	}
	left, baseline := 0.0, math.Round(size*capHeight/2)
	for run, system := range runsOf(t.string) {
		if system {
			canvas.Draw(run, left, baseline, size)
			left += sysfont.Width(run) * size
			continue
		}
		for _, r := range run {
			g := glyphOf(r)
			g.trace(pen, left-float64(area.Min.X), baseline-float64(area.Min.Y), size)
			left += g.advance * size
		}
	}
	pen.Draw(canvas.Letters, area, image.White, image.Point{})
	return canvas
}

// trace adds a glyph to a pen's path, from the left end of its baseline.
func (g *glyph) trace(pen *vector.Rasterizer, left, baseline, size float64) {
	for _, s := range g.outline {
		var x, y [3]float32
		for i, p := range s.Args {
			x[i], y[i] = float32(left+float64(p.X)/em*size), float32(baseline+float64(p.Y)/em*size)
		}
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
}

// outlined is text that reads on any ground, placed by its middle.
type outlined struct {
	text
	ink, edge color.RGBA
}

func (o outlined) paint() *image.RGBA { return o.reaching(max(float64(o.size)/13, 1)) }

// reaching paints the text with an edge that is some pixels thick.
func (o outlined) reaching(reach float64) *image.RGBA {
	letters := o.text.paint()
	at := image.Pt(-o.width()/2, 0)
	img := image.NewRGBA(letters.Rect.Add(at).Inset(-2 * round(reach)))
	edge := tinted(letters, o.edge)
	for i := range 16 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 8)
		overlay(img, edge, at.Add(image.Pt(round(reach*cos), round(reach*(1.2*sin+0.2)))), white)
	}
	overlay(img, letters, at, o.ink)
	o.addEmoji(img, at)
	return img
}

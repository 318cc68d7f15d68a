package art

import (
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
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

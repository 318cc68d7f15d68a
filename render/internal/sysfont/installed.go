//go:build !js

package sysfont

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// installed returns the system's fonts, or nil if it has none.
var installed = sync.OnceValue(func() *fontscan.FontMap {
	// The library insists on a folder for its index, which spares later runs the search.
	dir, err := os.UserCacheDir()
	if dir = filepath.Join(dir, "puzzles"); err != nil || os.MkdirAll(dir, 0o700) != nil {
		if dir, err = os.MkdirTemp("", "puzzles-fonts"); err != nil {
			return nil
		}
		defer func() { _ = os.RemoveAll(dir) }()
	}
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	if fonts.UseSystemFonts(dir) != nil {
		return nil
	}
	return fonts
})

var (
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
)

// em is the size that text is shaped at, and scaled from.
const em = 1024 << 6

// shape returns the glyphs of a text, in runs of one font from left to right, or nil if they cannot be drawn.
func shape(text string) (runs []shaping.Output) {
	fonts, runes := installed(), []rune(text)
	if fonts == nil || text == "" {
		return nil
	}
	query := fontscan.Query{Families: []string{fontscan.SansSerif}, Aspect: font.Aspect{Weight: font.WeightBold}}
	if IsEmoji(text) {
		query = fontscan.Query{Families: []string{"Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji", fontscan.Emoji}}
	}
	fonts.SetQuery(query)
	for _, run := range segmenter.Split(shaping.Input{Text: runes, RunEnd: len(runes), Size: em}, fonts) {
		if run.Face == nil { // its file has gone
			return nil
		}
		shaped := shaper.Shape(run)
		if slices.ContainsFunc(shaped.Glyphs, func(g shaping.Glyph) bool { return onlyInLayers(run.Face, g.GlyphID) }) {
			return nil
		}
		runs = append(runs, shaped)
	}
	if len(runs) > 0 && runs[0].Direction.Progression() == di.TowardTopLeft {
		slices.Reverse(runs)
	}
	return runs
}

// onlyInLayers reports whether a glyph is made of coloured layers, which are not drawn, and has no outline to stand in for them.
func onlyInLayers(face *font.Face, glyph font.GID) bool {
	if _, layered := face.GlyphDataColor(glyph); !layered {
		return false
	}
	outline, _ := face.GlyphDataOutline(glyph)
	return len(outline.Segments) == 0
}

func measure(text string) (ems float64) {
	for _, run := range shape(text) {
		ems += float64(run.Advance) / em
	}
	return ems
}

func (c Canvas) draw(text string, left, baseline, size float64) {
	area := c.Letters.Rect
	pen := vector.NewRasterizer(area.Dx(), area.Dy())
	pixels := func(length fixed.Int26_6) float64 { return float64(length) / em * size }
	for _, run := range shape(text) {
		for _, g := range run.Glyphs {
			x, y := left+pixels(g.XOffset), baseline-pixels(g.YOffset)
			if picture := pictureOf(run.Face, g.GlyphID); picture != nil {
				corner := roundPoint(x+pixels(g.XBearing), y-pixels(g.YBearing))
				to := image.Rectangle{corner, corner.Add(roundPoint(pixels(g.Width), -pixels(g.Height)))}
				draw.CatmullRom.Scale(c.Emoji, to, picture, picture.Bounds(), draw.Over, nil)
			} else if outline, ok := run.Face.GlyphDataOutline(g.GlyphID); ok {
				trace(pen, outline, float32(x)-float32(area.Min.X), float32(y)-float32(area.Min.Y), float32(size)/float32(run.Face.Upem()))
			}
			left += pixels(g.Advance)
		}
	}
	pen.Draw(c.Letters, area, image.White, image.Point{})
}

func roundPoint(x, y float64) image.Point { return image.Pt(int(math.Round(x)), int(math.Round(y))) }

// pictureOf returns a glyph that the font holds as a picture, or nil.
func pictureOf(face *font.Face, glyph font.GID) image.Image {
	bitmap, ok := face.GlyphDataBitmap(glyph)
	if !ok || bitmap.Format != font.PNG {
		return nil
	}
	picture, err := png.Decode(bytes.NewReader(bitmap.Data))
	if err != nil {
		return nil
	}
	return picture
}

// trace adds an outline to a pen's path, with its origin at a place.
func trace(pen *vector.Rasterizer, outline font.GlyphOutline, left, baseline, scale float32) {
	for _, s := range outline.Segments {
		var x, y [3]float32
		for i, p := range s.Args {
			x[i], y[i] = left+p.X*scale, baseline-p.Y*scale
		}
		switch s.Op {
		case opentype.SegmentOpMoveTo:
			pen.ClosePath()
			pen.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	pen.ClosePath()
}

package art

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"

	"github.com/puzzles/puzzles/render/internal/sysfont"
	"github.com/puzzles/puzzles/render/internal/widget"
)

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

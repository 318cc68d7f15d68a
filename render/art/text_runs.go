package art

import (
	"image"
	"image/color"
	"iter"
	"sort"
	"strings"

	"github.com/puzzles/puzzles/render/internal/sysfont"
)

// needsSystemFont reports whether a text has a character that the built-in font lacks.
func needsSystemFont(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return glyphOf(r).missing })
}

// runsOf parts a text into runs for the built-in font and runs for the system's, of which
// it says true. An emoji is a run of its own. A space between the system's words stays
// with them, since they may read from right to left.
func runsOf(s string) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		for s != "" {
			first := sysfont.FirstCharacter(s)
			system, end := needsSystemFont(first), len(first)
			for end < len(s) && !sysfont.IsEmoji(first) {
				rest := strings.TrimLeft(s[end:], " ")
				next := sysfont.FirstCharacter(rest)
				if needsSystemFont(next) != system || sysfont.IsEmoji(next) {
					break
				}
				end = len(s) - len(rest) + len(next)
			}
			if !yield(s[:end], system && sysfont.Width(s[:end]) > 0) {
				return
			}
			s = s[end:]
		}
	}
}

// emsOf returns the width of a text.
func emsOf(s string) float64 {
	ems, complete := builtInEms(s)
	if complete {
		return ems
	}
	return mixedEms(s)
}

// builtInEms returns the width of a text in the built-in font, and whether that has all of it.
func builtInEms(s string) (ems float64, complete bool) {
	complete = true
	for _, r := range s {
		g := glyphOf(r)
		ems, complete = ems+g.advance, complete && !g.missing
	}
	return ems, complete
}

func mixedEms(s string) (ems float64) {
	for run, system := range runsOf(s) {
		width, _ := builtInEms(run)
		if system {
			width = sysfont.Width(run)
		}
		ems += width
	}
	return ems
}

// cutAt splits a text after as many whole characters as fit in some ems.
func cutAt(s string, ems float64) (head, rest string) {
	if !needsSystemFont(s) {
		for i, r := range s {
			if ems -= glyphOf(r).advance; ems < 0 {
				return s[:i], s[i:]
			}
		}
		return s, ""
	}
	ends := []int{0}
	for end := 0; end < len(s); {
		end += len(sysfont.FirstCharacter(s[end:]))
		ends = append(ends, end)
	}
	end := ends[sort.Search(len(ends)-1, func(i int) bool { return emsOf(s[:ends[i+1]]) > ems })]
	return s[:end], s[end:]
}

// emojiOf is what a text has in colours of its own, placed like the text.
type emojiOf struct{ text }

func (e emojiOf) paint() *image.RGBA { return e.layers().Emoji }

// addEmoji lays the emoji of a text over its letters in img, which begin at a place.
func (t text) addEmoji(img *image.RGBA, left image.Point) {
	if needsSystemFont(t.string) {
		overlay(img, emojiOf{t}.paint(), left, white)
	}
}

// write draws t from its left end.
func (f *frame) write(t text, left image.Point, ink color.RGBA) {
	if f.stamp(t, vec(left), 1, ink); needsSystemFont(t.string) {
		f.stamp(emojiOf{t}, vec(left), 1, color.RGBA{ink.A, ink.A, ink.A, ink.A})
	}
}

// writeAround draws t around its middle.
func (f *frame) writeAround(t text, mid image.Point, ink color.RGBA) {
	f.write(t, mid.Sub(image.Pt(t.width()/2, 0)), ink)
}

package term

import (
	"image"
	"image/color"
	"strings"
)

// digitFont has five bands for each digit. Its strokes keep their weight at any
// size, as the middle column and the second and fourth bands stretch. An o is a
// rounded corner.
var digitFont = [10][5]string{
	{"o#o", "#.#", "#.#", "#.#", "o#o"},
	{"##", ".#", ".#", ".#", ".#"},
	{"##o", "..#", "o#o", "#..", "###"},
	{"##o", "..#", ".##", "..#", "##o"},
	{"#.#", "#.#", "o##", "..#", "..#"},
	{"###", "#..", "##o", "..#", "##o"},
	{"o##", "#..", "##o", "#.#", "o#o"},
	{"###", "..#", "..#", "..#", "..#"},
	{"o#o", "#.#", "###", "#.#", "o#o"},
	{"o#o", "#.#", "o##", "..#", "##o"},
}

// A typeSize is the measures of the digits, in pixels.
type typeSize struct {
	stem, counter, spacing int // widths
	bar, bowl              int // heights
}

// typeSizes run from large to small.
var typeSizes = []typeSize{
	{6, 8, 4, 3, 3}, {4, 6, 3, 2, 3}, {4, 4, 2, 2, 2}, {3, 3, 2, 1, 3},
	{2, 4, 2, 1, 2}, {2, 2, 2, 1, 2}, {2, 2, 1, 1, 1}, {1, 2, 1, 1, 1},
}

func (t typeSize) measure(digits string) image.Point {
	width := len(digits)*(2*t.stem+t.counter+t.spacing) - t.spacing - strings.Count(digits, "1")*t.counter
	return image.Pt(width, 3*t.bar+2*t.bowl)
}

// typeSizeFor returns the largest digits that suit a tile. There are none for a
// small tile, or a label that is not a number.
func typeSizeFor(label string, tile image.Point) (typeSize, bool) {
	const leastHeight = 11
	if tile.Y < leastHeight || label == "" || strings.Trim(label, "0123456789") != "" {
		return typeSize{}, false
	}
	for _, t := range typeSizes {
		if size := t.measure(label); size.X <= tile.X*7/8 && size.Y <= (tile.Y+1)/2 {
			return t, true
		}
	}
	return typeSize{}, false
}

// writeDigits draws a number in the middle of some pixels.
func (c *canvas) writeDigits(area image.Rectangle, digits string, t typeSize, ink color.RGBA) {
	corner := area.Min.Add(area.Size().Sub(t.measure(digits)).Div(2))
	for _, digit := range digits {
		bands, at := digitFont[digit-'0'], corner
		for row, band := range bands {
			at.X = corner.X
			height := [2]int{t.bar, t.bowl}[row%2]
			for column, mark := range band {
				r := rect(at.X, at.Y, t.stem, height)
				if column == 1 && len(band) == 3 {
					r.Max.X = at.X + t.counter
				}
				// A corner loses the pixel that faces away from the strokes that meet in it.
				tip := r.Min
				if column > 0 {
					tip.X = r.Max.X - 1
				}
				if row > 0 && bands[row-1][column] != '.' {
					tip.Y = r.Max.Y - 1
				}
				beneath := c.pixel(tip.X, tip.Y)
				if mark != '.' {
					c.fill(r, ink)
				}
				if mark == 'o' && t.stem > 1 {
					c.set(tip.X, tip.Y, beneath)
				}
				at.X = r.Max.X
			}
			at.Y += height
		}
		corner.X = at.X + t.spacing
	}
}

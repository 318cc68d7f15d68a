package term

import (
	"image"
	"image/color"
	"strconv"
	"strings"
)

// numeralRows is the height of a cell from which numbers are drawn large. In numeralColumns, the
// least width of such a cell where tiles double, 2048 is bold and 131072 is whole.
const numeralRows, numeralColumns = 5, 14

// digitFont has five bands for each digit, and for the letters that shorten a number. Its strokes keep
// their weight at any size, as the middle of three columns and the second and fourth bands stretch.
// An o is a rounded corner.
var digitFont = map[rune][]string{
	'0': {"o#o", "#.#", "#.#", "#.#", "o#o"},
	'1': {"##.", ".#.", ".#.", ".#.", "###"},
	'2': {"##o", "..#", "o#o", "#..", "###"},
	'3': {"##o", "..#", ".##", "..#", "##o"},
	'4': {"#.#", "#.#", "o##", "..#", "..#"},
	'5': {"###", "#..", "##o", "..#", "##o"},
	'6': {"o##", "#..", "##o", "#.#", "o#o"},
	'7': {"###", "..#", "..#", "..#", "..#"},
	'8': {"o#o", "#.#", "###", "#.#", "o#o"},
	'9': {"o#o", "#.#", "o##", "..#", "##o"},
	'k': {"#..", "#.#", "##.", "#.#", "#.#"},
	'M': {"#...#", "##.##", "#.#.#", "#...#", "#...#"},
	'G': {"o###", "#...", "#.##", "#..#", "o##o"},
}

// A typeSize is the measures of the digits, in pixels.
type typeSize struct {
	stem, counter, spacing int // widths
	bar, bowl              int // heights
}

// typeSizes run from large to small.
var typeSizes = []typeSize{
	{6, 8, 4, 3, 3}, {4, 6, 3, 2, 3}, {4, 4, 2, 2, 2}, {3, 3, 2, 1, 3},
	{2, 4, 2, 1, 2}, {2, 2, 2, 1, 2}, {2, 2, 1, 1, 2}, {2, 1, 1, 1, 2},
	{2, 2, 2, 1, 1}, {2, 2, 1, 1, 1}, {2, 1, 1, 1, 1}, {1, 1, 1, 1, 1},
}

// of returns the measures for one digit. The middle of a 1 is its stem, with a serif on each side.
func (t typeSize) of(digit rune) typeSize {
	if digit == '1' {
		t.stem, t.counter = min(t.stem, t.counter), t.stem
	}
	return t
}

func (t typeSize) measure(digits string) image.Point {
	width := -t.spacing
	for _, digit := range digits {
		columns, own := len(digitFont[digit][0]), t.of(digit)
		if width += columns*own.stem + t.spacing; columns == 3 {
			width += own.counter - own.stem
		}
	}
	return image.Pt(width, 3*t.bar+2*t.bowl)
}

// A numeral is a number in large digits.
type numeral struct {
	digits string
	size   typeSize
}

// numeralFor returns a label in the largest digits that suit a tile. There are none for a small tile, or a label
// that is not a number. One that is too long is shortened only where that loses nothing, as 1048576 is to 1M.
func (s boardCanvas) numeralFor(label string, tile image.Point) (numeral, bool) {
	// Only tiles that double are made wide enough for the smallest digits to look bold.
	const plainRows, leastHeight = 24, 11
	if !s.doubling && (s.size.Y <= plainRows || tile.Y < leastHeight) {
		return numeral{}, false
	}
	if tile.Y < 2*numeralRows-1 || label == "" || strings.Trim(label, "0123456789") != "" {
		return numeral{}, false
	}
	if size, ok := typeSizeFor(label, tile); ok {
		return numeral{label, size}, true
	}
	n, err := strconv.Atoi(label)
	for _, unit := range "kMG" {
		if err != nil || n == 0 || n%1024 != 0 {
			break
		}
		if n /= 1024; n < 1024 {
			digits := strconv.Itoa(n) + string(unit)
			size, ok := typeSizeFor(digits, tile)
			return numeral{digits, size}, ok
		}
	}
	return numeral{}, false
}

func typeSizeFor(digits string, tile image.Point) (typeSize, bool) {
	// Wide margins come first, but not at the price of thin strokes.
	for _, t := range typeSizes {
		room := tile.X * 6 / 7
		if t.counter == 1 {
			room = tile.X - 2
		}
		if size := t.measure(digits); size.X <= room && size.Y <= (tile.Y+2)/2 {
			return t, true
		}
	}
	return typeSize{}, false
}

// writeDigits draws a number in the middle of some pixels.
func (c *canvas) writeDigits(area image.Rectangle, n numeral, ink color.RGBA) {
	corner := area.Min.Add(area.Size().Sub(n.size.measure(n.digits)).Div(2))
	for _, digit := range n.digits {
		bands, t, at := digitFont[digit], n.size.of(digit), corner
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
				if mark == 'o' && t.bowl > 1 {
					c.set(tip.X, tip.Y, beneath)
				}
				at.X = r.Max.X
			}
			at.Y += height
		}
		corner.X = at.X + t.spacing
	}
}

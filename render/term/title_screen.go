package term

import (
	"image"
	"strings"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// letterFont has the five rows of dots of each letter.
var letterFont = map[rune]string{
	'A': ".##. #..# #### #..# #..#", 'B': "###. #..# ###. #..# ###.", 'C': ".### #... #... #... .###",
	'D': "###. #..# #..# #..# ###.", 'E': "### #.. ##. #.. ###", 'F': "### #.. ##. #.. #..",
	'G': ".### #... #.## #..# .###", 'H': "#..# #..# #### #..# #..#", 'I': "### .#. .#. .#. ###",
	'J': "..# ..# ..# #.# .#.", 'K': "#..# #.#. ##.. #.#. #..#", 'L': "#.. #.. #.. #.. ###",
	'M': "#...# ##.## #.#.# #...# #...#", 'N': "#..# ##.# #.## #..# #..#", 'O': ".##. #..# #..# #..# .##.",
	'P': "###. #..# ###. #... #...", 'Q': ".##. #..# #..# #.#. .#.#", 'R': "###. #..# ###. #.#. #..#",
	'S': ".### #... .##. ...# ###.", 'T': "### .#. .#. .#. .#.", 'U': "#..# #..# #..# #..# .##.",
	'V': "#...# #...# .#.#. .#.#. ..#..", 'W': "#...# #...# #.#.# ##.## #...#", 'X': "#.# #.# .#. #.# #.#",
	'Y': "#.# #.# .#. .#. .#.", 'Z': "### ..# .#. #.. ###",
	' ': ". . . . .", '!': "# # # . #", '?': "##. ..# .#. ... .#.", '.': ". . . . #", ':': ". # . # .",
	'\'': "# # . . .", '-': ".. .. ## .. ..", ',': ". . . # #",
}

// A banner is the title of a title screen.
type banner struct {
	text string
	dots [5]string   // its rows in the large font
	dot  image.Point // the size of one, in pixels; zero for a title in plain letters
	area image.Rectangle
}

// dotsOf sets a title in the large font, if that has all its letters.
func dotsOf(title string) (dots [5]string, ok bool) {
	for _, r := range strings.ToUpper(title) {
		rows := strings.Fields(letterFont[r])
		if '0' <= r && r <= '9' {
			rows = digitFont[r]
		}
		if len(rows) == 0 {
			return dots, false
		}
		for i, row := range rows {
			dots[i] += "." + row
		}
	}
	return dots, true
}

// banners returns the ways to set a title at the top of some room, from large to small.
func (d *display) banners(title string, room image.Rectangle) (all []banner) {
	sizes := []image.Point{{6, 3}, {4, 2}, {3, 2}, {2, 1}, {1, 1}}
	if !d.hasPixels() {
		sizes = []image.Point{{4, 2}, {2, 2}}
	}
	dots, ok := dotsOf(title)
	for _, dot := range sizes {
		if rows := (len(dots)*dot.Y+1)/2 + 2; ok && (len(dots[0])+1)*dot.X <= 2*room.Dx() && 3*rows <= room.Dy() {
			all = append(all, banner{title, dots, dot, rect(room.Min.X, room.Min.Y, room.Dx(), rows)})
		}
	}
	return append(all, banner{text: title, area: rect(room.Min.X, room.Min.Y, room.Dx(), 3)})
}

// arrangeTitleScreen puts a title above the first board and a card. Short of room the
// title shrinks, and then the board goes.
func (d *display) arrangeTitleScreen(s render.Scene, usual layout, room image.Rectangle) (layout, placedCard) {
	const tallest = 40
	dialog := *s.Dialog
	dialog.Title = ""
	room.Min.Y += max(room.Dy()-tallest, 0) / 2
	room.Max.Y = min(room.Max.Y, room.Min.Y+tallest)
	for _, b := range d.banners(s.Dialog.Title, room) {
		rest := image.Rect(room.Min.X, b.area.Max.Y, room.Max.X, room.Max.Y)
		centred := layout{boards: usual.boards, panel: usual.panel, area: rest}
		if l, c, ok := d.divide(s.Boards[:1], dialog, centred, rest); ok {
			b.area = b.area.Add(image.Pt(0, (min(l.area.Min.Y, c.area.Min.Y)-rest.Min.Y)/2))
			l.banner, l.footer = b, rect(0, d.size.Y, d.size.X, 0)
			return l, c
		}
	}
	c := d.cardOver(*s.Dialog)
	return layout{panel: usual.panel, area: c.area, footer: rect(0, d.size.Y, d.size.X, 0)}, c
}

func (d *display) drawBanner(b banner) {
	if b.area.Empty() {
		return
	}
	d.keepClear(b.area, widget.Decoration)
	if d.theme.Backdrop.Busy {
		d.fill(pixelsOf(b.area), d.theme.Page)
	}
	if b.dot == (image.Point{}) {
		d.center(b.area, b.area.Min.Y+1, truncate(b.text, b.area.Dx()), d.titlePen())
		return
	}
	corner := image.Pt((b.area.Min.X+b.area.Max.X-(len(b.dots[0])+1)*b.dot.X/2)&^1, 2*b.area.Min.Y+2)
	for y, row := range b.dots {
		paint := d.theme.Accent
		if d.palette.depth == trueColor { // lit from above
			paint = lit(paint, 0.1*float64(2-y))
		}
		for x, mark := range row {
			switch r := rect(corner.X+x*b.dot.X, corner.Y+y*b.dot.Y, b.dot.X, b.dot.Y); {
			case mark == '.':
			case d.hasPixels():
				d.fill(r, paint)
			default:
				d.hatch(charactersOf(r), glyph{"█", "#"}, d.titlePen())
			}
		}
	}
}

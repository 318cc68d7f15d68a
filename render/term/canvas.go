package term

import (
	"image"
	"image/color"
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
)

// A canvas is a frame being drawn. Each character cell holds either text or four
// pixels, so a pixel is half a column wide and half a row high.
type canvas struct {
	size  image.Point // in columns and rows
	cells []cell
	clip  image.Rectangle // in pixels
}

type cell struct {
	pixels [4]color.RGBA // in reading order; under text, all its background
	ink    color.RGBA
	attrs  tcell.AttrMask
	text   string // one grapheme cluster, or empty
	wide   bool   // whether the text runs on into the next cell
	tail   bool   // whether this is that next cell
}

// A pen says how text is written. With unpainted paper it keeps what is beneath.
type pen struct {
	ink, paper color.RGBA
	attrs      tcell.AttrMask
}

func (p pen) bold() pen {
	p.attrs |= tcell.AttrBold
	return p
}

// pixelsOf returns the pixels of some columns and rows.
func pixelsOf(r image.Rectangle) image.Rectangle { return image.Rectangle{r.Min.Mul(2), r.Max.Mul(2)} }

func rect(x, y, w, h int) image.Rectangle {
	return image.Rectangle{image.Pt(x, y), image.Pt(x+w, y+h)}
}

func (c *canvas) reset(size image.Point, page color.RGBA) {
	c.size, c.cells = size, slices.Grow(c.cells[:0], size.X*size.Y)[:size.X*size.Y]
	c.clip = pixelsOf(image.Rectangle{Max: size})
	blank := cell{pixels: [4]color.RGBA{page, page, page, page}}
	for i := range c.cells {
		c.cells[i] = blank
	}
}

// within calls draw with all but some pixels masked.
func (c *canvas) within(r image.Rectangle, draw func()) {
	outer := c.clip
	c.clip = outer.Intersect(r)
	draw()
	c.clip = outer
}

// pixel returns a pixel's colour.
func (c *canvas) pixel(x, y int) color.RGBA {
	if !image.Pt(x, y).In(c.clip) {
		return unpainted
	}
	return c.cells[y>>1*c.size.X+x>>1].pixels[y&1<<1|x&1]
}

// set paints a pixel, which wipes out any text in its cell.
func (c *canvas) set(x, y int, paint color.RGBA) {
	if image.Pt(x, y).In(c.clip) {
		at := &c.cells[y>>1*c.size.X+x>>1]
		at.pixels[y&1<<1|x&1] = paint
		if at.text != "" || at.tail {
			*at = cell{pixels: at.pixels}
		}
	}
}

func (c *canvas) fill(r image.Rectangle, paint color.RGBA) {
	r = r.Intersect(c.clip)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			c.set(x, y, paint)
		}
	}
}

// fillRound fills a rectangle but for the pixel at each corner.
func (c *canvas) fillRound(r image.Rectangle, paint color.RGBA) {
	c.fill(rect(r.Min.X+1, r.Min.Y, r.Dx()-2, 1), paint)
	c.fill(rect(r.Min.X, r.Min.Y+1, r.Dx(), r.Dy()-2), paint)
	c.fill(rect(r.Min.X+1, r.Max.Y-1, r.Dx()-2, 1), paint)
}

// veil mixes a colour into all that is painted in some columns and rows.
func (c *canvas) veil(area image.Rectangle, paint color.RGBA, alpha float64) {
	area = area.Intersect(image.Rectangle{Max: c.size})
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			at := &c.cells[y*c.size.X+x]
			for i, was := range at.pixels {
				if was != unpainted {
					at.pixels[i] = mix(was, paint, alpha)
				}
			}
			at.ink = mix(at.ink, paint, alpha)
		}
	}
}

// write writes text from a column and row, and returns the column after it.
func (c *canvas) write(x, y int, text string, p pen) int {
	for state := -1; text != ""; {
		var cluster string
		var width int
		cluster, text, width, state = uniseg.FirstGraphemeClusterInString(text, state)
		if width > 0 && pixelsOf(rect(x, y, width, 1)).In(c.clip) {
			paper := p.paper
			if paper == unpainted {
				paper = c.pixel(2*x, 2*y)
			}
			pixels, i := [4]color.RGBA{paper, paper, paper, paper}, y*c.size.X+x
			c.cells[i] = cell{pixels: pixels, ink: p.ink, attrs: p.attrs, text: cluster, wide: width > 1}
			if width > 1 {
				c.cells[i+1] = cell{pixels: pixels, tail: true}
			}
		}
		x += width
	}
	return x
}

// center writes text in the middle of a row of an area.
func (c *canvas) center(area image.Rectangle, y int, text string, p pen) {
	c.write(area.Min.X+(area.Dx()-widthOf(text)+1)>>1, y, text, p)
}

// A border is the characters of a box: its four corners in reading order, then
// its top and bottom, then its sides.
type border [6]string

// box draws a border just inside some columns and rows.
func (c *canvas) box(r image.Rectangle, b border, p pen) {
	left, right, top, bottom := r.Min.X, r.Max.X-1, r.Min.Y, r.Max.Y-1
	for x := left + 1; x < right; x++ {
		c.write(x, top, b[4], p)
		c.write(x, bottom, b[4], p)
	}
	for y := top + 1; y < bottom; y++ {
		c.write(left, y, b[5], p)
		c.write(right, y, b[5], p)
	}
	c.write(left, top, b[0], p)
	c.write(right, top, b[1], p)
	c.write(left, bottom, b[2], p)
	c.write(right, bottom, b[3], p)
}

// charactersOf returns the columns and rows nearest to some pixels.
func charactersOf(r image.Rectangle) image.Rectangle {
	return rect((r.Min.X+1)>>1, (r.Min.Y+1)>>1, r.Dx()/2, r.Dy()/2)
}

func grown(r image.Rectangle, by image.Point) image.Rectangle {
	return image.Rectangle{r.Min.Sub(by), r.Max.Add(by)}
}

// underline draws a line beneath some characters, where no row is free for one.
func (c *canvas) underline(row image.Rectangle, blank pen) {
	row = row.Intersect(image.Rectangle{Max: c.size})
	for x := row.Min.X; x < row.Max.X; x++ {
		at := &c.cells[row.Min.Y*c.size.X+x]
		if at.text == " " || at.text == "" && !at.tail {
			at.text, at.ink = " ", blank.ink
		}
		at.attrs |= underlined
	}
}

// underlined stands in a cell's attributes for the line that tcell sets by a call of its own.
const underlined = tcell.AttrMask(1 << 30)

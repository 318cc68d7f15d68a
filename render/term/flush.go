package term

import (
	"image/color"
	"slices"

	"github.com/gdamore/tcell/v2"
)

// A character is what a terminal is sent for one cell.
type character struct {
	text       string
	ink, paper color.RGBA
}

// An update is a cell that the screen does not show as it should.
type update struct {
	index int
	want  character
	seen  character // what it shows, or zero if that is not known
	text  bool      // whether it has text or had it, which is never drawn roughly
	still bool      // whether it was the same in the last frame, and only drawn roughly
}

// tolerances are how far a colour of a rough frame may be off, in each channel from 0 to 255.
var tolerances = []int{0, 10, 20, 34, hueTolerance, 76, 100}

// Past hueTolerance one gem may take another's colour, so a frame had better be somewhat too large.
const hueTolerance = 56

// flush sends the screen the cells that differ from the last frame. If those would take more than
// some bytes, it draws their pixels roughly. They become exact in later frames, once they are still.
func (d *display) flush(allowance int) {
	updates, tolerance, spare := d.updates(), 0, unlimited
	if d.palette.shades() && len(updates)*mostBytesPerCell > allowance {
		for _, tolerance = range tolerances {
			if spare = allowance - d.plan(updates, tolerance, 0, func(update, character) {}); spare > 0 ||
				tolerance >= hueTolerance && -spare < allowance/2 {
				break
			}
		}
	}
	clear(d.rough)
	d.plan(updates, tolerance, spare, func(u update, c character) {
		if c != u.want {
			d.rough[u.index] = c
		}
		if c != u.seen || u.text {
			d.put(u.index, c)
		}
	})
	d.shown, d.cells = d.cells, d.shown
	d.screen.Show()
	d.endFrame()
}

// updates returns the cells of the canvas that are to be sent, in reading order.
func (d *display) updates() []update {
	updates := d.pending[:0]
	for i := range d.cells {
		c := &d.cells[i]
		if c.wide && !d.cells[i+1].tail || c.tail && (i == 0 || !d.cells[i-1].wide) {
			*c = cell{pixels: c.pixels} // half of a wide character was drawn over
		}
		known := i < len(d.shown)
		seen, rough := d.rough[i]
		still := known && *c == d.shown[i]
		if c.tail || still && !rough {
			continue
		}
		u := update{index: i, want: d.characterOf(c), text: c.isText(), still: still}
		if known {
			was := &d.shown[i]
			if u.seen, u.text = seen, u.text || was.isText(); !rough {
				u.seen = d.characterOf(was)
			}
		}
		updates = append(updates, u)
	}
	d.pending = updates
	return updates
}

func (c *cell) isText() bool { return c.text != "" || c.tail || c.attrs != 0 }

func (d *display) characterOf(c *cell) character {
	if c.text != "" {
		return character{c.text, c.ink, c.pixels[0]}
	}
	text, ink, paper := blockFor(c.pixels, d.palette.depth == trueColor)
	return character{text, ink, paper}
}

func (d *display) put(i int, c character) {
	attrs := d.cells[i].attrs
	if d.cells[i].text == "" {
		c.text, c.ink, c.paper, attrs = seamless(c.text, c.ink, c.paper)
	}
	style := tcell.StyleDefault.Foreground(d.palette.code(c.ink)).Background(d.palette.code(c.paper))
	style = style.Attributes(attrs &^ underlined).Underline(attrs&underlined != 0)
	if c.ink == black && !d.palette.shades() {
		style = style.Bold(false) // which would turn it grey
	}
	d.screen.Put(i%d.size.X, i/d.size.X, c.text, style)
}

// These are about the bytes that a terminal is sent.
const (
	moveBytes, trueColorBytes, paletteColorBytes = 5, 17, 11
	mostBytesPerCell                             = moveBytes + 2*trueColorBytes + 3
)

// plan tells use what each cell will show, and returns about how many bytes that takes.
// It spends up to some spare bytes on cells that are still.
func (d *display) plan(updates []update, tolerance, spare int, use func(update, character)) (bytes int) {
	colorBytes, limit := paletteColorBytes, difference(black, color.RGBA{uint8(tolerance), uint8(tolerance), uint8(tolerance), 0xFF})
	if d.palette.depth == trueColor {
		colorBytes = trueColorBytes
	}
	var last character // the colours that the terminal is set to
	next := -1         // where its cursor is
	for _, u := range updates {
		c := u.want
		switch {
		case u.still && spare <= 0:
			c = u.seen
		case u.still, u.text, tolerance == 0:
		case u.seen.text != "" && u.seen.resembles(c, limit):
			c = u.seen
		default:
			c = c.inColorsOf(last, limit)
		}
		if use(u, c); c == u.seen && !u.text {
			continue
		}
		cost := len(c.text)
		if u.index != next {
			cost += moveBytes
		}
		if c.paper != last.paper {
			cost, last.paper = cost+colorBytes, c.paper
		}
		if c.ink != last.ink && c.text != " " {
			cost, last.ink = cost+colorBytes, c.ink
		}
		if bytes, next = bytes+cost, u.index+1; u.still {
			spare -= cost
		}
	}
	return bytes
}

// inked returns the pixels of a block that have the ink's colour, as an index of [quadrants].
func (c character) inked() int { return max(slices.Index(quadrants[:], c.text), 0) }

// resembles reports whether no pixel of two blocks differs by more than a limit.
func (c character) resembles(other character, limit int) bool {
	ours, theirs := [2]color.RGBA{c.paper, c.ink}, [2]color.RGBA{other.paper, other.ink}
	a, b := c.inked(), other.inked()
	for i := range 4 {
		if difference(ours[a>>i&1], theirs[b>>i&1]) > limit {
			return false
		}
	}
	return true
}

// inColorsOf returns a block with as many of another's colours as are within a limit of its own.
func (c character) inColorsOf(last character, limit int) character {
	near := func(a, b color.RGBA) bool { return difference(a, b) <= limit }
	if c.text == " " || near(c.ink, c.paper) {
		c.text, c.ink = " ", c.paper
	}
	if !near(c.paper, last.paper) && c.paper != unpainted && (near(c.paper, last.ink) || near(c.ink, last.paper)) {
		c = character{quadrants[15-c.inked()], c.paper, c.ink}
	}
	if near(c.ink, last.ink) {
		c.ink = last.ink
	}
	if near(c.paper, last.paper) || c.text == quadrants[15] {
		c.paper = last.paper
	}
	if c.text == " " {
		c.ink = unpainted
	}
	return c
}

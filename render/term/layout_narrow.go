package term

import (
	"image"
	"strconv"
	"strings"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render"
)

// narrowRows stands for the height of a cell where a board has narrow cells: one row high, with
// no gaps, and as few as one column wide. Only such a board scrolls.
const narrowRows = 0

// leastShown is the smallest part of a board that can be played in.
var leastShown = grid.Size{W: 8, H: 4}

// measureNarrow returns the geometry of a board in narrow cells with its regions, at the top left of
// some room. It hides the columns and rows that do not fit, and is larger than the room only if that is not enough.
func measureNarrow(b render.Board, room image.Point) geometry {
	bare := geometry{narrow: true, size: b.Size, origin: image.Pt(2, 2), margin: image.Pt(2, 2), clueRoom: image.Pt(room.X/3, room.Y/3)}
	place := func() geometry {
		bare.area = charactersOf(bare.frame())
		return bare.surrounded(b, room)
	}
	least := leastCellColumns(b)
	if bare.pitch = image.Pt(2*max(least, 2), 2); place().whole().Dx() > room.X {
		bare.pitch.X = 2 * least
	}
	for { // regions may find other places as the board shrinks
		g, columns := place(), bare.pitch.X/2
		excess := g.whole().Size().Sub(room)
		bare.hidden.W += max(min((excess.X+columns-1)/columns, g.shown().W-leastShown.W), 0)
		bare.hidden.H += max(min(excess.Y, g.shown().H-leastShown.H), 0)
		if bare.hidden == g.hidden {
			return g
		}
	}
}

// leastCellColumns returns the width of the narrowest cells in which no number is cut or runs into the next.
func leastCellColumns(b render.Board) int {
	const most = 4 // a longer number is abbreviated
	least := 1
	if columns := clueColumns(b); columns > 2 {
		least = columns
	}
	for _, layer := range [][]render.Sprite{b.Floor, b.Items, b.Sprites, b.Covers} {
		for _, s := range layer {
			if label := s.Look.Label; len(label) > 1 {
				if _, err := strconv.Atoi(label); err == nil {
					least = max(least, min(len(label)+1, most))
				} else if head, _ := cut(label, 1); strings.TrimSpace(head) == "" { // it starts with a wide character
					least = max(least, 2)
				}
			}
		}
	}
	return least
}

// arrangeNarrow centres boards of narrow cells in a screen's first columns, if they fit.
func arrangeNarrow(scene render.Scene, screen image.Point, columns int) (layout, bool) {
	header, titleRows := headerRows(scene, screen.X)
	footer, _ := footerRows(scene, screen.X)
	fit := func(header, footer int) (layout, bool) {
		room := image.Pt(columns, screen.Y-header-footer)
		all, need := measureAll(scene.Boards, narrowRows, false, room)
		spare := room.Sub(need)
		above, below := min(spare.Y, 1), min(spare.Y/2, 1)
		l := layout{boards: all, header: rect(0, (spare.Y-above-below)/2, screen.X, header)}
		l.footer = rect(0, l.header.Max.Y+above+need.Y+below, screen.X, footer)
		l.place(image.Pt(spare.X/2, l.header.Max.Y+above))
		return l, spare.X >= 0 && spare.Y >= 0
	}
	// The header and the footer give way where that saves scrolling, or where nothing else fits.
	usual, fits := fit(header, max(footer, 2))
	if fits && !usual.scrolls() {
		return usual, true
	}
	if tight, ok := fit(titleRows+1, 1); !fits || ok && !tight.scrolls() {
		return tight, ok
	}
	return usual, true
}

// arrangeNarrowWithPanel gives a scene's panel, if it has one, the rows below the boards, or at worst their foot.
func arrangeNarrowWithPanel(scene render.Scene, screen image.Point) (layout, bool) {
	l, ok := arrangeNarrow(scene, screen, screen.X)
	if !ok || scene.Panel == nil {
		return l, ok
	}
	height := min(panelHeight(*scene.Panel, screen.X), screen.Y)
	l.panel = rect(0, max(l.footer.Min.Y-height, 0), screen.X, height)
	if above, ok := arrangeNarrow(scene, screen.Sub(image.Pt(0, height)), screen.X); ok {
		l = above
		l.panel = rect(0, screen.Y-height, screen.X, height)
	}
	return l, true
}

// scrolls reports whether a part of some board is out of sight.
func (l layout) scrolls() bool {
	for _, g := range l.boards {
		if g.scrolls() {
			return true
		}
	}
	return false
}

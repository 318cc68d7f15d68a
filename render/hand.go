package render

import (
	"math"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A grip turns keys and touches into the moves of one gesture.
type grip interface {
	// steer handles a direction key, and pick handles Space or Enter.
	steer(d grid.Dir) (match.Move, bool)
	pick() (match.Move, bool)
	// point handles a stage of the touch that began with press.
	point(press, p Pointer) (match.Move, bool)
	// drop gives up a move half made, and reports whether there was one.
	drop() bool
	// decorate shows the cursor and the move half made.
	decorate(b *Board)
	// legend is for the screen's foot, and manual for the help.
	legend(k Keys) []KeyHelp
	manual(k Keys) []KeyHelp
}

// A cursor is the cell that a player points at.
type cursor struct {
	at     grid.Point
	size   grid.Size
	byKeys bool // whether the keys were used last, so that it shows
}

// step moves the cursor, and reports whether there was room.
func (c *cursor) step(d grid.Dir) bool {
	if !c.size.Contains(c.at.Step(d)) {
		return false
	}
	c.at = c.at.Step(d)
	return true
}

func (c *cursor) mark(b *Board) {
	if c.byKeys {
		b.Marks = append(b.Marks, Mark{Cursor, c.at})
	}
}

// A hand is a player's grips on one board, of which one is in use.
type hand struct {
	cursor   cursor
	gestures []match.Gesture
	grips    []grip
	current  int

	press    Pointer
	touching bool // whether a touch is under way that has not made its move yet
}

// A linker reports whether a path may go on to a cell.
type linker func(path []grid.Point, p grid.Point) bool

func newHand(gestures []match.Gesture, board match.Board, links linker) *hand {
	h := &hand{cursor: cursor{at: openMiddle(board), size: board.Size(), byKeys: true}}
	c := &h.cursor
	grips := map[match.Gesture]grip{
		match.Swipe: swipeGrip{}, match.Swap: &swapGrip{cursor: c}, match.Tap: tapGrip{c}, match.Column: columnGrip{c},
		match.Drag: &dragGrip{cursor: c}, match.Path: &pathGrip{cursor: c, links: links},
	}
	for _, gesture := range gestures {
		if g, ok := grips[gesture]; ok {
			h.gestures, h.grips = append(h.gestures, gesture), append(h.grips, g)
		}
	}
	if len(h.grips) == 0 { // a game of buttons alone
		h.gestures, h.grips = []match.Gesture{match.Button}, []grip{emptyGrip{}}
	}
	return h
}

// openMiddle returns the cell nearest the middle that is not a wall, if there is one.
func openMiddle(board match.Board) grid.Point {
	middle := grid.Pt((board.Size().W-1)/2, (board.Size().H-1)/2)
	best, least := middle, math.MaxInt
	for p, tile := range board.All() {
		if d := p.Sub(middle); tile != match.Wall && d.X*d.X+d.Y*d.Y < least {
			best, least = p, d.X*d.X+d.Y*d.Y
		}
	}
	return best
}

func (h *hand) grip() grip { return h.grips[h.current] }

func (h *hand) steer(d grid.Dir) (match.Move, bool) {
	h.cursor.byKeys = true
	return h.grip().steer(d)
}

func (h *hand) pick() (match.Move, bool) {
	h.cursor.byKeys = true
	return h.grip().pick()
}

func (h *hand) drop() bool {
	h.touching = false
	return h.grip().drop()
}

// switchGrip takes up the game's next gesture.
func (h *hand) switchGrip() {
	h.drop()
	h.current = (h.current + 1) % len(h.grips)
}

func (h *hand) point(p Pointer) (match.Move, bool) {
	h.cursor.byKeys = false
	if p.Phase == Press {
		h.touching, h.press = true, p
	}
	if !h.touching {
		return match.Move{}, false
	}
	m, done := h.grip().point(h.press, p)
	if other := h.companion(); !done && other != nil {
		m, done = other.point(h.press, p)
	}
	h.touching = !done && p.Phase != Release
	return m, done
}

// companion returns a grip that a touch cannot confuse with the current one, if
// the game has one: taps go with swipes, so the mouse needs no switching.
func (h *hand) companion() grip {
	clicks := []match.Gesture{match.Tap, match.Column}
	var wanted []match.Gesture
	switch current := h.gestures[h.current]; {
	case current == match.Swipe, current == match.Drag:
		wanted = clicks
	case slices.Contains(clicks, current):
		wanted = []match.Gesture{match.Swipe}
	}
	if i := slices.IndexFunc(h.gestures, func(g match.Gesture) bool { return slices.Contains(wanted, g) }); i >= 0 {
		return h.grips[i]
	}
	return nil
}

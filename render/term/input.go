package term

import (
	"image"
	"math"
	"slices"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/render"
)

var namedKeys = map[tcell.Key]render.Key{
	tcell.KeyLeft: render.KeyLeft, tcell.KeyRight: render.KeyRight,
	tcell.KeyUp: render.KeyUp, tcell.KeyDown: render.KeyDown,
	tcell.KeyEnter: render.KeyEnter, tcell.KeyEscape: render.KeyEscape, tcell.KeyTab: render.KeyTab,
	tcell.KeyBackspace: render.KeyBackspace, tcell.KeyBackspace2: render.KeyBackspace,
}

// isControl reports whether a key is Ctrl and a letter, which terminals send in two ways.
func isControl(event *tcell.EventKey, letter rune) bool {
	if event.Key() == tcell.KeyRune {
		return event.Modifiers()&tcell.ModCtrl != 0 && unicode.ToLower(event.Rune()) == letter
	}
	return event.Key() == tcell.KeyCtrlA+tcell.Key(letter-'a')
}

// keyInputs returns what a key event stands for.
func keyInputs(event *tcell.EventKey) []render.Input {
	if isControl(event, 'c') {
		return []render.Input{render.Quit}
	}
	key, ok := namedKeys[event.Key()]
	// Control keys carry a rune too, but type nothing.
	if event.Key() == tcell.KeyRune && event.Modifiers()&tcell.ModCtrl == 0 {
		key, ok = render.Key(event.Rune()), true
	}
	if key == " " {
		key = render.KeySpace
	}
	switch {
	case !ok:
		return nil
	case event.Modifiers()&tcell.ModAlt != 0: // Esc and a key in quick succession look like Alt
		return []render.Input{render.KeyEscape, key}
	}
	return []render.Input{key}
}

// targets are what the mouse can reach in a frame.
type targets struct {
	boards []geometry
	spots  []spot // in drawing order
	wheel  bool   // whether there is a menu for the wheel to scroll
}

// A spot is a button or, with no action, something that only covers what is beneath it.
type spot struct {
	area   image.Rectangle
	action render.Action
}

func (t targets) spotAt(p image.Point) (spot, bool) {
	for _, s := range slices.Backward(t.spots) {
		if p.In(s.area) {
			return s, true
		}
	}
	return spot{}, false
}

func (t targets) nearestBoard(p image.Point) int {
	nearest, least := 0, math.MaxInt
	for i, g := range t.boards {
		if d := max(g.area.Min.X-p.X, p.X-g.area.Max.X+1); d < least {
			nearest, least = i, d
		}
	}
	return nearest
}

// A mouse finds presses, drags and releases in a terminal's reports, which say
// only which buttons are down.
type mouse struct {
	down   bool
	at     image.Point
	onSpot bool // whether the press was on a spot rather than for a board
	spot   spot
	board  int
}

// input returns what a mouse event stands for, or nil.
func (m *mouse) input(event *tcell.EventMouse, t targets) render.Input {
	const wheel = tcell.WheelUp | tcell.WheelDown | tcell.WheelLeft | tcell.WheelRight
	at, down := image.Pt(event.Position()), event.Buttons()&tcell.Button1 != 0
	var phase render.PointerPhase
	switch {
	case t.wheel && event.Buttons()&tcell.WheelUp != 0:
		return render.Up
	case t.wheel && event.Buttons()&tcell.WheelDown != 0:
		return render.Down
	case event.Buttons()&wheel != 0:
		return nil
	case down && !m.down:
		phase, m.board = render.Press, t.nearestBoard(at)
		m.spot, m.onSpot = t.spotAt(at)
	case down && at != m.at:
		phase = render.Drag
	case !down && m.down:
		phase = render.Release
	default:
		return nil
	}
	m.down, m.at = down, at
	switch {
	case m.onSpot && phase == render.Release && m.spot.action != "" && at.In(m.spot.area):
		return m.spot.action
	case m.onSpot || m.board >= len(t.boards):
		return nil
	}
	return render.Pointer{
		Phase: phase, Board: m.board, Cell: t.boards[m.board].under(at),
		Pixel: render.Vec{X: 8 * float64(at.X), Y: 16 * float64(at.Y)},
	}
}

package term

import (
	"image"
	"math"
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/render"
)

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

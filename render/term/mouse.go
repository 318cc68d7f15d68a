package term

import (
	"image"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// characterSize is what a column and a row count for, in device-independent pixels.
var characterSize = render.Vec{X: 8, Y: 16}

// A mouse finds presses and releases in a terminal's reports, which say only which buttons are down.
type mouse struct{ down, rightDown bool }

func (m *mouse) event(report *tcell.EventMouse) widget.Event {
	e := widget.Event{At: image.Pt(report.Position()), Time: report.When()}
	switch buttons := report.Buttons(); {
	case buttons&tcell.WheelUp != 0:
		e.Wheel = 1
	case buttons&tcell.WheelDown != 0:
		e.Wheel = -1
	case buttons&(tcell.WheelLeft|tcell.WheelRight) != 0:
	case buttons&tcell.Button1 != 0 && !m.down:
		e.Kind, m.down = widget.Press, true
	case buttons&tcell.Button1 == 0 && m.down:
		e.Kind, m.down = widget.Release, false
	default:
		right := buttons&tcell.ButtonSecondary != 0
		if right && !m.rightDown {
			e.Kind = widget.RightClick
		}
		m.rightDown = right
	}
	return e
}

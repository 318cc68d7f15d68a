package gui

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

// A contact is what the mouse or a finger did in one tick.
type contact struct {
	at      image.Point
	pressed bool // it went down, even if it is up again
	held    bool // it is down at the end
}

// A pointer follows the mouse or the first finger, whichever was used last.
type pointer struct {
	mouse    image.Point
	finger   ebiten.TouchID
	touching bool // whether that finger is down
	byMouse  bool

	at     image.Point
	down   bool
	button art.ButtonArea // that the press began on, if any
	board  int            // that it began nearest
}

func (p *pointer) read(layout art.Layout, scale float64) []render.Input {
	return p.translate(p.poll(), layout, scale)
}

func (p *pointer) poll() contact {
	if p.touching {
		if p.touching = slices.Contains(ebiten.AppendTouchIDs(nil), p.finger); !p.touching {
			return contact{at: p.at}
		}
		return contact{at: image.Pt(ebiten.TouchPosition(p.finger)), held: true}
	}
	if fingers := inpututil.AppendJustPressedTouchIDs(nil); len(fingers) > 0 {
		p.finger, p.touching, p.byMouse = fingers[0], true, false
		return contact{at: image.Pt(ebiten.TouchPosition(p.finger)), pressed: true, held: true}
	}
	const left = ebiten.MouseButtonLeft
	c := contact{
		at:      image.Pt(ebiten.CursorPosition()),
		pressed: inpututil.IsMouseButtonJustPressed(left),
		held:    inpututil.MouseButtonPressDuration(left) > 0,
	}
	p.byMouse, p.mouse = p.byMouse || c.pressed || c.at != p.mouse, c.at
	return c
}

// translate turns a contact into the action of a button, or into touches of a board.
func (p *pointer) translate(c contact, layout art.Layout, scale float64) []render.Input {
	var inputs []render.Input
	touch := func(phase render.PointerPhase) {
		if p.button.Area.Empty() && p.board < len(layout.Boards) {
			inputs = append(inputs, render.Pointer{
				Phase: phase, Board: p.board, Cell: layout.Boards[p.board].CellAt(p.at),
				Pixel: render.Vec{X: float64(p.at.X) / scale, Y: float64(p.at.Y) / scale},
			})
		}
	}
	release := func() {
		touch(render.Release)
		if p.button.Action != "" && layout.ButtonAt(p.at).Action == p.button.Action {
			inputs = append(inputs, p.button.Action)
		}
		p.down = false
	}

	if c.pressed && p.down { // it was let go and pressed again within the tick
		release()
	}
	moved := c.at != p.at
	p.at = c.at
	if c.pressed {
		p.down, p.button, p.board = true, layout.ButtonAt(p.at), layout.BoardNear(p.at)
		touch(render.Press)
	} else if p.down && moved {
		touch(render.Drag)
	}
	if p.down && !c.held {
		release()
	}
	return inputs
}

// buttons returns the areas of the buttons that show as hovered and as pressed.
func (p *pointer) buttons(layout art.Layout) (hovered, pressed image.Rectangle) {
	switch under := layout.ButtonAt(p.at); {
	case under.Action == "":
	case p.down && under.Action == p.button.Action:
		return under.Area, under.Area
	case !p.down && p.byMouse:
		hovered = under.Area
	}
	return hovered, pressed
}

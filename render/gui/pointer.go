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
	pressed bool    // it went down, even if it is up again
	held    bool    // it is down at the end
	wheel   float64 // notches turned, away from the player
	byMouse bool    // the mouse was used last, and so may hover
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

	inMenu bool    // whether the press began on a menu
	anchor int     // the height from which a drag on the menu is measured
	wheel  float64 // the part of a notch that has not scrolled yet
}

func (p *pointer) read(contacts []contact, layout art.Layout, scale float64) []render.Input {
	var inputs []render.Input
	for _, c := range contacts {
		p.byMouse = c.byMouse
		inputs = append(inputs, p.translate(c, layout, scale)...)
	}
	return inputs
}

func (p *pointer) poll() contact {
	if p.touching {
		if p.touching = slices.Contains(ebiten.AppendTouchIDs(nil), p.finger); !p.touching {
			return contact{at: p.at}
		}
		return contact{at: image.Pt(ebiten.TouchPosition(p.finger)), held: true}
	}
	if fingers := inpututil.AppendJustPressedTouchIDs(nil); len(fingers) > 0 {
		p.finger, p.touching = fingers[0], true
		return contact{at: image.Pt(ebiten.TouchPosition(p.finger)), pressed: true, held: true}
	}
	const left = ebiten.MouseButtonLeft
	c := contact{
		at:      image.Pt(ebiten.CursorPosition()),
		pressed: inpututil.IsMouseButtonJustPressed(left),
		held:    inpututil.MouseButtonPressDuration(left) > 0,
	}
	_, c.wheel = ebiten.Wheel()
	c.byMouse, p.mouse = p.byMouse || c.pressed || c.at != p.mouse, c.at
	return c
}

// translate turns a contact into the action of a button, or into touches of a board.
func (p *pointer) translate(c contact, layout art.Layout, scale float64) []render.Input {
	var inputs []render.Input
	touch := func(phase render.PointerPhase) {
		if p.button.Area.Empty() && !p.inMenu && p.board < len(layout.Boards) {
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
		p.inMenu, p.anchor = p.at.In(layout.Menu.Area), p.at.Y
		touch(render.Press)
	} else if p.down && moved {
		touch(render.Drag)
	}
	inputs = append(inputs, p.scroll(c.wheel, layout.Menu)...)
	if p.down && !c.held {
		release()
	}
	return inputs
}

// scroll turns the wheel, and a drag along a menu, into steps through its items.
func (p *pointer) scroll(wheel float64, menu art.MenuArea) []render.Input {
	if menu.Area.Empty() {
		return nil
	}
	p.wheel += wheel
	up := int(p.wheel)
	p.wheel -= float64(up)
	if p.down && p.inMenu {
		pulled := (p.at.Y - p.anchor) / menu.Pitch
		up, p.anchor = up+pulled, p.anchor+pulled*menu.Pitch
		if pulled != 0 { // a drag chooses nothing
			p.button = art.ButtonArea{}
		}
	}
	if up < 0 {
		return slices.Repeat([]render.Input{render.Down}, -up)
	}
	return slices.Repeat([]render.Input{render.Up}, up)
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

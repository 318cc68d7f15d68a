package term

import (
	"image"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

func (d *display) buttonWidth(b render.Button) int {
	if b.Key == "" {
		return widthOf(b.Label) + 2
	}
	return widthOf(d.keys(b.Key)) + widthOf(b.Label) + 3
}

func (d *display) buttonsWidth(buttons []render.Button) int { return rowWidth(buttons, d.buttonWidth) }

// drawButton draws a button that can be clicked, and returns the column after it.
func (d *display) drawButton(x, y int, b render.Button, plate pen) int {
	left, right := " ", " "
	if b.Hinted {
		plate, left, right = d.plate(d.palette.inkOn(d.theme.Accent), d.theme.Accent), ">", "<"
	}
	area, key := rect(x, y, d.buttonWidth(b), 1), plate.bold()
	if b.Disabled {
		plate.attrs |= tcell.AttrDim
		key, b.Action = plate, ""
	} else if plate.paper == d.theme.Button && d.theme.Dark && !d.theme.Styled { // other themes' accents may not show on it
		key.ink = d.theme.Accent
	}
	if b.Key != "" {
		x, left = d.write(x, y, left+d.keys(b.Key), key), " "
	}
	d.addButton(area, b.Action)
	return d.write(x, y, left+b.Label+right, plate)
}

// addButton notes a button of the frame or, with no action, something that only covers what is beneath it.
func (d *display) addButton(area image.Rectangle, action render.Action) {
	d.frame.Buttons = append(d.frame.Buttons, widget.Button{Area: area, Action: action})
}

package gui

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/puzzles/puzzles/render"
)

// A padState is what is held on a gamepad.
type padState struct {
	buttons [ebiten.StandardGamepadButtonMax + 1]bool
	stick   render.Vec
}

var padActions = [...]render.Action{
	ebiten.StandardGamepadButtonRightBottom:      render.Pick,     // A
	ebiten.StandardGamepadButtonRightRight:       render.Pause,    // B
	ebiten.StandardGamepadButtonRightLeft:        render.Switch,   // X
	ebiten.StandardGamepadButtonRightTop:         render.More,     // Y
	ebiten.StandardGamepadButtonFrontTopLeft:     render.Undo,     // left shoulder
	ebiten.StandardGamepadButtonFrontTopRight:    render.Redo,     // right shoulder
	ebiten.StandardGamepadButtonFrontBottomLeft:  render.Autoplay, // left trigger
	ebiten.StandardGamepadButtonFrontBottomRight: render.Hint,     // right trigger
	ebiten.StandardGamepadButtonCenterLeft:       render.Help,     // Select
	ebiten.StandardGamepadButtonCenterRight:      render.Pause,    // Start
}

// gamepads reads all gamepads as if they were one.
type gamepads struct {
	last      padState
	direction render.Action // held, or empty
	repeat    repeater
}

func (g *gamepads) read(now time.Time) []render.Input {
	var state padState
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		// One of an unknown make most likely starts with its stick, then A and B.
		x, y := ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1)
		pressed := func(b int) bool { return b < 2 && ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(b)) }
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			x = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
			y = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
			pressed = func(b int) bool { return ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(b)) }
		}
		state.stick = render.Vec{X: state.stick.X + x, Y: state.stick.Y + y}
		for b := range state.buttons {
			state.buttons[b] = state.buttons[b] || pressed(b)
		}
	}
	return g.translate(state, now)
}

// translate returns what the change to a new state means.
func (g *gamepads) translate(state padState, now time.Time) []render.Input {
	var inputs []render.Input
	for b, action := range padActions {
		if action != "" && state.buttons[b] && !g.last.buttons[b] {
			inputs = append(inputs, action)
		}
	}
	direction := state.direction(g.direction)
	fresh := direction != "" && direction != g.direction
	if fresh {
		g.repeat.start(now)
	}
	if g.repeat.due(direction != "", now) || fresh {
		inputs = append(inputs, direction)
	}
	g.last, g.direction = state, direction
	return inputs
}

// direction returns where the pad points. A direction that is held takes less to
// keep than a new one to start, so that a wavering thumb makes one move.
func (s padState) direction(held render.Action) render.Action {
	const start, keep = 0.6, 0.35
	var best render.Action
	strongest := start
	for _, d := range [...]struct {
		action render.Action
		button ebiten.StandardGamepadButton
		push   float64
	}{
		{render.Left, ebiten.StandardGamepadButtonLeftLeft, -s.stick.X},
		{render.Right, ebiten.StandardGamepadButtonLeftRight, s.stick.X},
		{render.Up, ebiten.StandardGamepadButtonLeftTop, -s.stick.Y},
		{render.Down, ebiten.StandardGamepadButtonLeftBottom, s.stick.Y},
	} {
		if s.buttons[d.button] {
			d.push = math.Inf(1)
		}
		if d.action == held && d.push > keep {
			return held
		}
		if d.push > strongest {
			best, strongest = d.action, d.push
		}
	}
	return best
}

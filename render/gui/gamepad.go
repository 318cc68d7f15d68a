package gui

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/widget"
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
	ebiten.StandardGamepadButtonRightStick:       input.Mark,      // the right stick, pressed
}

// gamepads reads all gamepads as if they were one.
type gamepads struct {
	sticks    map[ebiten.GamepadID][2]axis
	last      padState
	direction render.Action // held, or empty
	repeat    widget.Repeater
	held      [len(padActions)]widget.Repeater // for the buttons that repeat
}

func (g *gamepads) read(focused bool, now time.Time) []render.Input {
	var state padState
	sticks := map[ebiten.GamepadID][2]axis{} // of those that are still plugged in
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		// One of an unknown make most likely starts with its stick, then A and B.
		x, y := ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1)
		pressed := func(b int) bool { return b < 2 && ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(b)) }
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			x = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
			y = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
			pressed = func(b int) bool { return ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(b)) }
		}
		stick := g.sticks[id]
		state.stick.X += stick[0].read(x, now)
		state.stick.Y += stick[1].read(y, now)
		sticks[id] = stick
		for b := range state.buttons {
			state.buttons[b] = state.buttons[b] || pressed(b)
		}
	}
	g.sticks = sticks
	return g.translate(state, focused, now)
}

// An axis counts only once it has rested in the middle. A pedal or a throttle rests
// at one end, and some mice and keyboards pose as such a device.
type axis struct {
	trusted bool
	strayed bool      // whether it was away from the middle before it was trusted
	rested  time.Time // since when it has been in the middle, or zero
}

// read returns the axis's value, or 0 while it is not trusted.
func (a *axis) read(value float64, now time.Time) float64 {
	const middle = 0.35
	needed := 200 * time.Millisecond // a device may report 0 until its first true value
	if a.strayed {
		needed = 2 * time.Second // a pedal passes through the middle
	}
	switch {
	case a.trusted:
		return value
	case math.Abs(value) > middle:
		a.strayed, a.rested = true, time.Time{}
	case a.rested.IsZero():
		a.rested = now
	default:
		a.trusted = now.Sub(a.rested) >= needed
	}
	return 0
}

// translate returns what the change to a new state means. Without the focus it means
// nothing, and neither does what is still held when the focus returns.
func (g *gamepads) translate(state padState, focused bool, now time.Time) []render.Input {
	if !focused {
		g.last, g.direction, g.repeat = state, state.direction(g.direction), widget.Repeater{}
		clear(g.held[:])
		return nil
	}
	var inputs []render.Input
	for b, action := range padActions {
		pressed := action != "" && state.buttons[b] && !g.last.buttons[b]
		if pressed && (action == render.Undo || action == render.Redo) {
			g.held[b].Start(now)
		}
		if pressed || g.held[b].Due(state.buttons[b], now) {
			inputs = append(inputs, action)
		}
	}
	direction := state.direction(g.direction)
	fresh := direction != "" && direction != g.direction
	if g.direction != "" && direction != g.direction {
		inputs = append(inputs, input.Hold{Of: g.direction})
	}
	if fresh {
		inputs = append(inputs, input.Hold{Of: direction, Down: true})
		g.repeat.Start(now)
	}
	if g.repeat.Due(direction != "", now) || fresh {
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

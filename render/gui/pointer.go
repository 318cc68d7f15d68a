package gui

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// frameOf returns what the pointer needs to know of a painted scene.
func frameOf(scene render.Scene, layout art.Layout, scale float64) *widget.Frame {
	f := &widget.Frame{
		ScreenID: scene.ScreenID, Dialog: scene.Dialog != nil, Menu: widget.Menu(layout.Menu),
		Unit: render.Vec{X: 1 / scale, Y: 1 / scale}, Repeating: widget.Repeating(scene.Buttons),
	}
	f.WantsHover = slices.ContainsFunc(scene.Boards, func(b render.Board) bool { return b.Placing.WantsHover })
	for _, b := range layout.Boards {
		f.Boards = append(f.Boards, widget.Board{Area: b.Cells, CellAt: b.CellAt})
	}
	for _, r := range layout.Regions {
		f.Regions = append(f.Regions, widget.Region(r))
	}
	for _, b := range layout.Buttons {
		f.Buttons = append(f.Buttons, widget.Button(b))
	}
	return f
}

// A plainPointer asks Ebiten about the mouse and the fingers, where there is no [pointerHook].
type plainPointer struct {
	mouse    image.Point
	held     bool                           // whether the mouse's button was down after the last tick
	fingers  map[ebiten.TouchID]image.Point // that were down then
	lastTick time.Time
}

// read returns what happened since the last tick.
func (p *plainPointer) read(now time.Time) []widget.Event {
	// Ebiten gives no times. After a slow tick, a press may be as old as that tick.
	when := now
	if now.Sub(p.lastTick) < idleAfter {
		when = p.lastTick
	}
	p.lastTick = now
	if events := p.readFingers(when); len(events) > 0 {
		return events
	}
	return p.readMouse(when)
}

func (p *plainPointer) readFingers(when time.Time) (events []widget.Event) {
	down := map[ebiten.TouchID]image.Point{}
	for _, id := range ebiten.AppendTouchIDs(nil) {
		down[id] = image.Pt(ebiten.TouchPosition(id))
	}
	for id, at := range p.fingers {
		if _, stays := down[id]; !stays {
			events = append(events, widget.Event{Kind: widget.Release, At: at, Time: when, Finger: true, ID: int(id)})
		}
	}
	for id, at := range down {
		kind := widget.Press
		if _, was := p.fingers[id]; was {
			kind = widget.Move
		}
		events = append(events, widget.Event{Kind: kind, At: at, Time: when, Finger: true, ID: int(id)})
	}
	p.fingers = down
	return events
}

func (p *plainPointer) readMouse(when time.Time) (events []widget.Event) {
	const left = ebiten.MouseButtonLeft
	at, pressed, held := image.Pt(ebiten.CursorPosition()), inpututil.IsMouseButtonJustPressed(left), inpututil.MouseButtonPressDuration(left) > 0
	if pressed && p.held { // it was let go and pressed again within the tick
		events = append(events, widget.Event{Kind: widget.Release, At: p.mouse, Time: when})
	}
	if _, wheel := ebiten.Wheel(); wheel != 0 || at != p.mouse {
		events = append(events, widget.Event{At: at, Time: when, Wheel: wheel})
	}
	if inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight) {
		events = append(events, widget.Event{Kind: widget.RightClick, At: at, Time: when})
	}
	if pressed {
		events = append(events, widget.Event{Kind: widget.Press, At: at, Time: when})
	}
	if (pressed || p.held) && !held {
		events = append(events, widget.Event{Kind: widget.Release, At: at, Time: when})
	}
	p.mouse, p.held = at, held
	return events
}

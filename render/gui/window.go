package gui

import (
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// A window is the [ebiten.Game] that shows a controller.
type window struct {
	controller *render.Controller
	hook       func() inputHook // gives nil where the system has none
	runner     runner
	waiting    []timedInput  // for the runner
	next       *render.Scene // made by the runner, and not drawn yet
	keyboard   plainKeyboard
	echoes     echoFilter
	gamepads   gamepads
	mouse      plainPointer
	pinches    widget.Pinches
	pointer    widget.Pointer
	away       awayDetector
	idler      idler

	painter art.Painter
	canvas  canvas
	view    art.View
	drawn   *widget.Frame // the last frame, until the pointer is told of it
	drawnAt time.Time
	title   string
	ticked  bool // whether keys have been read yet
	typing  bool // whether the last frame had a text field
	playing bool // whether it had a game, with no dialog
	touches int  // of games so far
	stale   bool // whether the last frame is out of date

	touchOnly bool // as the controller was last told
}

type timedInput struct {
	render.Input
	at time.Time
}

// Update implements [ebiten.Game].
func (w *window) Update() error {
	now := time.Now()
	focused := ebiten.IsFocused() && !ebiten.IsWindowMinimized()
	if since, left := w.away.read(focused, now); left {
		w.waiting = append(w.waiting, timedInput{render.Away, since})
	}
	if w.drawn != nil { // only by now has Ebiten put it on the screen
		w.pointer.Show(*w.drawn, w.shownAt(now))
		w.drawn = nil
	}
	inputs := slices.Concat(w.pointer.Columns(), w.keys(now), w.gamepads.read(focused, now))
	if len(inputs) > 0 {
		w.canvas.lens.Handling.Pointing = false
	}
	if len(inputs) > 0 || len(w.waiting) > 0 {
		w.pointer.Outdate()
	}
	inputs = append(inputs, w.pointer.Read(w.zoom(w.pointerEvents(now), now)...)...)
	inputs = slices.Concat(w.touchOnlyChange(), inputs, w.pointer.Repeat(now))
	for _, in := range inputs {
		w.controller.Announce(in)
		w.waiting = append(w.waiting, timedInput{in, now})
	}
	w.handleWaiting()
	if ebiten.IsWindowBeingClosed() {
		w.controller.Stop()
	}
	idle := w.runner.idle()
	ended := idle && w.controller.Done()
	if w.idler.setRunning(!ended); ended {
		return ebiten.Termination
	}

	view := w.view
	view.Hovered, view.Pressed = w.pointer.Hovered(), w.pointer.Pressed()
	if view.Hovered.Empty() != w.view.Hovered.Empty() {
		shape := ebiten.CursorShapePointer
		if view.Hovered.Empty() {
			shape = ebiten.CursorShapeDefault
		}
		ebiten.SetCursorShape(shape)
	}
	w.setView(view)
	w.updateHandling()
	_, repeating := w.pointer.NextRepeat()
	w.idler.tick(w.stale || !idle || repeating || w.pinches.Waiting() || len(inpututil.AppendPressedKeys(nil)) > 0, now) // a held key may repeat
	// A scene that merely came due, as a sprite's next frame does, is drawn without keeping the loop awake.
	w.stale = w.idler.due.Swap(false) || w.stale
	return nil
}

// shownAt returns when the frame of the last tick came on the screen.
func (w *window) shownAt(now time.Time) time.Time {
	if hook, ok := w.hook().(frameHook); ok {
		if due := hook.frameDue(); due.After(w.drawnAt) {
			return due
		}
		return w.drawnAt
	}
	return now
}

// touchOnlyChange tells the controller when the player turns out to have keys, or none.
func (w *window) touchOnlyChange() []render.Input {
	if hook, ok := w.hook().(touchHook); ok && hook.touchOnly() != w.touchOnly {
		w.touchOnly = !w.touchOnly
		return []render.Input{input.TouchOnly(w.touchOnly)}
	}
	return nil
}

// handleWaiting gives the controller the input so far, unless it is still busy.
func (w *window) handleWaiting() {
	if len(w.waiting) == 0 || !w.runner.idle() {
		return
	}
	inputs := w.waiting
	w.waiting, w.next, w.stale = nil, nil, true
	w.runner.run(func() {
		for _, in := range inputs {
			w.controller.Handle(in.Input, in.at)
		}
	})
}

func (w *window) keys(now time.Time) []render.Input {
	var keys []render.Input
	if w.hook() == nil || !w.ticked { // what came before the first tick, the hook has not heard
		keys, w.ticked = w.keyboard.read(now), true
		if w.hook() != nil {
			keys = append(keys, w.keyboard.down.releaseAll()...)
		}
	} else {
		heard, uncovered := w.hook().read()
		if uncovered {
			w.canvas.forget()
			w.stale = true
		}
		keys = w.echoes.merge(heard, ebiten.AppendInputChars(nil), w.typing && hasInputMethod(), now)
	}
	if !w.typing {
		markGreekQ(keys)
	}
	return keys
}

// nextScene returns a scene to draw, if one is wanted and the controller has it in time.
func (w *window) nextScene() (scene render.Scene, ok bool) {
	if w.runner.idle() && w.stale && w.next == nil && len(w.waiting) == 0 {
		w.stale = false
		w.runner.run(func() { w.next = new(w.controller.Scene(time.Now())) })
	}
	if !w.runner.idle() || w.next == nil {
		return scene, false
	}
	scene, w.next = *w.next, nil
	return scene, true
}

func (w *window) pointerEvents(now time.Time) []widget.Event {
	if hook, ok := w.hook().(pointerHook); ok {
		return hook.pointerEvents(w.view.Scale)
	}
	return w.mouse.read(now)
}

// setView takes up a view, and asks for a frame if it is a new one.
func (w *window) setView(view art.View) {
	w.stale, w.view = w.stale || view != w.view, view
}

// Draw implements [ebiten.Game]. Ebiten shows nothing anew while it draws nothing.
func (w *window) Draw(screen *ebiten.Image) {
	view := w.view
	view.Size = screen.Bounds().Size()
	if was := w.view.Size; was.X > was.Y && view.Size.X < view.Size.Y { // whoever turns a phone upright knows both ways
		w.touches = touchesForTips
	}
	w.updateHandling()
	w.setView(view)
	scene, ok := w.nextScene()
	if !ok {
		return
	}
	lens := &w.canvas.lens
	layout := w.painter.Paint(&w.canvas, scene, w.view)
	w.canvas.flush(screen)
	w.drawn = frameOf(scene, layout, w.view.Scale)
	w.drawn.Shown, w.drawnAt = lens.Shown, time.Now()
	if w.idler.idle { // the next tick, which tells the pointer, must not wait
		w.idler.wake()
	}
	if t, ok := w.hook().(typingHook); ok {
		t.placeField(scene, layout.TextField, w.view.Scale)
	}
	w.stale = w.stale || scene.Animating || lens.Gliding
	w.pinches.Zooms, w.pinches.TwoThumbs = lens.Active, scene.RealTime
	w.playing = scene.Menu == nil && scene.Dialog == nil
	w.typing = scene.Dialog != nil && scene.Dialog.Field != nil
	if scene.Title != w.title {
		w.title = scene.Title
		ebiten.SetWindowTitle(w.title)
	}
}

// LayoutF implements [ebiten.LayoutFer], with one pixel for each of the device's.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	view := w.view
	view.Scale = 1
	if monitor := ebiten.Monitor(); monitor != nil {
		view.Scale = monitor.DeviceScaleFactor()
	}
	w.setView(view)
	return max(math.Round(width*view.Scale), 1), max(math.Round(height*view.Scale), 1)
}

// Layout implements [ebiten.Game]. Ebiten calls LayoutF in its place.
func (*window) Layout(width, height int) (int, int) { return width, height }

// Package gui plays games in a window, or in a browser's page, with mouse, touch,
// keyboard and gamepad. Importing it registers the renderer "gui".
//
// Package art decides what a frame looks like. This one shows it through Ebiten.
package gui

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

func init() { render.Register("gui", renderer{}) }

type renderer struct{}

const (
	windowClass = "puzzles"
	useTerminal = "to play in the terminal, leave out --gui"
)

// Run implements [render.Renderer]. Ebiten allows one call in a program's life.
func (renderer) Run(c *render.Controller) error {
	monitor := ebiten.Monitor()
	if monitor == nil {
		return errors.New("there is no display to open a window on; " + useTerminal)
	}
	scene := c.Scene(time.Now())
	size := art.NaturalSize(scene)
	if w, h := monitor.Size(); w > 0 && h > 0 {
		size = image.Pt(min(size.X, w*9/10), min(size.Y, h*9/10))
	}
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(240, 240, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowTitle(scene.Title)
	if runtime.GOOS != "js" { // a page has its own
		ebiten.SetWindowIcon([]image.Image{art.Icon(scene, 16), art.Icon(scene, 32), art.Icon(scene, 64)})
	}
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS) // the controller goes by the clock, not by ticks

	w := &window{controller: c, hook: sync.OnceValue(openInputHook), title: scene.Title, stale: true}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go w.dozer.watch(ctx, c.Due())
	options := &ebiten.RunGameOptions{X11ClassName: windowClass, X11InstanceName: windowClass}
	if err := ebiten.RunGameWithOptions(w, options); err != nil {
		return fmt.Errorf("the window failed: %w; %s", err, useTerminal)
	}
	return nil
}

// A window is the [ebiten.Game] that shows a controller.
type window struct {
	controller *render.Controller
	hook       func() inputHook // gives nil where the system has none
	keyboard   keyboard
	gamepads   gamepads
	pointer    pointer
	presence   presence
	dozer      dozer

	painter art.Painter
	canvas  canvas
	view    art.View
	layout  art.Layout // of the last frame, which is what the player aims at
	title   string
	stale   bool // whether the last frame is out of date
}

// Update implements [ebiten.Game].
func (w *window) Update() error {
	now := time.Now()
	if since, left := w.presence.read(ebiten.IsFocused() && !ebiten.IsWindowMinimized(), now); left {
		w.controller.Handle(render.Away, since)
		w.stale = true
	}
	inputs := slices.Concat(w.keys(now), w.gamepads.read(now), w.pointer.read(w.contacts(), w.layout, w.view.Scale))
	for _, in := range inputs {
		w.controller.Handle(in, now)
		w.stale = true
	}
	ended := w.controller.Done() || ebiten.IsWindowBeingClosed()
	if w.dozer.setRunning(!ended); ended {
		return ebiten.Termination
	}
	w.stale = w.dozer.due.Swap(false) || w.stale

	view := w.view
	view.Hovered, view.Pressed = w.pointer.buttons(w.layout)
	if view.Hovered.Empty() != w.view.Hovered.Empty() {
		shape := ebiten.CursorShapePointer
		if view.Hovered.Empty() {
			shape = ebiten.CursorShapeDefault
		}
		ebiten.SetCursorShape(shape)
	}
	w.look(view)
	w.dozer.tick(w.stale || len(inpututil.AppendPressedKeys(nil)) > 0, now) // a held key may repeat
	return nil
}

func (w *window) keys(now time.Time) []render.Input {
	if w.hook() == nil {
		return w.keyboard.read(now)
	}
	keys, uncovered := w.hook().read()
	if uncovered {
		w.canvas.forget()
		w.stale = true
	}
	return append(keys, beyondASCII()...)
}

func (w *window) contacts() []contact {
	if t, ok := w.hook().(pointerHook); ok {
		return t.contacts(w.view.Scale)
	}
	return []contact{w.pointer.poll()}
}

// look takes up a view, and asks for a frame if it is a new one.
func (w *window) look(view art.View) {
	w.stale, w.view = w.stale || view != w.view, view
}

// Draw implements [ebiten.Game]. Ebiten shows nothing anew while it draws nothing.
func (w *window) Draw(screen *ebiten.Image) {
	view := w.view
	view.Size = screen.Bounds().Size()
	if w.look(view); !w.stale {
		return
	}
	scene := w.controller.Scene(time.Now())
	if t, ok := w.hook().(touchHook); ok && t.keyless() {
		scene = withoutKeys(scene)
	}
	w.layout = w.painter.Paint(&w.canvas, scene, w.view)
	w.canvas.flush(screen)
	if t, ok := w.hook().(typingHook); ok {
		t.cover(scene, w.layout.TextField, w.view.Scale)
	}
	w.stale = scene.Animating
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
	w.look(view)
	return max(math.Round(width*view.Scale), 1), max(math.Round(height*view.Scale), 1)
}

// Layout implements [ebiten.Game]. Ebiten calls LayoutF in its place.
func (*window) Layout(width, height int) (int, int) { return width, height }

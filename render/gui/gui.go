// Package gui plays games in a window, or in a browser's page, with mouse, touch,
// keyboard and gamepad. Importing it registers the renderer "gui".
//
// Package art decides what a frame looks like. This one shows it through Ebiten.
package gui

import (
	"errors"
	"fmt"
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

func init() { render.Register("gui", renderer{}) }

type renderer struct{}

const useTerminal = "to play in the terminal, leave out --gui"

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
	ebiten.SetWindowIcon([]image.Image{art.Icon(scene, 16), art.Icon(scene, 32), art.Icon(scene, 64)})
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS) // the controller goes by the clock, not by ticks

	w := &window{controller: c, title: scene.Title, stale: true}
	options := &ebiten.RunGameOptions{X11ClassName: "puzzles", X11InstanceName: "puzzles"}
	if err := ebiten.RunGameWithOptions(w, options); err != nil {
		return fmt.Errorf("the window failed: %w; %s", err, useTerminal)
	}
	return nil
}

// A window is the [ebiten.Game] that shows a controller.
type window struct {
	controller *render.Controller
	keyboard   keyboard
	gamepads   gamepads
	pointer    pointer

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
	inputs := append(w.keyboard.read(now), w.gamepads.read(now)...)
	inputs = append(inputs, w.pointer.read(w.layout, w.view.Scale)...)
	for _, in := range inputs {
		w.controller.Handle(in, now)
		w.stale = true
	}
	if w.controller.Done() {
		return ebiten.Termination
	}
	select {
	case <-w.controller.Due():
		w.stale = true
	default:
	}

	view := w.view
	view.Hovered, view.Pressed = w.pointer.buttons(w.layout)
	if view.Hovered.Empty() != w.view.Hovered.Empty() {
		ebiten.SetCursorShape(map[bool]ebiten.CursorShapeType{false: ebiten.CursorShapePointer}[view.Hovered.Empty()])
	}
	w.look(view)
	return nil
}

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
	w.layout = w.painter.Paint(&w.canvas, scene, w.view)
	w.canvas.flush(screen)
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

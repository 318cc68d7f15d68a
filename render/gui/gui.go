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
	"runtime"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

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

	w := &window{controller: c, title: scene.Title, stale: true}
	w.hook = sync.OnceValue(func() inputHook { return openInputHook(w.idler.wake) })
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go w.idler.watch(ctx, c.Due())
	defer w.runner.wait()
	options := &ebiten.RunGameOptions{X11ClassName: windowClass, X11InstanceName: windowClass}
	if err := ebiten.RunGameWithOptions(w, options); err != nil {
		return fmt.Errorf("the window failed: %w; %s", err, useTerminal)
	}
	return nil
}

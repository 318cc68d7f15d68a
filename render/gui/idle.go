package gui

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// An idler stops Ebiten's loop while nothing happens. Even a tick that draws
// nothing asks the window system a dozen questions, at some 5% of a core.
// Input from the mouse or the keyboard wakes the loop.
type idler struct {
	lastBusy time.Time
	idle     bool
	timer    *time.Timer
	due      atomic.Bool

	mu      sync.Mutex
	running bool // whether there is a loop to wake
}

const (
	idleAfter = 300 * time.Millisecond
	// Gamepads wake nothing, so the loop looks now and then for a press, or for a new one.
	padInterval  = 40 * time.Millisecond
	plugInterval = time.Second
)

//nolint:staticcheck // deprecated for skipping frames, which saves the drawing but not the ticks
var (
	scheduleFrame = ebiten.ScheduleFrame
	setFPSMode    = ebiten.SetFPSMode
	fpsModes      = map[bool]ebiten.FPSModeType{false: ebiten.FPSModeVsyncOn, true: ebiten.FPSModeVsyncOffMinimum}
)

// setRunning says whether the loop runs. Ebiten must not be woken while it starts or shuts down.
func (d *idler) setRunning(running bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.running = running
}

func (d *idler) wake() {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.running {
		scheduleFrame()
	}
}

// watch wakes the loop whenever due receives, until ctx ends.
func (d *idler) watch(ctx context.Context, due <-chan struct{}) {
	for {
		select {
		case <-due:
			d.due.Store(true)
			d.wake()
		case <-ctx.Done():
			return
		}
	}
}

// tick decides whether the next tick comes at once, or waits for something to happen.
func (d *idler) tick(busy bool, now time.Time) {
	if busy {
		d.lastBusy = now
	}
	if idle := now.Sub(d.lastBusy) > idleAfter; idle != d.idle {
		d.idle = idle
		setFPSMode(fpsModes[idle])
	}
	if d.timer != nil {
		d.timer.Stop()
	}
	if d.idle {
		interval := plugInterval
		if len(ebiten.AppendGamepadIDs(nil)) > 0 {
			interval = padInterval
		}
		d.timer = time.AfterFunc(interval, d.wake)
	}
}

package gui

import (
	"time"

	"github.com/puzzles/puzzles/render/internal/widget"
)

// touchesForTips is how many touches of a game its tip stays for.
const touchesForTips = 4

// zoom gives the painter the pinches and the turns of the wheel among some events, and returns the others.
func (w *window) zoom(events []widget.Event, now time.Time) []widget.Event {
	events, zooms := w.pinches.Read(events, now)
	if len(zooms) > 0 {
		w.canvas.lens.Zooms = append(w.canvas.lens.Zooms, zooms...)
		w.stale, w.touches = true, touchesForTips
	}
	for _, e := range events {
		if e.Kind == widget.Press {
			w.canvas.lens.Handling.Pointing = true
			if w.playing {
				w.touches++
			}
		}
	}
	return events
}

// updateHandling tells the painter how the device is held and worked, and asks for a frame if that has changed.
func (w *window) updateHandling() {
	handling := w.canvas.lens.Handling
	handling.Handheld = w.touchOnly
	handling.Tips = handling.Handheld && w.touches < touchesForTips
	handling.Pinching = w.pinches.Pinching()
	w.stale, w.canvas.lens.Handling = w.stale || handling != w.canvas.lens.Handling, handling
}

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
	for _, z := range zooms {
		w.painter.Zoom(z.From, z.To, z.Factor)
		w.stale, w.touches = true, touchesForTips
	}
	for _, e := range events {
		if e.Kind == widget.Press {
			w.view.Pointing = true
			if w.playing {
				w.touches++
			}
		}
	}
	return events
}

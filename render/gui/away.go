package gui

import "time"

// An awayDetector notices when the player leaves the window.
type awayDetector struct {
	focused  bool
	lastTick time.Time
}

// Even an idle loop ticks more often than this. A longer gap means that the
// machine slept, or that the browser hid the page.
const longestTick = 5 * plugInterval

// read reports whether the player has left since the last tick, and when.
func (p *awayDetector) read(focused bool, now time.Time) (since time.Time, left bool) {
	was := *p
	*p = awayDetector{focused, now}
	if !was.lastTick.IsZero() && now.Sub(was.lastTick) > longestTick {
		return was.lastTick, true
	}
	return now, was.focused && !focused
}

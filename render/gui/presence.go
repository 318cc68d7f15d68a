package gui

import "time"

// A presence notices when the player leaves the window.
type presence struct {
	watched  bool
	lastTick time.Time
}

// Even a dozing loop ticks more often than this. A longer gap means that the
// machine slept, or that the browser hid the page.
const longestTick = 5 * plugInterval

// read reports whether the player has left since the last tick, and when.
func (p *presence) read(watched bool, now time.Time) (since time.Time, left bool) {
	was := *p
	*p = presence{watched, now}
	if !was.lastTick.IsZero() && now.Sub(was.lastTick) > longestTick {
		return was.lastTick, true
	}
	return now, was.watched && !watched
}

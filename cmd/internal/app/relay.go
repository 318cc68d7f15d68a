package app

import (
	"slices"
	"sync"
)

// A Relay passes lines on to wherever they belong. Until that is known it holds them
// back, since what comes while a game is being set up belongs on its screen.
type Relay struct {
	mu    sync.Mutex
	sink  func(line string)
	lines []string // the latest
}

// Send passes a line on, from any goroutine.
func (r *Relay) Send(line string) {
	const mostKept = 100
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lines = append(r.lines[max(len(r.lines)+1-mostKept, 0):], line)
	if r.sink != nil {
		r.sink(line)
	}
}

// SendTo passes all lines to sink, those held back first.
func (r *Relay) SendTo(sink func(line string)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, line := range r.lines {
		sink(line)
	}
	r.sink = sink
}

// Recent returns the latest lines.
func (r *Relay) Recent() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Compact(slices.Clone(r.lines))
}

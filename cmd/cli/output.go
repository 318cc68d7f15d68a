//go:build !js

package cli

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"sync"
	"unicode"
)

// plainText keeps what came from a script or a file from acting on the terminal.
type plainText struct{ io.Writer }

func (w plainText) Write(text []byte) (int, error) {
	_, err := w.Writer.Write(bytes.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return '?'
		}
		return r
	}, text))
	return len(text), err
}

// A relay passes lines on to wherever they belong. While a screen is being set up
// it holds them back, since they belong in the game.
type relay struct {
	mu    sync.Mutex
	sink  func(line string)
	lines []string // the latest
}

func (r *relay) send(line string) {
	const mostKept = 100
	r.mu.Lock()
	defer r.mu.Unlock()
	r.lines = append(r.lines[max(len(r.lines)+1-mostKept, 0):], line)
	if r.sink != nil {
		r.sink(line)
	}
}

// sendTo passes all lines to sink, those held back first.
func (r *relay) sendTo(sink func(line string)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, line := range r.lines {
		sink(line)
	}
	r.sink = sink
}

func (r *relay) writeTo(w io.Writer) {
	r.sendTo(func(line string) { fmt.Fprintln(plainText{w}, line) })
}

func (r *relay) recent() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Compact(slices.Clone(r.lines))
}

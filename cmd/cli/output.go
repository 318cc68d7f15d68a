package cli

import (
	"bytes"
	"fmt"
	"io"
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

// A scriptOutput takes what a script prints. While a screen is being set up it
// holds the lines back, since they belong in the game's panel.
type scriptOutput struct {
	mu   sync.Mutex
	sink func(line string)
	held []string
}

func (o *scriptOutput) print(line string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.sink == nil {
		o.held = append(o.held, line)
		return
	}
	o.sink(line)
}

// sendTo passes all lines to sink, those held back first.
func (o *scriptOutput) sendTo(sink func(line string)) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, line := range o.held {
		sink(line)
	}
	o.sink, o.held = sink, nil
}

func (o *scriptOutput) writeTo(w io.Writer) {
	o.sendTo(func(line string) { fmt.Fprintln(plainText{w}, line) })
}

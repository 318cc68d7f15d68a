//go:build !js

package cli

import (
	"bytes"
	"fmt"
	"io"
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

// linesTo returns a function that writes a line as plain text.
func linesTo(w io.Writer) func(line string) {
	return func(line string) { fmt.Fprintln(plainText{w}, line) }
}

//go:build !js

package cli

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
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

// tell writes notices to standard error, each after the program's name.
func tell(cmd *cobra.Command, notices ...string) {
	for _, notice := range notices {
		fmt.Fprintln(plainText{cmd.ErrOrStderr()}, "puzzles:", notice)
	}
}

// shellWord quotes a path with spaces, apostrophes or the like, in the way that all shells share.
func shellWord(path string) string {
	if strings.ContainsAny(path, " '&();#") {
		return `"` + path + `"`
	}
	return path
}

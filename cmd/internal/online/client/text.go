package client

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

// Title names a table: the command line that plays its game, then its day and help.
func Title(t api.Table) string {
	title := strings.Join(append([]string{t.Game}, t.Flags()...), " ")
	if t.Daily != "" {
		title += ", daily " + t.Daily
	}
	if t.Assisted {
		title += ", assisted"
	}
	return OneLine(title)
}

// OneLine keeps a server's text from starting a row or a column, or reordering one. It cuts a long one short.
func OneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return '?'
		}
		return r
	}, fmt.Sprintf("%.300s", text))
}

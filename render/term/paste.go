package term

import (
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/render"
)

// A paste is text that was pasted into the terminal, on one line.
type paste string

// into returns a field's text with the paste added, as if it were typed.
func (p paste) into(field render.TextField) render.Typed {
	if field.Selected && p != "" {
		return render.Typed(p)
	}
	return render.Typed(field.Text + string(p))
}

// A pasteBuffer collects the keys between the two brackets of a paste.
type pasteBuffer struct {
	open bool
	text []rune
	last time.Time
}

// bracket begins a paste, or ends one and returns it.
func (b *pasteBuffer) bracket(start bool, now time.Time) (text paste, ended bool) {
	text, ended = paste(strings.Join(strings.Fields(string(b.text)), " ")), b.open && !start
	*b = pasteBuffer{open: start, last: now}
	return text, ended
}

// takes reports whether a key is part of a paste. A long silence ends one too,
// or a lost bracket would leave the keyboard dead.
func (b *pasteBuffer) takes(key *tcell.EventKey, now time.Time) bool {
	const longestSilence, mostKept = 2 * time.Second, 1000
	if b.open = b.open && now.Sub(b.last) < longestSilence; !b.open {
		return false
	}
	r := ' '
	if key.Key() == tcell.KeyRune {
		r = key.Rune()
	}
	if b.last = now; len(b.text) < mostKept {
		b.text = append(b.text, r)
	}
	return true
}

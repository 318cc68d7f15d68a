package term

import (
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/render"
)

// An event is a [render.Input] from the keyboard, a [shiftedArrow], a [paste], a request, or another of tcell's events.
type event any

type (
	suspendRequest struct{} // Ctrl-Z
	redrawRequest  struct{} // Ctrl-L
)

// readEvents reads a screen on its own goroutine until it is closed. It announces
// each key at once, so that one that quits is heard while the rules are busy.
func readEvents(screen tcell.Screen, announce func(render.Input)) <-chan event {
	const room = 1 << 14 // for minutes of a held key, with a quit behind them
	events := make(chan event, room)
	go func() {
		var layout layoutGuess
		var pasted pasteBuffer
		var held heldKeys
		for raw := screen.PollEvent(); raw != nil; raw = screen.PollEvent() {
			switch raw := raw.(type) {
			case *tcell.EventPaste:
				if text, ended := pasted.bracket(raw.Start(), raw.When()); ended {
					events <- text
				}
			case *tcell.EventFocus:
				if !raw.Focused {
					clear(held.down)
					events <- render.Away
				}
			case *tcell.EventKey:
				switch key, released := releaseOf(raw); {
				case released:
					events <- held.release(key)
				case pasted.takes(raw, raw.When()):
				case isControl(raw, 'z') && canSuspend:
					events <- suspendRequest{}
				case isControl(raw, 'l'):
					events <- redrawRequest{}
				default:
					for _, in := range keyInputs(raw) {
						in = layout.correct(in)
						if hold, ok := held.press(in); ok {
							events <- hold
						}
						announce(in)
						if dir, ok := arrowDirs[raw.Key()]; ok && raw.Modifiers() == tcell.ModShift {
							events <- shiftedArrow{in, dir}
							continue
						}
						events <- in
					}
				}
			default:
				events <- raw
			}
		}
	}()
	return events
}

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

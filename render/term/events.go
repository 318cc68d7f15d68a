package term

import (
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

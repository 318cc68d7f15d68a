package term

import (
	"io"
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
)

// Terminals with kitty's keyboard protocol can report the release of a key. Tcell cannot read that,
// so on its way there a release becomes a private character: firstRelease plus the key's code.
const (
	firstRelease = 0xF0000
	lastKeyCode  = 0xFFFD
)

// kittyArrows are the protocol's codes for the keypad's arrows, which stand in for all arrows.
var kittyArrows = map[rune]render.Key{57417: render.KeyLeft, 57418: render.KeyRight, 57419: render.KeyUp, 57420: render.KeyDown}

// realTimeReports says whether the terminal has been asked for releases and for changes of focus.
// Only a real-time game asks, since one that comes just as the program ends would reach the shell.
type realTimeReports struct{ on bool }

func (r *realTimeReports) set(screen tcell.Screen, on bool) {
	if on == r.on {
		return
	}
	flags := "\x1b[<u\x1b[>1u" // by the same sequences as tcell's, since some terminals print others
	if r.on = on; on {
		flags = "\x1b[<u\x1b[>3u"
		screen.EnableFocus()
	} else {
		screen.DisableFocus()
	}
	if tty, ok := screen.Tty(); ok && readsReleases(tty) {
		_, _ = io.WriteString(tty, flags) // a terminal that is gone says so when it is read
	}
}

// readsReleases reports whether a terminal has been put into kitty's protocol, and is read through [markReleases].
func readsReleases(tty tcell.Tty) bool {
	t, ok := tty.(interface{ usesKitty() bool })
	return ok && t.usesKitty()
}

// releaseOf returns the key that an event is the release of, if it is one.
func releaseOf(event *tcell.EventKey) (render.Key, bool) {
	code := event.Rune() - firstRelease
	switch {
	case event.Key() != tcell.KeyRune || code < 0 || code > lastKeyCode:
		return "", false
	case kittyArrows[code] != "":
		return kittyArrows[code], true
	case code == ' ':
		return render.KeySpace, true
	}
	return render.Key(code), true
}

// heldKeys tells new presses from repeats, for the kinds of key whose releases the terminal has shown that it reports.
type heldKeys struct {
	reported [keyKinds]bool
	down     map[render.Key]bool
}

type keyKind uint8

const (
	otherKey keyKind = iota // its release may bear another name, as that of "?" does
	arrowKey
	textKey
	keyKinds
)

func kindOf(key render.Key) keyKind {
	switch letters := []rune(key); {
	case key == render.KeyLeft, key == render.KeyRight, key == render.KeyUp, key == render.KeyDown:
		return arrowKey
	case key == render.KeySpace, len(letters) == 1 && unicode.IsLetter(letters[0]):
		return textKey
	}
	return otherKey
}

// press returns the hold that goes before some input, if that is a new press whose release will come.
func (h *heldKeys) press(in render.Input) (input.Hold, bool) {
	key, _ := in.(render.Key)
	key = render.Key(strings.ToLower(string(key)))
	if !h.reported[kindOf(key)] || h.down[key] {
		return input.Hold{}, false
	}
	if h.down == nil {
		h.down = map[render.Key]bool{}
	}
	h.down[key] = true
	return input.Hold{Of: key, Down: true}, true
}

func (h *heldKeys) release(key render.Key) input.Hold {
	h.reported[arrowKey] = true
	h.reported[textKey] = h.reported[textKey] || kindOf(key) == textKey
	delete(h.down, key)
	return input.Hold{Of: key}
}

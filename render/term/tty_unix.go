//go:build unix

package term

import (
	"bytes"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/render"
)

func newScreen(c *render.Controller) (tcell.Screen, error) {
	tty, err := tcell.NewDevTty()
	if err != nil {
		return nil, err
	}
	return tcell.NewTerminfoScreenFromTty(newFilteredTty(tty, c))
}

func newFilteredTty(tty tcell.Tty, c *render.Controller) *filteredTty {
	return &filteredTty{Tty: tty, game: c, input: answerReader{link: newLink(), read: tty.Read}}
}

// A filteredTty rewrites what a terminal sends, where tcell would misread it, and shortens what it is sent.
type filteredTty struct {
	tcell.Tty
	game  *render.Controller
	kitty atomic.Bool // whether the terminal has been asked for kitty's keyboard protocol

	ansi atomic.Bool // whether it is sent standard control sequences, and so can be asked for its status

	writing   sync.Mutex
	shortener shortener

	input     answerReader
	unread    []byte
	brackets  bool      // whether the terminal has been seen to bracket a paste
	lastPaste time.Time // of those that it did not
}

const pasteStart, pasteEnd = "\x1b[200~", "\x1b[201~"

// leadingText is all before the first control key or escape sequence.
var leadingText = regexp.MustCompile(`^[\s[:^cntrl:]]+`)

// xtermKey is xterm's form of a key with Ctrl. Tcell drops it beyond Latin-1, but reads kitty's form.
var xtermKey = regexp.MustCompile(`\x1b\[27;(\d+);(\d{3,})~`)

// Read implements [io.Reader].
func (t *filteredTty) Read(p []byte) (int, error) {
	if len(t.unread) == 0 {
		burst, err := t.input.next()
		if len(burst) == 0 {
			return 0, err
		}
		t.unread = t.filter(burst, time.Now())
	}
	n := copy(p, t.unread)
	t.unread = t.unread[n:]
	return n, nil
}

// Write implements [io.Writer].
func (t *filteredTty) Write(p []byte) (int, error) {
	t.noteKitty(p)
	if !t.ansi.Load() && bytes.Contains(p, []byte("\x1b[")) {
		t.ansi.Store(true)
	}
	t.writing.Lock()
	defer t.writing.Unlock()
	short := t.shortener.shorten(p)
	t.input.link.wrote(len(short))
	if _, err := t.Tty.Write(short); err != nil {
		return 0, err
	}
	return len(p), nil
}

func (t *filteredTty) pacing() *link {
	if !t.ansi.Load() {
		return nil
	}
	return t.input.link
}

// Stop implements [tcell.Tty]. It drops what was not read, which must not be played after a suspension.
func (t *filteredTty) Stop() error {
	t.unread = nil
	t.input.stop()
	return t.Tty.Stop()
}

// filter rewrites bytes that arrived together. It puts brackets around a paste that has none.
func (t *filteredTty) filter(burst []byte, now time.Time) []byte {
	const longestGap = 50 * time.Millisecond // between the pieces of one paste
	t.brackets = t.brackets || bytes.Contains(burst, []byte(pasteStart))
	text := leadingText.Find(burst)
	if !t.brackets && text != nil && (now.Sub(t.lastPaste) < longestGap || t.isProse(string(text)) || t.givesUpByChance(string(text))) {
		t.lastPaste = now
		burst = slices.Concat([]byte(pasteStart), text, []byte(pasteEnd), burst[len(text):])
	}
	return xtermKey.ReplaceAll(markReleases(burst), []byte("\x1b[${2};${1}u"))
}

// Package term shows games in a terminal. Importing it registers the renderer
// "term" with package render.
//
// It draws with block characters as pixels where the terminal has colour and
// Unicode, and with lines and letters where it lacks either.
package term

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"

	"github.com/puzzles/puzzles/render"
)

func init() { render.Register("term", new(renderer)) }

type renderer struct {
	restore atomic.Pointer[func()] // of the last Run
}

// Run implements [render.Renderer].
func (r *renderer) Run(c *render.Controller) error {
	screen, err := open(c)
	if err != nil {
		return fmt.Errorf("%w\nUse --gui to play in a window, or \"puzzles pipe\" to play from a program", err)
	}
	return r.play(screen, c)
}

// Restore gives the terminal back for good, and returns when it has. Any goroutine may call it.
func (r *renderer) Restore() {
	if restore := r.restore.Load(); restore != nil {
		(*restore)()
	}
}

// open takes over the terminal for a controller.
func open(c *render.Controller) (tcell.Screen, error) {
	ensureConsole()
	// Left to itself, tcell would reach past a pipe for the terminal behind it.
	if !term.IsTerminal(int(os.Stdin.Fd())) || !term.IsTerminal(int(os.Stdout.Fd())) {
		return nil, errors.New("standard input and output must be a terminal")
	}
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	screen, err := newScreen(c)
	if errors.As(err, new(*fs.PathError)) {
		return nil, fmt.Errorf("cannot use the terminal: %w", err)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot draw on a terminal of type TERM=%q; try TERM=xterm-256color", os.Getenv("TERM"))
	}
	if err := screen.Init(); err != nil {
		return nil, fmt.Errorf("cannot use the terminal: %w", err)
	}
	return screen, nil
}

// play runs the game on an open screen, and closes it. The rules and the drawing run
// on this goroutine, so no panic of theirs gets past the deferred call.
func (r *renderer) play(screen tcell.Screen, c *render.Controller) error {
	stops, ignoreStops := stopSignals()
	defer ignoreStops()
	events, restoreStderr := readEvents(screen, c.Announce), hushStderr()
	r.restore.Store(new(sync.OnceFunc(func() {
		release(screen, events)
		screen.Fini()
		restoreStderr()
	})))
	defer r.Restore()
	screen.EnableMouse(tcell.MouseDragEvents)
	screen.EnablePaste()
	useNumericKeypad(screen)

	l := &loop{controller: c, display: newDisplay(screen), events: events, stops: stops, opening: true}
	l.display.openLink()
	return l.run()
}

// useNumericKeypad has the keypad send digits. Tcell asks for its other mode, and
// then takes those keys for function keys, or drops them.
func useNumericKeypad(screen tcell.Screen) {
	if tty, ok := screen.Tty(); ok {
		_, _ = io.WriteString(tty, "\x1b>") // a terminal that is gone says so when it is read
	}
}

// release gives the terminal back as it was found. It first awaits its answers and discards input until
// there is a pause, since tcell hangs on a full queue and the shell would run the rest.
func release(screen tcell.Screen, events <-chan event) {
	const pause, mostDiscarding = 10 * time.Millisecond, 250 * time.Millisecond
	quiet, released := make(chan struct{}), make(chan struct{})
	defer close(released)
	go func() {
		timer := time.NewTimer(pause)
		for due := timer.C; ; {
			select {
			case <-events:
				timer.Reset(pause)
			case <-due:
				close(quiet)
				due = nil
			case <-released:
				return
			}
		}
	}()
	if link := linkOf(screen); link != nil {
		link.settle()
	}
	select {
	case <-quiet:
	case <-time.After(mostDiscarding):
	}
	_ = screen.Suspend() // it fails only where there is nothing to give back
}

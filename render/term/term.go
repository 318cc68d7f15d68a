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
	"github.com/puzzles/puzzles/render/internal/widget"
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

	d := newDisplay(screen)
	d.openLink()
	var m mouse
	var reports realTimeReports
	var pointer widget.Pointer
	var buttons []render.Button // of the last frame
	opening := true             // whether a menu may have opened, whose columns the next key needs
	handle := func(inputs ...render.Input) {
		for _, in := range inputs {
			c.Handle(in, time.Now())
			pointer.Outdate()
		}
	}
	for !c.Done() {
		// Input comes first: a frame is drawn only when none is waiting, or when that input needs it.
		var nextPage, nextRepeat <-chan time.Time
		if len(events) == 0 || pointer.Waiting() || opening {
			d.now = time.Now()
			scene := c.Scene(d.now)
			if c.Done() { // the terminal may have been restored meanwhile
				break
			}
			buttons, opening = scene.Buttons, false
			reports.set(screen, scene.RealTime)
			if d.show(scene); d.tooSmall {
				c.Handle(render.Away, time.Now())
			}
			pointer.Show(d.frame, time.Now())
			if columns := pointer.Columns(); columns != nil {
				handle(columns...)
				continue
			}
			if pointer.Waiting() {
				handle(pointer.Read()...)
				continue
			}
			if at, held := pointer.NextRepeat(); held {
				nextRepeat = time.After(time.Until(at))
			}
			if !d.pager.turn.IsZero() {
				nextPage = time.After(time.Until(d.pager.turn))
			}
		}
		var next event
		answered, later := d.catchUp()
		select {
		case <-answered:
		case <-later:
		case next = <-events:
		case <-stops:
			next = suspendRequest{}
		case <-c.Due():
		case <-nextPage:
		case now := <-nextRepeat:
			if len(events) == 0 { // or else the release may be among them
				handle(pointer.Repeat(now)...)
			}
		}
		switch next := next.(type) {
		case *tcell.EventError: // the terminal is gone
			return nil
		case *tcell.EventResize:
			d.forget()
		case *tcell.EventMouse:
			if !d.panByMouse(next, m.down) {
				handle(pointer.Read(m.event(next))...)
			}
		case shiftedArrow:
			if !d.panByKey(next.dir) {
				handle(next.key)
			}
		case render.Input:
			if _, isKey := next.(render.Key); isKey {
				d.followKeys()
			}
			handle(next)
			opening = opensMenu(next, buttons)
		case paste:
			if s := c.Scene(time.Now()); s.Dialog != nil && s.Dialog.Field != nil {
				c.Handle(next.into(*s.Dialog.Field), time.Now())
			} else if s.Menu != nil && s.Menu.Search != nil {
				c.Handle(render.Typed(s.Menu.Search.Text+string(next)), time.Now())
			}
		case redrawRequest:
			screen.Sync()
		case suspendRequest:
			c.Handle(render.Away, time.Now())
			reports.set(screen, false)
			release(screen, events)
			if !suspend(c.Done) {
				return nil
			}
			if err := screen.Resume(); err != nil {
				return fmt.Errorf("cannot use the terminal: %w", err)
			}
			useNumericKeypad(screen)
			d.openLink()
			d.forget()
		}
	}
	return nil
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

// Package term shows games in a terminal. Importing it registers the renderer
// "term" with package render.
//
// It draws with block characters as pixels where the terminal has colour and
// Unicode, and with lines and letters where it lacks either.
package term

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"

	"github.com/puzzles/puzzles/render"
)

func init() { render.Register("term", renderer{}) }

type renderer struct{}

// Run implements [render.Renderer].
func (renderer) Run(c *render.Controller) error {
	screen, err := open()
	if err != nil {
		return fmt.Errorf("%w\nUse --gui to play in a window, or \"puzzles pipe\" to play from a program", err)
	}
	return play(screen, c)
}

// open takes over the terminal.
func open() (tcell.Screen, error) {
	ensureConsole()
	// Left to itself, tcell would reach past a pipe for the terminal behind it.
	if !term.IsTerminal(int(os.Stdin.Fd())) || !term.IsTerminal(int(os.Stdout.Fd())) {
		return nil, errors.New("standard input and output must be a terminal")
	}
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	screen, err := tcell.NewScreen()
	if err != nil {
		return nil, fmt.Errorf("cannot draw on a terminal of type TERM=%q; try TERM=xterm-256color", os.Getenv("TERM"))
	}
	if err := screen.Init(); err != nil {
		return nil, fmt.Errorf("cannot use the terminal: %w", err)
	}
	return screen, nil
}

// play runs the game on an open screen, and closes it. All of our code runs on
// this goroutine, so no panic gets past the deferred call.
func play(screen tcell.Screen, c *render.Controller) error {
	defer hushStderr()()
	events := make(chan tcell.Event, 256)
	go screen.ChannelEvents(events, nil)
	defer func() {
		release(screen, events)
		screen.Fini()
	}()
	screen.EnableMouse(tcell.MouseDragEvents)

	d := newDisplay(screen)
	var m mouse
	for !c.Done() {
		// Input comes first: a frame is drawn only when none is waiting.
		if len(events) == 0 {
			if d.show(c.Scene(time.Now())); d.tooSmall {
				c.Handle(render.Away, time.Now())
			}
		}
		var event tcell.Event
		select {
		case event = <-events:
		case <-c.Due():
		}
		switch event := event.(type) {
		case *tcell.EventError: // the terminal is gone
			return nil
		case *tcell.EventResize:
			d.forget()
		case *tcell.EventMouse:
			if in := m.input(event, d.targets); in != nil {
				c.Handle(in, time.Now())
			}
		case *tcell.EventKey:
			switch {
			case isControl(event, 'z') && canSuspend:
				c.Handle(render.Away, time.Now())
				release(screen, events)
				if !suspend(c.Done) {
					return nil
				}
				if err := screen.Resume(); err != nil {
					return fmt.Errorf("cannot use the terminal: %w", err)
				}
				d.forget()
			case isControl(event, 'l'):
				screen.Sync()
			default:
				for _, in := range keyInputs(event) {
					c.Handle(in, time.Now())
				}
			}
		}
	}
	return nil
}

// release gives the terminal back as it was found. It first discards input until
// there is a pause, since tcell hangs on a full queue and the shell would run the rest.
func release(screen tcell.Screen, events <-chan tcell.Event) {
	const pause = 10 * time.Millisecond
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
	select {
	case <-quiet:
	case <-time.After(time.Second):
	}
	_ = screen.Suspend() // it fails only where there is nothing to give back
}

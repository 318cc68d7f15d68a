package term

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/puzzles/puzzles/render/input"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// A loop gives a terminal's events to a controller, and draws its scenes.
type loop struct {
	controller *render.Controller
	display    *display
	events     <-chan event
	stops      <-chan os.Signal

	mouse   mouse
	pointer widget.Pointer
	reports realTimeReports
	buttons []render.Button // of the last frame
	opening bool            // whether a menu may have opened, whose columns the next key needs
}

// run plays until the controller is done or the terminal is gone.
func (l *loop) run() error {
	for !l.controller.Done() {
		// Input comes first: a frame is drawn only when none is waiting, or when that input needs it.
		draws := len(l.events) == 0 || l.pointer.Waiting() || l.opening
		if draws && !l.draw() {
			continue
		}
		switch next := l.await(draws).(type) {
		case *tcell.EventError: // the terminal is gone
			return nil
		case suspendRequest:
			if resumed, err := l.suspend(); !resumed {
				return err
			}
		default:
			l.handleEvent(next)
		}
	}
	return nil
}

// draw shows the scene, and reports whether that still holds. The frame itself may lead to input.
func (l *loop) draw() (current bool) {
	c, d := l.controller, l.display
	d.now = time.Now()
	scene := c.Scene(d.now)
	if c.Done() { // the terminal may have been restored meanwhile
		return false
	}
	l.buttons, l.opening = scene.Buttons, false
	l.reports.set(d.screen, scene.RealTime)
	if d.show(scene); d.tooSmall {
		c.Handle(render.Away, time.Now())
	}
	l.pointer.Show(d.frame, time.Now())
	if columns := l.pointer.Columns(); columns != nil {
		l.handle(columns...)
		return false
	}
	if l.pointer.Waiting() {
		l.handle(l.pointer.Read()...)
		return false
	}
	return true
}

// await returns the next event, or nil when it is time for a frame. Only after a frame
// does it wait for a held button to repeat, or for a notice to turn its page.
func (l *loop) await(afterFrame bool) event {
	var nextPage, nextRepeat <-chan time.Time
	if at, held := l.pointer.NextRepeat(); afterFrame && held {
		nextRepeat = time.After(time.Until(at))
	}
	if turn := l.display.pager.turn; afterFrame && !turn.IsZero() {
		nextPage = time.After(time.Until(turn))
	}
	answered, later := l.display.catchUp()
	select {
	case next := <-l.events:
		return next
	case <-l.stops:
		return suspendRequest{}
	case now := <-nextRepeat:
		if len(l.events) == 0 { // or else the release may be among them
			l.handle(l.pointer.Repeat(now)...)
		}
	case <-answered:
	case <-later:
	case <-l.controller.Due():
	case <-nextPage:
	}
	return nil
}

func (l *loop) handleEvent(e event) {
	switch d := l.display; e := e.(type) {
	case *tcell.EventResize:
		d.forget()
	case *tcell.EventMouse:
		if !d.panByMouse(e, l.mouse.down) {
			l.handle(l.pointer.Read(l.mouse.event(e))...)
		}
	case shiftedArrow:
		if !d.panByKey(e.dir) {
			l.handle(e.key)
		}
	case render.Input:
		if _, isKey := e.(render.Key); isKey {
			d.followKeys()
		}
		l.handle(e)
		l.opening = opensMenu(e, l.buttons)
	case paste:
		l.paste(e)
	case redrawRequest:
		d.screen.Sync()
	}
}

func (l *loop) handle(inputs ...render.Input) {
	for _, in := range inputs {
		l.controller.Handle(in, time.Now())
		l.pointer.Outdate()
	}
}

// paste adds text to a dialog's field or to the picker's search. Anywhere else it is dropped.
func (l *loop) paste(text paste) {
	c := l.controller
	if s := c.Scene(time.Now()); s.Dialog != nil && s.Dialog.Field != nil {
		c.Handle(text.into(*s.Dialog.Field), time.Now())
	} else if s.Menu != nil && s.Menu.Search != nil {
		c.Handle(render.Typed(s.Menu.Search.Text+string(text)), time.Now())
	}
}

// suspend gives the terminal to the shell, and reports whether the game has got it back.
func (l *loop) suspend() (resumed bool, err error) {
	d := l.display
	l.controller.Handle(render.Away, time.Now())
	l.reports.set(d.screen, false)
	release(d.screen, l.events)
	if !suspend(l.controller.Done) {
		return false, nil
	}
	if err := d.screen.Resume(); err != nil {
		return false, fmt.Errorf("cannot use the terminal: %w", err)
	}
	useNumericKeypad(d.screen)
	d.openLink()
	d.forget()
	return true, nil
}

// opensMenu reports whether some input is the key of a Levels or a Games button.
func opensMenu(in render.Input, buttons []render.Button) bool {
	key, ok := in.(render.Key)
	return ok && slices.ContainsFunc(buttons, func(b render.Button) bool {
		return (b.Action == input.Levels || b.Action == input.Games) && strings.EqualFold(b.Key, string(key))
	})
}

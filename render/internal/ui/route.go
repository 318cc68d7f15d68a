package ui

import (
	"slices"
	"strings"
	"time"

	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
)

// Handle turns input into a command, and gives that to whatever is on top.
func (s *Stack) Handle(in input.Input, now time.Time) {
	s.releaseTasks()
	s.tick(now)
	if h, ok := in.(input.Hold); ok {
		s.hold(h)
		return
	}
	if in == input.Away { // releases go to whichever window has the focus
		s.keysDown = heldKeys{}
	}
	cmd := s.commandOf(in)
	if s.dropsRepeat(in, cmd) {
		return
	}
	if cmd != input.Pick {
		s.pickGuard = time.Time{}
	}
	s.do(cmd)
}

// Typing reports whether keys are letters for a dialog's field, and not what they are bound to.
func (s *Stack) Typing() bool {
	d := s.Dialogs().Top()
	return d != nil && d.Field != nil
}

// Alphabet returns what can be typed on the screen on top.
func (s *Stack) Alphabet() keyboard.Alphabet {
	if typist, ok := s.top().screen.(Typist); ok {
		return typist.Alphabet()
	}
	return ""
}

// commandOf returns what input means now, or nil.
func (s *Stack) commandOf(in input.Input) Command {
	d, typing := s.Dialogs().Top(), s.Typing()
	switch in := in.(type) {
	case input.Key:
		if typing {
			return d.typeKey(in)
		}
		// A dialog that came by itself must not take the next letter for a command.
		if c, ok := s.Alphabet().Character(in); ok && (d == nil || d.AnyKey || !d.seen(s.now)) {
			return Character(c)
		}
		if searcher, ok := s.top().screen.(Searcher); ok && d == nil {
			if cmd := searcher.SearchKey(in); cmd != nil {
				return cmd
			}
		}
		return s.commandOfKey(Keys(s).Plain(in))
	case input.Typed:
		if typing {
			d.Field = new(withText(*d.Field, string(in)))
		} else if _, searches := s.top().screen.(Searcher); searches && d == nil {
			return in
		}
		return nil
	case input.TouchOnly:
		s.touchOnly = bool(in)
		return nil
	case input.MenuColumns: // it is no answer to a dialog
		s.top().screen.Handle(in)
		return nil
	case input.Action:
		return s.commandOfAction(in)
	}
	return in
}

// commandOfKey asks the dialog, the screen and the player's bindings in turn what a key
// does. If it does nothing, it is its own command.
func (s *Stack) commandOfKey(key input.Key) Command {
	d := s.Dialogs().Top()
	if d != nil {
		if key == input.KeyEnter {
			return input.Pick
		}
		if key == input.KeySpace && d.Fixed { // the board's busiest key must not sweep a result away
			return key
		}
		for _, b := range s.present(d.buttons()) {
			// A key that means something else on the board may have been meant for that.
			if _, same := b.Command.(input.Action); strings.EqualFold(b.Key, string(key)) && (same || d.seen(s.now)) {
				return b.Command
			}
		}
	}
	if mapper, ok := s.top().screen.(KeyMapper); ok {
		if cmd := mapper.MapKey(key); cmd != nil && (d == nil || d.passes(cmd)) {
			return cmd
		}
	}
	if action, ok := Keys(s).Action(key); ok {
		return action
	}
	return key
}

// commandOfAction returns the command of the button that an action stands for, or else the action.
func (s *Stack) commandOfAction(action input.Action) Command {
	buttons := s.top().screen.Buttons()
	if d := s.Dialogs().Top(); d != nil {
		buttons = slices.Concat(d.buttons(), buttons)
	}
	for _, b := range buttons {
		if ActionOf(b.Command) == action {
			return b.Command
		}
	}
	return action
}

// Do implements [Host].
func (s *Stack) Do(action input.Action) { s.do(action) }

func (s *Stack) do(cmd Command) {
	dialogs := s.Dialogs()
	d := dialogs.Top()
	switch all, closesAll := cmd.(CloseAll); {
	case cmd == nil:
	case closesAll:
		dialogs.CloseAll()
		s.do(all.Then)
	case cmd == input.Quit:
		if !s.config.NoQuit {
			s.quit()
		}
	case cmd == turnPage{} && d != nil:
		d.page, d.shown = d.page+1, s.now
	case cmd == input.Mute:
		s.toggleSound()
	case cmd == Close{}, cmd == input.Help && d != nil && d.help:
		dialogs.Close(d)
	case cmd == input.Help:
		dialogs.Open(s.helpDialog())
	case cmd == input.More && d == nil:
		dialogs.Open(s.moreDialog())
	case d == nil, d.passes(cmd), slices.ContainsFunc(d.Buttons, func(b Button) bool { return b.Command == cmd }):
		s.top().screen.Handle(cmd)
	default:
		s.answer(d, cmd)
	}
}

// answer gives a dialog a command that does not reach the screen.
func (s *Stack) answer(d *Dialog, cmd Command) {
	action, _ := cmd.(input.Action)
	dir, steers := keyboard.Directions[action]
	buttons := s.present(d.buttons())
	switch pointer, points := cmd.(input.Pointer); {
	case action == input.Away, points && pointer.Phase != input.Press:
	case d.Hurry != nil && d.shown.IsZero():
		d.Hurry()
	case action == input.Pause && !d.Fixed:
		s.Dialogs().Close(d)
	case action == input.Pick && s.now.Before(s.pickGuard):
	case d.AnyKey && action == input.Pick && !d.shown.IsZero(): // a quick reader need not wait
		s.goOn(d)
	case !d.seen(s.now):
	case d.AnyKey, d.AnyPress && points, !d.onLastPage() && (points || cmd == input.KeySpace):
		s.goOn(d)
	case steers:
		d.moveFocus(dir.Delta().X+dir.Delta().Y, len(buttons))
	case action == input.Pick && len(buttons) > 0:
		d.moveFocus(0, len(buttons))
		page := d.page
		if s.do(buttons[d.focus].Command); s.Dialogs().Top() != d || d.page != page && d.onLastPage() {
			s.pickGuard = s.now.Add(ReactionTime)
		}
	}
}

// goOn turns a dialog's page, or closes it after the last.
func (s *Stack) goOn(d *Dialog) {
	if d.onLastPage() {
		s.Dialogs().Close(d)
	} else {
		s.do(turnPage{})
	}
}

package play

import (
	"errors"
	"slices"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/gesture"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
)

// This file holds the controls of a real-time game: held keys, and drags that steer.

// The paces of held keys. The delay is just longer than a tap.
const (
	repeatDelay = 170 * time.Millisecond
	swipeRepeat = 50 * time.Millisecond
	// A cursor is slower, since it has to stop on one cell.
	cursorRepeat = 70 * time.Millisecond
)

// An axis is one person's pair of opposite directions.
type axis struct {
	person     *person
	horizontal bool
}

// actionIn returns whose action a command is.
func (s *Screen) actionIn(cmd ui.Command) (*person, input.Action) {
	if own, ok := cmd.(personAction); ok {
		return s.mode.people()[own.person], own.action
	}
	action, _ := cmd.(input.Action)
	return s.player(), action
}

// RepeatOf implements [ui.Repeater]. In real time the directions repeat, except a swipe
// up, which most often turns a piece. Picks and the game's buttons act once.
func (s *Screen) RepeatOf(cmd ui.Command) (ui.Repeat, bool) {
	p, action := s.actionIn(cmd)
	action = p.withButtons(action)
	d, steers := keyboard.Directions[action]
	switch swipes := p.reader.Gesture() == match.Swipe; {
	case !p.seat.RealTime():
		return ui.Repeat{}, false
	case steers && !swipes:
		return ui.Repeat{Delay: repeatDelay, Interval: cursorRepeat, Group: axis{p, d.Horizontal()}}, true
	case steers && action != input.Up:
		return ui.Repeat{Delay: repeatDelay, Interval: swipeRepeat, Group: axis{p, d.Horizontal()}}, true
	}
	presses := slices.ContainsFunc(p.buttons(), func(b ui.Button) bool { return b.Command == action })
	return ui.Repeat{}, steers || presses || action == input.Pick
}

// repeat plays a key that is still held. It neither hurries a cascade, nor complains at a wall.
func (s *Screen) repeat(cmd ui.Command) {
	p, action := s.actionIn(cmd)
	if s.mode.over() || s.mode.playsItself() || p.reader.Gesture() == match.Swipe && p.seat.View.Cascading() {
		return
	}
	m, ok := p.moveOf(action)
	if !ok {
		return
	}
	before := p.seat.Session.State()
	events, err := p.seat.Session.Play(m)
	if !errors.Is(err, match.ErrIllegal) && p.seat.show(before, events, gesture.Lead(m, true), err) {
		s.mode.moved(p)
	}
}

// steer gives a touch to the person who steers by it, and reports whether there is one.
func (s *Screen) steer(at input.Pointer) bool {
	p, people := s.player(), s.mode.people()
	if at.Board >= 0 && at.Board < len(people) {
		p = people[at.Board]
	}
	if p.steering != nil {
		s.useAll(p, p.steering.Point(at, s.host.Now()))
	}
	return p.steering != nil
}

// followDrags plays what was held back of drags that have proved to be no flicks.
func (s *Screen) followDrags() {
	for _, p := range s.mode.people() {
		if p.steering != nil && p.steering.Undecided() {
			s.useAll(p, p.steering.Follow(s.host.Now()))
			s.host.WakeAfter(ui.FrameTime)
		}
	}
}

func (s *Screen) useAll(p *person, actions []input.Action) {
	for _, action := range actions {
		s.use(p, action)
	}
}

// legend says what the keys do next, for the screen's foot.
func (p *person) legend() []scene.KeyHelp {
	if p.steering != nil {
		return p.steering.Legend(p.keys)
	}
	return p.reader.Legend(p.keys)
}

// help explains the keys and the pointer in full.
func (p *person) help() gesture.Help {
	help := p.reader.Help(p.keys)
	if p.steering != nil {
		help = p.steering.Help(p.keys)
	}
	help.Keys = append(help.Keys, p.buttonHelp()...)
	return help
}

// explainControls makes the dialog before a real-time game tell how to play, as there will be no time to find out.
func (s *Screen) explainControls(d *ui.Dialog) {
	p := s.player()
	if p.seat.Session.Terms().Limit == 0 {
		d.Text, d.TouchText = []string{"Any key starts the game."}, []string{"A tap starts the game."}
	}
	if len(s.mode.people()) == 1 {
		d.Keys, d.TouchText = p.help().Table(), append(p.help().TouchText(), d.TouchText...)
	}
	if help := words.Printable(p.seat.info().Help); help != "" && !p.seat.Session.State().Begun() {
		d.Text, d.TouchText = slices.Insert(d.Text, 0, help), slices.Insert(d.TouchText, 0, help)
	}
}

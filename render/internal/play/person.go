package play

import (
	"slices"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/gesture"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/sfx"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
)

// A person is the source of moves that come from keys and touches, and so are never due.
type person struct {
	seat   *Seat
	reader *gesture.Reader
	keys   keyboard.Bindings
	// steering takes the pointer from the reader, in a real-time game of swipes. It is nil in any other.
	steering *gesture.Steering
	waits    func() bool // if not nil, reports whether it is a bot's turn on this board
}

func newPerson(host ui.Host, session *match.Session, keys keyboard.Bindings) *person {
	info := session.Game().Info()
	p := &person{keys: keys.WithButtons(info.ButtonKeys), steering: gesture.NewSteering(info)}
	p.seat = newSeat(host, session, p, HostOutput{host})
	p.reader = gesture.NewReader(p.seat.info(), session.State().Board, p.seat.View, host.Now, p.links)
	return p
}

func (*person) due(*Seat) (time.Duration, bool) { return 0, false }
func (*person) play(*Seat) bool                 { return false }
func (*person) stop()                           {}

func (p *person) mayMove() bool { return p.waits == nil || !p.waits() }

func (p *person) links(path []grid.Point, next grid.Point) bool {
	ok, err := p.seat.Session.Game().CanLink(p.seat.Session.State(), path, next)
	if err != nil {
		p.seat.host.Fail(err)
	}
	return ok
}

// moveOf returns the move that an action completes, if any.
func (p *person) moveOf(action input.Action) (match.Move, bool) {
	action = p.withButtons(action)
	for i, name := range p.seat.info().Buttons {
		if action == keyboard.GameButton(i) {
			p.reader.Drop()
			return match.Move{Gesture: match.Button, Name: name}, true
		}
	}
	return p.reader.Act(action)
}

// buttons returns the game's own buttons, and the one that switches gesture if the pointer needs it.
func (p *person) buttons() []ui.Button {
	var buttons []ui.Button
	for i := range p.seat.info().Buttons {
		buttons = append(buttons, p.gameButton(i))
	}
	if p.reader.PointerNeedsSwitch() {
		buttons = append(buttons, ui.ActionButton(p.commandKeys(), "Mode: "+p.reader.GestureName(), input.Switch))
	}
	return buttons
}

// tick adds playing time, and reports whether that changed the person's game.
func (p *person) tick(elapsed time.Duration) (changed bool) {
	if p.seat.over() {
		return false
	}
	if p.seat.RealTime() {
		changed = p.seat.runClock(elapsed, ticks{})
	} else {
		p.seat.Session.Tick(elapsed)
	}
	return p.ranOut() || changed
}

// ranOut reports whether the time is up, and plays the sound of that.
func (p *person) ranOut() bool {
	if p.seat.Session.TimeUp() {
		p.seat.host.Sound(p.seat.View.Sounds().Or(sfx.LoseName, sfx.Over()))
	}
	return p.seat.Session.TimeUp()
}

// board returns the person's board with their cursor and their clock, and asks for a
// scene when that clock next changes.
func (p *person) board(running bool) scene.Board {
	b, session := p.seat.Board(), p.seat.Session
	if p.seat.host.TouchOnly() {
		p.reader.ExpectTouch()
	}
	if !p.seat.over() {
		p.reader.Decorate(&b)
	}
	p.wakeForTick(running)
	p.reader.AddKeypad(&b, p.seat.over() || !running)
	if limit := session.Terms().Limit; limit > 0 {
		left := limit - session.Clock()
		b.Stats = slices.Insert(b.Stats, 1, scene.Stat{Label: "Time", Value: words.ClockFace(left)})
		if running && !p.seat.over() {
			p.seat.host.WakeAfter((left-1)%time.Second + 1)
		}
	}
	return b
}

// markIfHeld plays the mark of a long press while the finger is still down.
func (s *Screen) markIfHeld() {
	for _, p := range s.mode.people() {
		if m, done, wait := p.reader.LongPress(s.host.Now()); done {
			s.play(p, m)
		} else if wait > 0 {
			s.host.WakeAfter(wait)
		}
	}
}

package render

import (
	"errors"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A seat is one board in play: its session, its picture and its player's hand.
type seat struct {
	c       *Controller
	name    string
	session *match.Session
	view    *view
	hand    *hand // nil where no person plays
	keys    Keys
	justWon bool // whether the last move won the game
}

func newSeat(c *Controller, session *match.Session) *seat {
	s := session.State()
	return &seat{c: c, session: session, view: newView(session.Game(), s, c, c.settings.Pace), justWon: s.Won && s.Over}
}

// giveTo lets a person play the seat with some keys.
func (s *seat) giveTo(keys Keys) *seat {
	s.keys, s.hand = keys, newHand(s.session.Game().Info().Gestures, s.session.State().Board, s.links)
	return s
}

func (s *seat) links(path []grid.Point, p grid.Point) bool {
	ok, err := s.session.Game().CanLink(s.session.State(), path, p)
	if err != nil {
		s.c.fail(err)
	}
	return ok
}

// moveOf gives an action to the hand, and returns the move that it completes, if any.
func (s *seat) moveOf(action Action) (match.Move, bool) {
	if d, ok := directions[action]; ok {
		return s.hand.steer(d)
	}
	switch action {
	case Pick:
		return s.hand.pick()
	case Switch:
		s.hand.switchGrip()
	}
	for i, name := range s.session.Game().Info().Buttons {
		if action == gameButton(i) {
			s.hand.drop()
			return match.Move{Gesture: match.Button, Name: name}, true
		}
	}
	return match.Move{}, false
}

// play makes a move, and reports whether it could.
func (s *seat) play(m match.Move, byHand bool, now time.Time) bool {
	before := s.session.State()
	events, err := s.session.Play(m)
	if errors.Is(err, match.ErrIllegal) {
		if !before.Over {
			s.view.refused(m, now)
		}
		return false
	}
	return s.showMove(before, m, events, err, byHand, now)
}

// redo plays the session's upcoming move, and reports whether it could.
func (s *seat) redo(now time.Time) bool {
	move, ok := s.session.Upcoming()
	if !ok {
		return false
	}
	before := s.session.State()
	events, err := s.session.Redo()
	return s.showMove(before, move.Move, events, err, false, now)
}

func (s *seat) showMove(before match.State, m match.Move, events []match.Event, err error, byHand bool, now time.Time) bool {
	if err != nil {
		s.c.fail(err)
		return false
	}
	after := s.session.State()
	s.c.console.moved()
	s.view.played(m, events, after, byHand, now)
	s.justWon = after.Won && !before.Won
	return true
}

// undo takes back a move, and reports whether it could.
func (s *seat) undo() bool {
	if !s.session.CanUndo() {
		return false
	}
	if err := s.session.Undo(); err != nil {
		s.c.fail(err)
		return false
	}
	s.view.show(s.session.State())
	s.c.sound(undoTune())
	s.justWon = false
	return true
}

// catchUp plays the upcoming moves that were made by some playing time. If they are
// many, only the last few are shown.
func (s *seat) catchUp(clock time.Duration, now time.Time) {
	const mostShown = 20
	for n := 0; ; n++ {
		if move, ok := s.session.Upcoming(); !ok || move.When > clock || !s.redo(now) {
			return
		}
		if n%mostShown == mostShown-1 {
			s.view.show(s.session.State())
		}
	}
}

func (s *seat) board(now time.Time) Board {
	b := s.view.board(now)
	b.Name = s.name
	if s.hand != nil && !s.session.State().Over {
		s.hand.grip().decorate(&b)
	}
	return b
}

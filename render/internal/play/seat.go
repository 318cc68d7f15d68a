package play

import (
	"errors"
	"slices"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/anim"
	"github.com/puzzles/puzzles/render/internal/gesture"
	"github.com/puzzles/puzzles/render/internal/sfx"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// A Seat is one board in play: a session, its view, and the source of its moves.
type Seat struct {
	Session *match.Session
	View    *anim.View

	host    ui.Host
	name    string // where there are two seats
	source  source
	told    []string // by the last move, and not shown yet
	justWon bool     // whether the last move won the game
	warned  bool     // whether the player knows that the game cannot tell when it is stuck

	late       time.Duration // how long ago the move being played was due
	tickFailed bool          // whether the rules failed at the next tick, which then waits for a move or a pause
	eitherWins bool          // whether a win of the second side is celebrated too
}

// A source is where a seat's moves come from: a [person], a [bot] or a [record].
type source interface {
	// due returns the playing time of the next move, if that is known.
	due(s *Seat) (time.Duration, bool)
	// play makes the move that is due, and reports whether it could yet.
	play(s *Seat) bool
	// stop ends any work in the background.
	stop()
}

func newSeat(host ui.Host, session *match.Session, src source, output anim.Output) *Seat {
	// The opening decides the field and the theme, so that a game looks the same when it is resumed.
	s, view := session.State(), anim.NewView(session.Game(), session.Opening(), output, host.Settings().Pace)
	view.Show(s)
	return &Seat{Session: session, View: view, host: host, source: src, justWon: s.Won && s.Over}
}

// HostOutput passes a view's sounds and speech on to the player.
type HostOutput struct{ ui.Host }

// Say implements [anim.Output].
func (h HostOutput) Say(text string, more bool) {
	if more {
		h.Notify(ui.MoreSpeech, text)
	} else {
		h.Notify(ui.Speech, text)
	}
}

// rivalOutput drops the sounds and speech of a rival's view, and passes on only its faults.
type rivalOutput struct{ ui.Host }

func (rivalOutput) Sound([]service.Tone) {}
func (rivalOutput) Say(string, bool)     {}

func (s *Seat) info() match.Info { return s.Session.Game().Info() }

func (s *Seat) over() bool { return s.Session.State().Over }

// play makes a move, and reports whether it could.
func (s *Seat) play(m match.Move, byPerson bool) bool {
	before := s.Session.State()
	events, err := s.Session.Play(m)
	if errors.Is(err, match.ErrIllegal) {
		if refusal, ok := errors.AsType[*match.Refusal](err); ok {
			s.host.Notify(ui.Refusal, refusal.Why)
		}
		if !before.Over {
			s.host.Sound(gesture.Refuse(s.View, m, s.host.Now()))
		}
		return false
	}
	return s.show(before, events, gesture.Lead(m, byPerson), err)
}

// Redo plays the session's upcoming move, and reports whether it could.
func (s *Seat) Redo() bool {
	next, ok := s.Session.Upcoming()
	if !ok {
		return false
	}
	before := s.Session.State()
	events, err := s.Session.Redo()
	return s.show(before, events, gesture.Lead(next.Move, false), err)
}

// show animates a move or shows its fault, and reports whether it was played.
func (s *Seat) show(before match.State, events []match.Event, lead anim.Lead, err error) bool {
	if err != nil || !lead.Tick { // a tick leaves in view what was said of the player's last move
		s.host.Fail(err)
	}
	if err != nil {
		return false
	}
	s.tickFailed = false
	if p, byPerson := s.source.(*person); byPerson && lead.Tick {
		p.reader.FollowTick(events)
	} else if byPerson {
		s.host.Notify(ui.Refusal, "")
	}
	after := s.Session.State()
	events, shown := s.withSecondSideWin(events, after)
	s.View.Play(events, shown, lead, s.moment())
	s.justWon, s.told = after.Won && !before.Won, toldIn(events)
	s.warnIfUndecided(events)
	return true
}

// warnIfUndecided tells the player, once, not to wait for a game to end by itself.
func (s *Seat) warnIfUndecided(events []match.Event) {
	if !s.warned && slices.ContainsFunc(events, func(e match.Event) bool { return e.Type == match.Undecided }) {
		s.warned = true
		s.host.Notify(ui.Warning, "This game has too many moves to try, so it cannot tell you when none is left")
	}
}

// Undo takes back a move, and reports whether it could.
func (s *Seat) Undo() bool {
	if !s.Session.CanUndo() {
		return false
	}
	if err := s.Session.Undo(); err != nil {
		s.host.Fail(err)
		return false
	}
	s.showStepBack()
	return true
}

// restart goes back to the level's opening, and reports whether it could.
func (s *Seat) restart() bool {
	if !s.Session.CanRestart() {
		return false
	}
	s.Session.Restart()
	s.showStepBack()
	return true
}

func (s *Seat) showStepBack() {
	s.skipAnimation()
	s.host.Sound(s.View.Sounds().Or(sfx.UndoName, sfx.Undo()))
	s.justWon, s.told, s.tickFailed = false, nil, false
}

// takeTold returns what the last move told, once.
func (s *Seat) takeTold() []string {
	told := s.told
	s.told = nil
	return told
}

// SayTold lets what the last move told pass by as notices, where nobody is to press a key for it.
func (s *Seat) SayTold() {
	for i, text := range s.takeTold() {
		HostOutput{s.host}.Say(text, i > 0)
	}
}

func (s *Seat) skipAnimation() { s.View.Show(s.Session.State()) }

// Due returns the playing time of the source's next move, if one is to come.
func (s *Seat) Due() (time.Duration, bool) { return s.source.due(s) }

// CatchUp plays the source's moves that are due by some playing time, until enough, which
// may be nil, reports true. If they are many, only the last few are shown.
func (s *Seat) CatchUp(clock time.Duration, enough func() bool) {
	const mostShown = 20
	for n := 1; enough == nil || !enough(); n++ {
		if when, ok := s.Due(); !ok || when > clock || !s.source.play(s) {
			return
		}
		if n%mostShown == 0 {
			s.skipAnimation()
		}
	}
}

// Board returns the seat's board as it looks now.
func (s *Seat) Board() scene.Board {
	b := s.View.Board(s.host.Now())
	b.Name = s.name
	if wait := s.View.NextFrame(); wait > 0 {
		s.host.WakeAfter(wait)
	}
	return b
}

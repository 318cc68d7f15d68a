// Package play is the screen on which a game is played, alone or against a rival.
//
// The [Screen] does what all games share: it turns commands into moves, opens dialogs
// and starts new games. A mode does the rest, and each of its boards is a [Seat].
package play

import (
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// Services are what games are played with. Each may be nil.
type Services struct {
	Keeper service.Keeper
	Coach  service.Coach
	Sender service.Sender
	// LevelMenu returns the screen on which a level is chosen.
	LevelMenu func(Progress, scene.Theme) ui.Screen
}

// Options say how a game is played.
type Options struct {
	Rival *service.Rival // nil to play alone
	Auto  bool           // whether the coach plays from the start
	Daily bool           // whether today's daily game is on offer, as it also is once one has been played
	// HasPicker is set if a picker lies beneath the screen, and FromPicker if the player has seen it.
	HasPicker, FromPicker bool
	// Trial is set if an editor lies beneath, to which the key for a pause goes back.
	Trial bool
}

// Left is the result of the screen, when the player leaves it for the one beneath.
type Left struct{ Session *match.Session }

// A Screen plays one game after another.
type Screen struct {
	host     ui.Host
	services Services
	options  Options

	mode       mode
	verdict    *verdict  // the one that the dialogs show
	lastTick   time.Time // zero before the first
	sent       sentScore
	story      story
	firstLevel int // the one that the screen began with, and so that of its daily game
}

// New returns a screen that plays a session. It saves nothing before its first Tick, so that
// a renderer which fails to start leaves all as it was.
func New(host ui.Host, services Services, session *match.Session, options Options) *Screen {
	if services.Keeper == nil {
		services.Keeper = noKeeper{}
	}
	options.Daily = options.Daily || session.Terms().Daily != ""
	s := &Screen{host: host, services: services, options: options, firstLevel: session.Game().Level()}
	s.mode = s.newMode(session)
	return s
}

// newMode takes the sessions of the people who play.
func (s *Screen) newMode(sessions ...*match.Session) mode {
	if sessions[0].Game().TwoSided() {
		return newTurns(s.host, s.services, sessions[0], s.options.Rival)
	}
	if s.options.Rival != nil {
		r, err := newRace(s.host, s.services.Keeper, *s.options.Rival, sessions)
		if err == nil {
			return r
		}
		s.host.Fail(err)
		s.options.Rival = nil
	}
	return newSolo(s.host, s.services, sessions[0])
}

func (s *Screen) player() *person { return s.mode.people()[0] }

func (s *Screen) session() *match.Session { return s.player().seat.Session }

// running reports whether the clock runs, which it does whenever no dialog is open.
func (s *Screen) running() bool { return s.host.Dialogs().Top() == nil }

// Tick implements [ui.Screen].
func (s *Screen) Tick() {
	switch {
	case s.lastTick.IsZero():
		s.enter(false)
		if s.options.Auto {
			s.Handle(input.Autoplay)
		}
	case s.running() && s.stalled():
		s.host.Dialogs().Open(s.pauseDialog())
	case s.running():
		s.mode.tick(s.host.Now().Sub(s.lastTick))
	}
	s.lastTick = s.host.Now()
	s.syncDialogs()
}

// enter brings the mode's game on screen. One with a time limit or ticks waits for the player.
func (s *Screen) enter(afterReload bool) {
	s.mode.enter()
	s.host.Dialogs().Clear()
	s.verdict, s.story.question = nil, question{}
	s.syncDialogs()
	if (s.session().Terms().Limit > 0 || s.player().seat.RealTime()) && !s.mode.over() {
		s.host.Dialogs().Open(s.readyDialog())
	}
	s.openStory(afterReload)
}

// syncDialogs keeps the dialogs in step with the game.
func (s *Screen) syncDialogs() {
	if v, q := s.mode.verdict(), s.openQuestion(); v != s.verdict || q != s.story.question {
		s.verdict, s.story.question = v, q
		switch s.host.Dialogs().Clear(); {
		case q.person != nil:
			s.host.Dialogs().Open(s.questionDialog(q))
		case v != nil:
			s.host.Dialogs().Open(s.verdictDialog(v))
		}
	}
	s.showTold()
}

// MapKey implements [ui.KeyMapper]. Two people each have their own keys, and a keypad's
// arrows work in a game that has no other use for its digits.
func (s *Screen) MapKey(k input.Key) ui.Command {
	if action, ok := s.buttonOfKey(k); ok {
		return action
	}
	people := s.mode.people()
	if action, ok := ui.Keys(s.host).KeypadArrow(k); ok && len(people[0].seat.info().Buttons) == 0 && s.Alphabet() == "" {
		return personAction{len(people) - 1, action} // the keypad is on the right, like the last player
	}
	if len(people) > 1 {
		for i, p := range people {
			if action, ok := p.keys.Action(k); ok {
				return personAction{i, action}
			}
		}
	}
	return nil
}

// Handle implements [ui.Screen].
func (s *Screen) Handle(cmd ui.Command) {
	switch { // after these two, the dialogs are another screen's
	case cmd == input.Games && s.canLeave(), cmd == input.Pause && s.options.Trial:
		s.host.Pop(Left{s.session()})
	case cmd == input.Levels && s.hasLevelMenu():
		s.showLevels()
	default:
		if !s.mode.handle(cmd) {
			s.handle(cmd)
		}
		s.syncDialogs()
	}
}

func (s *Screen) handle(cmd ui.Command) {
	switch cmd := cmd.(type) {
	case input.Action:
		s.act(cmd)
	case personAction:
		s.use(s.mode.people()[cmd.person], cmd.action)
	case ui.Character:
		s.play(s.player(), s.player().reader.Type(string(cmd)))
	case ui.Repeated:
		s.repeat(cmd.Command)
	case input.Pointer:
		if !s.steer(cmd) {
			s.point(cmd)
		}
	case choose:
		s.play(s.story.question.person, match.Move{Gesture: match.Choose, Name: string(cmd)})
	case giveUp:
		s.giveUpFor(match.NewSession(s.session().Game(), s.newTerms()))
	case playAgainst:
		s.playAgainst(string(cmd))
	case nextLevel:
		s.giveUpFor(s.session().NextLevel(s.newTerms()))
	case openLevel:
		s.goToLevel(int(cmd))
	case openDaily:
		s.goToDaily()
	case showEnding:
		s.host.Dialogs().Open(s.endingDialog())
	case ui.Back:
		s.lastTick = s.host.Now() // the time on another screen was no playing time
	case LevelChosen:
		s.lastTick = s.host.Now()
		s.goToLevel(cmd.Level)
	case sendScore:
		s.send()
	}
}

func (s *Screen) act(action input.Action) {
	switch {
	case action == input.Pause && s.player().reader.Drop():
	case action == input.Pause, action == input.Away && s.mode.timed() && s.running():
		s.host.Dialogs().Open(s.pauseDialog())
	case action == input.NewGame && s.wouldLoseMoves():
		s.host.Dialogs().Open(s.confirmDialog())
	case action == input.NewGame:
		s.handle(giveUp{})
	case action == keyboard.SendScore && s.canSend():
		s.askName()
	case !s.refuse(action):
		s.use(s.player(), action)
	}
}

// use gives a person an action that may make a move.
func (s *Screen) use(p *person, action input.Action) {
	if m, ok := p.moveOf(action); ok {
		s.play(p, m)
	}
}

func (s *Screen) point(at input.Pointer) {
	people := s.mode.people()
	if at.Board < 0 || at.Board >= len(people) { // a swipe counts anywhere, but a rival's cells are not the player's
		at.Board, at.Region, at.Cell = 0, 0, grid.Vec{X: -1, Y: -1}
	}
	if m, ok := people[at.Board].reader.Point(at); ok {
		s.play(people[at.Board], m)
	}
}

func (s *Screen) play(p *person, m match.Move) {
	if !s.mode.over() && p.mayMove() && p.seat.play(m, true) {
		s.mode.moved(p)
	}
}

// Close implements [ui.Screen].
func (s *Screen) Close() { s.mode.close(true) }

// noKeeper is the keeper of a screen that has none.
type noKeeper struct{}

func (noKeeper) Keep(*match.Session)                 {}
func (noKeeper) Score(*match.Session)                {}
func (noKeeper) Release(*match.Session, bool)        {}
func (noKeeper) Best(*match.Game, time.Duration) int { return 0 }

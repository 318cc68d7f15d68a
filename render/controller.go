package render

import (
	"errors"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// Config is what a [Controller] starts from.
type Config struct {
	Session *match.Session
	Speaker Speaker // nil for silence
	Muted   bool
}

// A Controller runs a game for a [Renderer]. Time is always passed in, so the same
// input at the same times gives the same scenes. Only [Controller.Stop] may be
// called from another goroutine than the renderer's.
type Controller struct {
	session *match.Session
	view    *view
	hand    *hand
	card    *card // or nil

	speaker Speaker
	muted   bool

	notice     string
	noticeEnds time.Time

	done  atomic.Bool
	due   chan struct{}
	timer *time.Timer
}

const (
	frameTime  = time.Second / 60
	noticeTime = 3 * time.Second
)

// NewController returns a controller that plays cfg.Session.
func NewController(cfg Config) *Controller {
	c := &Controller{speaker: cfg.Speaker, muted: cfg.Muted, due: make(chan struct{}, 1)}
	c.begin(cfg.Session)
	return c
}

func (c *Controller) begin(session *match.Session) {
	game, s := session.Game(), session.State()
	c.session, c.view = session, newView(game, s, c)
	c.hand = newHand(game.Info().Gestures[0], s.Board.Size())
	c.closeCard()
}

// Done reports whether the player has quit, or [Controller.Stop] was called.
func (c *Controller) Done() bool { return c.done.Load() }

// Stop ends the game as if the player had quit.
func (c *Controller) Stop() {
	c.done.Store(true)
	c.wake()
}

// Due receives when the last scene is out of date for some reason other than
// input: 60 times a second during an animation, and never while nothing moves.
func (c *Controller) Due() <-chan struct{} { return c.due }

func (c *Controller) wake() {
	select {
	case c.due <- struct{}{}:
	default:
	}
}

// Handle acts on input. The rules answer at once; only the picture lags.
func (c *Controller) Handle(in Input, now time.Time) {
	if c.Done() {
		return
	}
	switch in := in.(type) {
	case Key:
		c.act(actionOf(in), now)
	case Action:
		c.act(in, now)
	case Pointer:
		if c.card != nil && !c.card.passing {
			return
		}
		if m, ok := c.hand.point(in); ok {
			c.play(m, now)
		}
	}
}

var directions = map[Action]grid.Dir{Left: grid.Left, Right: grid.Right, Up: grid.Up, Down: grid.Down}

func (c *Controller) act(action Action, now time.Time) {
	if d, ok := directions[action]; ok {
		c.steer(d, now)
		return
	}
	switch action {
	case Pick:
		if c.card != nil {
			c.act(c.card.Buttons[c.card.Focus].Action, now)
		} else if m, ok := c.hand.pick(); ok {
			c.play(m, now)
		}
	case Pause:
		if c.card != nil {
			c.closeCard()
		} else if !c.hand.drop() {
			c.card = pauseCard()
		}
	case resume:
		c.closeCard()
	case Help:
		if help := helpCard(c.session.Game().Info(), c.hand.manual()); c.card == nil || c.card.Title != help.Title {
			c.card = help
		} else {
			c.closeCard()
		}
	case NewGame:
		c.newGame(now)
	case Mute:
		c.muted = !c.muted
		c.notify(map[bool]string{true: "Sound off", false: "Sound on"}[c.muted], now)
	case Quit:
		c.Stop()
	}
}

func (c *Controller) steer(d grid.Dir, now time.Time) {
	if c.card != nil && !c.card.passing {
		c.card.steer(d.Delta().X + d.Delta().Y)
	} else if m, ok := c.hand.steer(d); ok {
		c.play(m, now)
	}
}

// closeCard returns to the board or, once the game is over, to its last word.
func (c *Controller) closeCard() {
	c.card = nil
	if s := c.session.State(); s.Over {
		c.card = outcomeCard(s, false)
	}
}

func (c *Controller) play(m match.Move, now time.Time) {
	before := c.session.State()
	events, err := c.session.Play(m)
	switch {
	case errors.Is(err, match.ErrIllegal):
		c.view.refused(m, now)
		return
	case err != nil:
		c.notify(err.Error(), now)
		return
	}
	if c.card != nil {
		c.card = nil
		c.notify("You win! Keep going", now)
	}
	s := c.session.State()
	c.view.played(m, events, s, now)
	if justWon := s.Won && !before.Won; justWon || s.Over {
		c.card = outcomeCard(s, justWon)
	}
}

func (c *Controller) newGame(now time.Time) {
	game := c.session.Game()
	s, err := game.Start(rand.Uint64())
	if err != nil {
		c.notify(err.Error(), now)
		return
	}
	c.begin(match.NewSession(game, s))
}

func (c *Controller) sound(tones []Tone) {
	if c.speaker != nil && !c.muted && len(tones) > 0 {
		c.speaker.Play(tones...)
	}
}

func (c *Controller) notify(text string, now time.Time) {
	c.notice, c.noticeEnds = text, now.Add(noticeTime)
}

// Scene returns what is on screen now, and plays the sounds that have come due.
func (c *Controller) Scene(now time.Time) Scene {
	info, board := c.session.Game().Info(), c.view.board(now)
	if !c.session.State().Over {
		board.Marks = c.hand.marks()
	}
	scene := Scene{
		Theme: themeFor(info.Field), Title: info.Title, Boards: []Board{board}, Legend: c.hand.legend(),
		Buttons:   []Button{button("New Game", NewGame), button("Help", Help), button("Quit", Quit)},
		Animating: c.view.animating(),
	}
	if c.card != nil {
		scene.Dialog = c.card.at(now, c.view.timeline.busy())
		scene.Animating = scene.Animating || scene.Dialog.Reveal < 1
	}
	if c.timer != nil {
		c.timer.Stop()
	}
	noticeLeft := c.noticeEnds.Sub(now)
	if noticeLeft > 0 {
		scene.Notice = c.notice
	}
	if scene.Animating {
		c.timer = time.AfterFunc(frameTime, c.wake)
	} else if noticeLeft > 0 {
		c.timer = time.AfterFunc(noticeLeft, c.wake)
	}
	return scene
}

package render

import (
	"sync"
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
// input at the same times gives the same scenes. Only Stop, Print and Reload may
// be called from another goroutine than the renderer's.
type Controller struct {
	table   *table
	card    *card // or nil
	console console

	speaker Speaker
	muted   bool

	notice     string
	noticeEnds time.Time

	inbox struct {
		sync.Mutex
		jobs []func(now time.Time)
	}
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
	c.table = newTable(c, cfg.Session)
	return c
}

// Done reports whether the player has quit, or [Controller.Stop] was called.
func (c *Controller) Done() bool { return c.done.Load() }

// Stop ends the game as if the player had quit.
func (c *Controller) Stop() {
	c.done.Store(true)
	c.wake()
}

// Print adds a line to the panel that shows what a script prints.
func (c *Controller) Print(line string) { c.post(func(time.Time) { c.console.print(line) }) }

// Reload plays the moves so far under the rules that load returns. If anything
// fails, the error is shown and the last good rules keep running.
func (c *Controller) Reload(load func() (match.Rules, error)) {
	c.post(func(now time.Time) {
		c.console = console{}
		rules, err := load()
		if err == nil {
			err = c.table.reload(rules, now)
		}
		if err != nil {
			c.console.report(err, true)
		}
	})
}

// post has a job done on the renderer's goroutine, before the next scene.
func (c *Controller) post(job func(now time.Time)) {
	c.inbox.Lock()
	defer c.inbox.Unlock()
	c.inbox.jobs = append(c.inbox.jobs, job)
	c.wake()
}

func (c *Controller) doJobs(now time.Time) {
	for {
		c.inbox.Lock()
		jobs := c.inbox.jobs
		c.inbox.jobs = nil
		c.inbox.Unlock()
		if jobs == nil {
			return
		}
		for _, job := range jobs {
			job(now)
		}
	}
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
		if !c.modal() {
			c.table.point(in, now)
		}
	}
}

// modal reports whether a dialog keeps input from the board.
func (c *Controller) modal() bool { return c.card != nil && !c.card.passing }

var directions = map[Action]grid.Dir{Left: grid.Left, Right: grid.Right, Up: grid.Up, Down: grid.Down}

func (c *Controller) act(action Action, now time.Time) {
	d, steers := directions[action]
	switch {
	case steers && c.modal():
		c.card.steer(d.Delta().X + d.Delta().Y)
	case steers:
		c.table.steer(d, now)
	case action == Pick && c.card != nil:
		c.act(c.card.Buttons[c.card.Focus].Action, now)
	case action == resume, action == Pause && c.card != nil, action == Help && c.card != nil && c.card.Keys != nil:
		c.table.closeCard()
	case action == Help:
		c.card = c.table.help()
	case action == Mute:
		c.muted = !c.muted
		c.notify(map[bool]string{true: "Sound off", false: "Sound on"}[c.muted], now)
	case action == Quit:
		c.Stop()
	default:
		c.table.act(action, now)
	}
}

func (c *Controller) fail(err error) { c.console.report(err, false) }

func (c *Controller) sound(tones []Tone) {
	if c.speaker != nil && !c.muted && len(tones) > 0 {
		c.speaker.Play(tones...)
	}
}

func (c *Controller) notify(text string, now time.Time) {
	c.notice, c.noticeEnds = printable(text), now.Add(noticeTime)
}

// Scene returns what is on screen now, and plays the sounds that have come due.
func (c *Controller) Scene(now time.Time) Scene {
	c.doJobs(now)
	scene := c.table.scene(now)
	scene.Panel = c.console.panel()
	if c.card != nil {
		scene.Dialog = c.card.at(now, c.table.busy())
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
		c.timer = time.AfterFunc(now.Truncate(frameTime).Add(frameTime).Sub(now), c.wake) // on a fixed beat, so that delays do not add up
	} else if noticeLeft > 0 {
		c.timer = time.AfterFunc(noticeLeft, c.wake)
	}
	return scene
}

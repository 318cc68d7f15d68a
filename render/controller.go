package render

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/keyboard"
)

// A screen is what the player is doing: picking a game, playing one or watching one.
type screen interface {
	// tick brings the screen's clocks up to now. It comes before each input and scene.
	tick(now time.Time)
	// key reports whether the screen has its own use for a key, ahead of the bindings.
	key(k Key, now time.Time) bool
	act(a Action, now time.Time)
	point(p Pointer, now time.Time)
	scene(now time.Time) Scene
	buttons() []Button
	help() *card
	// restingCard returns the dialog to show when no other is open, or nil.
	restingCard() *card
	// busy reports whether tiles are moving.
	busy() bool
	leave()
}

// A Controller runs games for a [Renderer]. Time is always passed in, so the same
// input at the same times gives the same scenes. Only Stop, Notify, Print, Reload,
// Announce and Uses may be called from another goroutine than the renderer's.
type Controller struct {
	config   Config
	settings Settings
	screen   screen
	card     *card // or nil
	console  console
	scenes   int // how many there have been

	notice     string
	noticeEnds time.Time

	inbox struct {
		sync.Mutex
		jobs []func(now time.Time)
	}
	quitting quitting
	done     atomic.Bool
	due      chan struct{}
	timer    *time.Timer
	wakeIn   time.Duration // the soonest that the scene being made will change, or 0
}

const (
	frameTime  = time.Second / 60
	noticeTime = 3 * time.Second
)

// NewController returns a controller at the screen that cfg asks for.
func NewController(cfg Config) *Controller {
	if cfg.Keeper == nil {
		cfg.Keeper = forgetful{}
	}
	c := &Controller{config: cfg, settings: DefaultSettings(), due: make(chan struct{}, 1)}
	if cfg.Settings != nil {
		c.settings = *cfg.Settings
	}
	switch {
	case cfg.Session != nil:
		t := newTable(c, cfg.Session, cfg.Rival)
		t.pilot.on = cfg.Auto && t.coach() != nil
		c.show(t)
	case cfg.Replay != nil:
		c.show(newCinema(c, *cfg.Replay))
	default:
		c.show(newPicker(c, nil))
	}
	return c
}

func (c *Controller) show(s screen) { c.screen, c.card = s, s.restingCard() }

// Close ends play, and leaves an unfinished game saved. Call it after [Renderer.Run].
func (c *Controller) Close(now time.Time) {
	c.enter()
	defer c.exit()
	if c.scenes > 0 {
		c.screen.tick(now)
		c.screen.leave()
	}
}

// Done reports whether the player has quit, or [Controller.Stop] was called.
func (c *Controller) Done() bool { return c.done.Load() }

// Stop ends the game as if the player had quit.
func (c *Controller) Stop() {
	c.done.Store(true)
	c.watchCall()
	c.wake()
}

// Notify shows a message for long enough to read it.
func (c *Controller) Notify(text string) {
	c.post(func(now time.Time) { c.notice, c.noticeEnds = printable(text), now.Add(3*noticeTime) })
}

// Print adds a line to the panel that shows what a script prints.
func (c *Controller) Print(line string) { c.post(func(time.Time) { c.console.print(line) }) }

// Reload plays the moves so far under the rules that load returns. If anything
// fails, the error is shown and the last good rules keep running.
func (c *Controller) Reload(load func() (match.Rules, error)) {
	c.post(func(now time.Time) {
		t, playing := c.screen.(*table)
		if !playing {
			return
		}
		c.console = console{}
		rules, err := load()
		if err == nil {
			err = t.reload(rules, now)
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

// wakeAfter notes that the scene being made will be out of date after d.
func (c *Controller) wakeAfter(d time.Duration) {
	if d = max(d, time.Millisecond); c.wakeIn == 0 || d < c.wakeIn {
		c.wakeIn = d
	}
}

// Handle acts on input. The rules answer at once; only the picture lags.
func (c *Controller) Handle(in Input, now time.Time) {
	if c.Done() {
		return
	}
	c.enter()
	defer c.exit()
	c.screen.tick(now)
	if c.isQuit(in) {
		defer c.quitting.handled.Add(1)
	}
	switch in := in.(type) {
	case Key:
		if c.typing() {
			c.act(c.card.typeKey(in), now)
		} else {
			c.key(c.plain(in), now)
		}
	case Typed:
		if c.typing() {
			c.card.Field = new(c.card.Field.holding(string(in)))
		}
	case Action:
		c.act(in, now)
	case Pointer:
		if !c.modal() {
			c.screen.point(in, now)
		}
	}
}

// modal reports whether a dialog keeps input from the board.
func (c *Controller) modal() bool { return c.card != nil && !c.card.passing }

// typing reports whether keys are letters, and not what they are bound to.
func (c *Controller) typing() bool { return c.card != nil && c.card.Field != nil }

// plain returns a key as the bindings know it, whatever Caps Lock and the layout made of it.
func (c *Controller) plain(k Key) Key {
	k = Key(strings.ToLower(string(k)))
	if letters := []rune(k); len(letters) == 1 && c.settings.Keys.action(k) == "" {
		latin, _ := keyboard.Latin(letters[0])
		return Key(latin)
	}
	return k
}

// keypad holds the arrows that are printed on a keypad's digits.
var keypad = map[Key]Action{"8": Up, "4": Left, "2": Down, "6": Right}

// isIdleButton reports whether an action presses one of the game's buttons, where there are none.
func (c *Controller) isIdleButton(action Action) bool {
	t, playing := c.screen.(*table)
	return strings.HasPrefix(string(action), "button") && (!playing || len(t.player().session.Game().Info().Buttons) == 0)
}

func (c *Controller) key(k Key, now time.Time) {
	if !c.modal() && c.screen.key(k, now) {
		return
	}
	action := c.settings.Keys.action(k)
	if keypad[k] != "" && c.isIdleButton(action) {
		action = keypad[k]
	}
	if c.card != nil {
		action = c.card.actionOf(k, action)
	}
	c.act(action, now)
}

func (c *Controller) act(action Action, now time.Time) {
	d, steers := directions[action]
	then, isChosen := strings.CutPrefix(string(action), chosen)
	switch {
	case isChosen:
		c.card = c.screen.restingCard()
		c.act(Action(then), now)
	case action == More:
		c.card = c.moreCard()
	case steers && c.modal():
		c.card.steer(d.Delta().X + d.Delta().Y)
	case action == Pick && c.card != nil:
		if c.card.settled(now) {
			c.act(c.card.Buttons[c.card.Focus].Action, now)
		}
	case (action == resume || action == Pause) && c.card != nil && c.card.behind != nil:
		c.card = c.card.behind
	case action == resume, action == Pause && c.card != nil, action == Help && c.card != nil && c.card.Keys != nil:
		c.card = c.screen.restingCard()
	case action == Help:
		c.card = c.screen.help()
	case action == Games && c.config.Offers != nil:
		c.showPicker()
	case action == Mute:
		c.settings.Muted = !c.settings.Muted
		c.notify(map[bool]string{true: "Sound off", false: "Sound on"}[c.settings.Muted], now)
	case action == Quit && !c.config.NoQuit:
		c.Stop()
	default:
		c.screen.act(action, now)
	}
}

func (c *Controller) showPicker() {
	if t, ok := c.screen.(*table); ok && t.rival == nil {
		t.leave()
		c.console = console{}
		c.show(newPicker(c, t.player().session))
	}
}

// allowed returns buttons without those that the config rules out.
func (c *Controller) allowed(buttons []Button) []Button {
	return slices.DeleteFunc(buttons, func(b Button) bool { return b.Action == Quit && c.config.NoQuit })
}

func (c *Controller) fail(err error) { c.console.report(err, false) }

func (c *Controller) sound(tones []Tone) {
	if c.config.Speaker == nil || c.settings.Muted || c.settings.Volume == 0 || len(tones) == 0 {
		return
	}
	for i := range tones {
		tones[i].Gain *= c.settings.Volume
	}
	c.config.Speaker.Play(tones...)
}

func (c *Controller) notify(text string, now time.Time) {
	c.notice, c.noticeEnds = printable(text), now.Add(noticeTime)
}

// Scene returns what is on screen now, and plays the sounds that have come due.
func (c *Controller) Scene(now time.Time) Scene {
	c.enter()
	defer c.exit()
	c.wakeIn, c.scenes = 0, c.scenes+1
	c.screen.tick(now)
	c.doJobs(now)
	scene := c.screen.scene(now)
	scene.Buttons, scene.Panel = c.allowed(c.screen.buttons()), c.console.panel()
	if c.card != nil {
		c.card.Buttons = c.allowed(c.card.Buttons)
		c.card.steer(0)
		scene.Dialog = c.card.at(now, c.screen.busy(), c.settings.Pace)
		scene.Animating = scene.Animating || scene.Dialog == nil || scene.Dialog.Reveal < 1
	}
	if left := c.noticeEnds.Sub(now); left > 0 {
		scene.Notice = c.notice
		c.wakeAfter(left)
	}
	if scene.Animating {
		c.wakeAfter(now.Truncate(frameTime).Add(frameTime).Sub(now)) // on a fixed beat, so that delays do not add up
	}
	if c.timer != nil {
		c.timer.Stop()
	}
	if c.wakeIn > 0 {
		c.timer = time.AfterFunc(c.wakeIn, c.wake)
	}
	return scene
}

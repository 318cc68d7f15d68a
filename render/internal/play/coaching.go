package play

import (
	"cmp"
	"slices"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/assist"
	"github.com/puzzles/puzzles/render/internal/gesture"
	"github.com/puzzles/puzzles/render/internal/sfx"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// coaching gives a lone player hints, autoplay and the forecast.
type coaching struct {
	host       ui.Host
	coach      service.Coach // nil for none of it
	player     *person
	autoplayed func() // follows each move of autoplay

	hint      assist.Hint
	forecast  assist.Forecast
	autoplay  assist.Autoplay
	autopilot autopilot     // in a real-time game
	idle      time.Duration // how long the board has been at rest
	lastStep  time.Time     // when a move too fast to follow last made a sound
}

// forgetPosition drops all that the coach said of a position that is gone.
func (c *coaching) forgetPosition() {
	c.hint.Drop()
	c.forecast.Drop()
	c.idle = 0
}

func (c *coaching) forecasts() bool {
	return c.coach != nil && c.host.Settings().Forecast && c.coach.Forecasts(c.player.seat.Session.Game())
}

// handle carries out the commands that are for the coach, and reports whether this was one.
// It also stops autoplay when the player reaches for the board.
func (c *coaching) handle(cmd ui.Command) bool {
	if p, ok := cmd.(input.Pointer); ok && p.Phase == input.Press || cmd == input.Pick {
		c.autoplay.Stop()
	}
	if c.coach == nil || c.player.seat.over() {
		return false
	}
	if c.declines(cmd) {
		return true
	}
	switch cmd {
	case input.Faster:
		c.changeSpeed(1)
	case input.Slower:
		c.changeSpeed(-1)
	case input.Autoplay:
		c.toggleAutoplay()
	case input.Hint:
		c.autoplay.Stop()
		c.host.Dialogs().CloseAll()
		c.player.seat.skipAnimation() // or the hint would point at tiles still on their way
		c.askHint()
	default:
		return false
	}
	return true
}

func (c *coaching) changeSpeed(steps int) {
	if c.autoplay.ChangeSpeed(steps); !c.autoplay.On() {
		c.host.Notify(ui.Feedback, c.autoplay.Status(c.host.Now()))
	}
}

func (c *coaching) toggleAutoplay() {
	if c.autoplay.On() {
		c.autoplay.Stop()
		return
	}
	c.forgetPosition()
	c.player.reader.Drop()
	c.host.Dialogs().CloseAll()
	c.autoplay.Start()
}

func (c *coaching) askHint() {
	seat := c.player.seat
	c.hint.Ask(c.host, c.coach, seat.Session, func() {
		seat.Session.Assist(match.Hinted)
		seat.View.Highlight(c.sketch().Cells, c.host.Now())
	})
}

// sketch returns the drawing of the hinted move, which is empty if there is none.
func (c *coaching) sketch() gesture.Sketch {
	if m, ok := c.hint.Move(); ok {
		return gesture.SketchOf(m, c.player.seat.Session.Game(), c.player.seat.Session.State())
	}
	return gesture.Sketch{}
}

func (c *coaching) advance() {
	seat := c.player.seat
	if c.coach == nil || seat.over() || seat.RealTime() { // where autoplay goes by the clock
		return
	}
	seat.View.Advance(c.host.Now())
	c.autoplay.Run(c.host, c.coach, seat.Session, seat.View, c.playStep)
	if seat.over() {
		return
	}
	c.hintIfIdle()
	if c.forecasts() && !c.autoplay.TooFastToFollow() {
		c.forecast.Ask(c.host, c.coach, seat.Session)
	}
}

// playStep makes one move of autoplay, and reports whether that is to go on.
func (c *coaching) playStep(step assist.Step) bool {
	const stepGap = 120 * time.Millisecond // between the sounds of moves that are too fast for one each
	seat, now := c.player.seat, c.host.Now()
	if step.Err != nil {
		c.host.Fail(step.Err)
		return false
	}
	if step.Hopeless {
		seat.Session.Assist(match.Hinted)
		c.host.Notify(ui.Feedback, assist.Hopeless)
		return false
	}
	seat.Session.Assist(match.Autoplayed)
	if !seat.play(step.Move, false) {
		return false
	}
	if c.autoplay.TooFastToFollow() && !seat.over() {
		seat.skipAnimation()
		if now.Sub(c.lastStep) >= stepGap {
			c.lastStep = now
			c.host.Sound(sfx.Step())
		}
	}
	c.autoplayed()
	return !seat.over()
}

// hintIfIdle asks for a hint once the board has been at rest for as long as the settings say.
func (c *coaching) hintIfIdle() {
	if c.autoplay.On() || c.player.seat.View.Moving() {
		c.idle = 0
	}
	switch patience := c.host.Settings().IdleHint; {
	case patience == 0, c.hint.Asked():
	case c.idle < patience:
		c.host.WakeAfter(patience - c.idle)
	default:
		c.askHint()
	}
}

// draw adds what the coach has to say to a scene that has its board.
func (c *coaching) draw(s *scene.Scene, running bool) {
	b := &s.Boards[0]
	if !c.player.seat.View.Moving() {
		c.forecast.Show()
	}
	if c.forecasts() {
		b.Stats = append(b.Stats, c.forecast.Stat())
	}
	if !running {
		return
	}
	c.sketch().Draw(b)
	s.Remark = cmp.Or(c.forecast.CertainEnd(), c.hint.Text(c.hintedMove()))
	switch {
	case !c.autoplay.On():
	case c.player.seat.RealTime():
		s.Remark = "Autoplay"
	default:
		s.Remark = cmp.Or(s.Remark, c.autoplay.Status(c.host.Now()))
	}
}

// hintedMove puts the hinted move in words, if there is one.
func (c *coaching) hintedMove() string {
	m, ok := c.hint.Move()
	switch {
	case !ok:
		return ""
	case c.player.reader.NeedsSwitch(m):
		return gesture.Describe(m) + " (" + c.player.keys.Name(input.Switch) + " switches gesture)"
	}
	return gesture.Describe(m)
}

func (c *coaching) addControls(to *controls) {
	if c.coach == nil {
		return
	}
	if m, ok := c.hint.Move(); ok && m.Gesture == match.Button {
		if i := slices.Index(c.player.seat.info().Buttons, m.Name); i >= 0 {
			to.lead[i].Hinted = true
		}
	}
	keys := c.player.commandKeys()
	hint, auto := ui.ActionButton(keys, "Hint", input.Hint), ui.ActionButton(keys, "Auto", input.Autoplay)
	hint.Disabled, auto.Disabled = c.player.seat.over(), c.player.seat.over()
	if c.autoplay.On() {
		auto.Label = "Stop"
	}
	if c.player.seat.RealTime() {
		to.bar, to.keys = append(to.bar, auto), append(to.keys, keys.Help("Autoplay", input.Autoplay))
		return
	}
	if c.autoplay.On() {
		to.bar = append(to.bar, ui.ActionButton(keys, "Slow", input.Slower), ui.ActionButton(keys, "Fast", input.Faster))
	}
	to.bar = append(to.bar, hint, auto)
	to.keys = append(to.keys, keys.Help("Hint", input.Hint), keys.Help("Autoplay, faster, slower", input.Autoplay, input.Faster, input.Slower))
	if c.forecasts() {
		to.text = append(to.text, "Survival is your chance of lasting the next few moves with best play.")
	}
}

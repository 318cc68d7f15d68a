package script

import (
	"fmt"
	"math"
	"time"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match/internal/limit"
)

// setTick takes the argument tick of game(), which is nil in a game without time.
func (d *declaration) setTick(v starlark.Value) error {
	if v == nil {
		return nil
	}
	interval, ok := asSeconds(v)
	if !ok || interval < limit.MinTick || interval > limit.MaxTick {
		return hinted(fmt.Sprintf("game: tick is from %g to %g seconds, not %s", limit.MinTick.Seconds(), limit.MaxTick.Seconds(), brief(v)),
			"Write tick=0.5 for two ticks a second. To begin with none, also set g.tick = 0 in setup.")
	}
	d.info.Tick = interval
	return nil
}

// asSeconds reads a number of seconds that is not negative. A very long time comes out shorter, but still past [limit.MaxTick].
func asSeconds(v starlark.Value) (time.Duration, bool) {
	seconds, ok := starlark.AsFloat(v)
	if valid := ok && seconds >= 0; !valid {
		return 0, false
	}
	return time.Duration(math.Round(min(seconds, 2*limit.MaxTick.Seconds()) * float64(time.Second))), true
}

// tick is g.tick, or nil in a game without time.
func (c *call) tick() starlark.Value {
	if c.rules.info.Tick == 0 {
		return nil
	}
	return starlark.Float(c.turn.TickInterval().Seconds())
}

// setTick is g.tick = v.
func (c *call) setTick(v starlark.Value) error {
	if c.rules.info.Tick == 0 {
		return hinted("g.tick is for a real-time game", "Add tick=0.5 to game(...), and define on_tick(g).")
	}
	interval, ok := asSeconds(v)
	if !ok {
		return hinted("g.tick is a number of seconds, or 0 to stop the ticks, not "+brief(v), "To speed up, write g.tick = max(0.1, g.tick - 0.05).")
	}
	c.turn.SetTickInterval(interval)
	return c.check()
}

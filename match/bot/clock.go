package bot

import (
	"context"
	"runtime"
	"time"
)

// A clock tells a thinking bot when to stop.
type clock struct {
	ctx      context.Context
	deadline time.Time // or zero
	rested   time.Time
}

func newClock(ctx context.Context) *clock {
	deadline, _ := ctx.Deadline()
	return &clock{ctx: ctx, deadline: deadline}
}

func (c *clock) timed() bool { return !c.deadline.IsZero() }

// part returns a clock with a share of the time that is left.
func (c *clock) part(share float64) *clock {
	part := *c
	if c.timed() {
		part.deadline = time.Now().Add(time.Duration(float64(time.Until(c.deadline)) * share))
	}
	return &part
}

// proceed reports whether there is time to go on. A browser has one thread, so
// there it also stands aside now and then for input and drawing.
func (c *clock) proceed() bool {
	if runtime.GOOS == "js" && time.Since(c.rested) > 8*time.Millisecond {
		time.Sleep(time.Millisecond)
		c.rested = time.Now()
	}
	return c.ctx.Err() == nil && (!c.timed() || time.Now().Before(c.deadline))
}

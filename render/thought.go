package render

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/puzzles/puzzles/match"
)

// A thought is work on another goroutine. The zero thought has not begun.
type thought struct{ cancel context.CancelFunc }

func (t thought) begun() bool { return t.cancel != nil }

// drop cancels the work. Nothing that it has delivered is acted on after that.
func (t thought) drop() {
	if t.begun() {
		t.cancel()
	}
}

// think begins work, which may deliver jobs to be done on the renderer's goroutine.
// A panic is raised again there, so that the renderer gives its device back.
func (c *Controller) think(work func(ctx context.Context, deliver func(job func(now time.Time)))) thought {
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				report := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
				c.post(func(time.Time) { panic(report) })
			}
		}()
		work(ctx, func(job func(time.Time)) {
			c.post(func(now time.Time) {
				if ctx.Err() == nil {
					job(now)
				}
			})
		})
	}()
	return thought{cancel}
}

// mayThink reports whether the first frame is out, and if not asks for another scene.
// A window takes one scene to find its size, so that frame may be the second.
func (c *Controller) mayThink() bool {
	if c.scenes <= 2 {
		c.wakeAfter(frameTime)
	}
	return c.scenes > 2
}

// A plan is the moves of a [Mover] from some position on. They are chosen ahead, so
// that one frame can take many.
type plan struct {
	thought
	steps chan planned
}

type planned struct {
	Advice
	err error
}

// newPlan plans up to some moves ahead of those that are taken.
func (c *Controller) newPlan(m Mover, session *match.Session, ahead int) plan {
	game, s, steps := session.Game(), session.State(), make(chan planned, ahead)
	return plan{steps: steps, thought: c.think(func(ctx context.Context, _ func(func(time.Time))) {
		for !s.Over && ctx.Err() == nil {
			advice, err := m.Move(ctx, game, s)
			if err == nil {
				s, err = game.Next(s, advice.Move)
			}
			select {
			case steps <- planned{advice, err}:
			case <-ctx.Done():
			}
			if err != nil {
				return
			}
		}
	})}
}

// take returns the next step, if it is ready.
func (p plan) take() (planned, bool) {
	select {
	case step := <-p.steps:
		return step, true
	default:
		return planned{}, false
	}
}

// farAhead is the most moves that a plan holds, and so that one frame plays.
const farAhead = 64

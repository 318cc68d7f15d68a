// Package assist runs bots in the background for a screen: hints, autoplay, the
// forecast and an opponent's moves.
package assist

import (
	"context"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/service"
)

// A Plan is the moves of a bot from some position on. They are chosen ahead, so that
// one frame can take many. The zero Plan has not started.
type Plan struct {
	ui.Task
	steps chan Step
	next  *Step // received, and not taken yet
}

// A Step is one move of a [Plan], or the reason why there is none.
type Step struct {
	service.Advice
	Err error
}

// NewPlan starts to plan up to some moves ahead of those that are taken.
func NewPlan(host ui.Host, bot service.Mover, session *match.Session, ahead int) Plan {
	game, s, steps := session.Game(), session.State(), make(chan Step, ahead)
	return Plan{steps: steps, Task: host.Start(func(ctx context.Context, _ func(func())) {
		for !s.Over && ctx.Err() == nil {
			advice, err := bot.Move(ctx, game, s)
			if err == nil {
				s, err = game.Next(s, advice.Move)
			}
			select {
			case steps <- Step{advice, err}:
			case <-ctx.Done():
			}
			if err != nil {
				return
			}
		}
	})}
}

// Take returns the next step, if it is ready.
func (p *Plan) Take() (Step, bool) {
	step, ready := p.Peek()
	p.next = nil
	return step, ready
}

// Peek returns the step that Take would, and leaves it there.
func (p *Plan) Peek() (Step, bool) {
	if p.next == nil {
		select {
		case step := <-p.steps:
			p.next = &step
		default:
			return Step{}, false
		}
	}
	return *p.next, true
}

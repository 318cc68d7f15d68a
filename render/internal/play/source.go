package play

import (
	"time"

	"github.com/puzzles/puzzles/render/internal/anim"
	"github.com/puzzles/puzzles/render/internal/assist"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/service"
)

// A record is the source of moves that were played before. They wait in the session, to be redone.
type record struct {
	failedAt int // one more than the moves made when the next one failed, or 0
}

// NewReplay returns a seat whose moves are those of a recording.
func NewReplay(host ui.Host, r service.Recording) (*Seat, error) {
	return recordSeat(host, r, HostOutput{host})
}

func recordSeat(host ui.Host, r service.Recording, output anim.Output) (*Seat, error) {
	session, err := r.Record.Open(r.Rules)
	if err != nil {
		return nil, err
	}
	return newSeat(host, session, new(record), output), nil
}

func (r *record) due(s *Seat) (time.Duration, bool) {
	next, ok := s.Session.Upcoming()
	return next.When, ok && r.failedAt != s.Session.State().Moves+1
}

func (r *record) play(s *Seat) bool {
	played := s.Redo()
	if !played {
		r.failedAt = s.Session.State().Moves + 1
	}
	return played
}

func (*record) stop() {}

// A bot is the source of an opponent's moves, which come at a steady pace.
type bot struct {
	service.Opponent
	plan   assist.Plan
	clock  time.Duration // the playing time of its last move
	failed bool
	paced  pacedPlan // in a real-time game
}

func (b *bot) due(s *Seat) (time.Duration, bool) {
	if s.RealTime() {
		when, ok := b.paced.due(s)
		return when, ok && !b.failed
	}
	next, limit := b.clock+b.Pace, s.Session.Terms().Limit
	return next, !b.failed && !s.over() && (limit == 0 || next <= limit)
}

// start begins to choose moves, so that the first is ready in time.
func (b *bot) start(s *Seat) {
	const ahead = 16
	b.plan = assist.NewPlan(s.host, b.Mover, s.Session, ahead)
	b.paced = pacedPlan{plan: &b.plan, pace: b.Pace}
}

func (b *bot) play(s *Seat) bool {
	when, _ := b.due(s)
	step, ready := b.take(s)
	if !ready {
		return false
	}
	if step.Err != nil {
		s.host.Fail(step.Err)
	}
	b.clock, b.failed = when, step.Err != nil || !s.play(step.Move, false)
	return !b.failed
}

func (b *bot) take(s *Seat) (assist.Step, bool) {
	if s.RealTime() {
		return b.paced.take(s)
	}
	return b.plan.Take()
}

func (b *bot) stop() { b.plan.Cancel() }

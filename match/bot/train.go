package bot

import (
	"context"
	"io"
	"sync"
	"sync/atomic"

	"github.com/puzzles/puzzles/match/bot/internal/ntuple"
)

// A Trainer teaches a 2048 network by letting it play. The zero Trainer is not ready for use.
type Trainer struct{ learner *ntuple.Learner }

// NewTrainer returns a trainer that goes on from a checkpoint, or begins afresh if that is nil.
func NewTrainer(checkpoint io.Reader) (*Trainer, error) {
	if checkpoint == nil {
		return &Trainer{new(ntuple.Learner)}, nil
	}
	learner, err := ntuple.ReadLearner(checkpoint)
	if err != nil {
		return nil, err
	}
	return &Trainer{learner}, nil
}

// Moves returns how many moves the network has learnt from.
func (t *Trainer) Moves() int64 { return t.learner.Moves }

// Train learns from about that many more moves on some goroutines, or until ctx ends.
// The rate is from 0 to 1. It returns the mean score of its games, which look one move ahead.
func (t *Trainer) Train(ctx context.Context, moves int64, rate float64, jobs int) (meanScore float64) {
	var learnt, games, points atomic.Int64
	var students sync.WaitGroup
	for job := range jobs {
		student := ntuple.NewStudent(t.learner, uint64(t.learner.Moves)+uint64(job)<<48)
		students.Go(func() {
			for learnt.Load() < moves && ctx.Err() == nil {
				score, n := student.Lesson(float32(rate))
				learnt.Add(int64(n))
				points.Add(int64(score))
				games.Add(1)
			}
		})
	}
	students.Wait()
	t.learner.Moves += learnt.Load()
	return float64(points.Load()) / float64(max(games.Load(), 1))
}

// WriteCheckpoint writes all that [NewTrainer] needs to go on.
func (t *Trainer) WriteCheckpoint(w io.Writer) error { return t.learner.Write(w) }

// WriteNetwork writes the network, with its weights rounded to a multiple of step.
func (t *Trainer) WriteNetwork(w io.Writer, step float64) error {
	return t.learner.Network(float32(step)).Write(w)
}

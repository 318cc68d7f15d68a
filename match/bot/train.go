package bot

import (
	"context"
	"errors"
	"io"
	"sync"
	"sync/atomic"

	"github.com/puzzles/puzzles/match/bot/internal/ntuple"
)

// A Trainer teaches a 2048 network by letting it play. The zero Trainer is not ready for use.
type Trainer struct {
	course *course // a pointer, so that a Trainer stays comparable
}

// A course is the learner of either kind of network, as a [Trainer] uses it.
type course struct {
	moves      *int64
	student    func(seed uint64) student
	checkpoint fileWriter
	network    func(step float32) fileWriter
}

type student interface {
	Lesson(rate float32) (score, moves int)
}

type fileWriter interface{ Write(w io.Writer) error }

// NewTrainer returns a trainer that goes on from a checkpoint, or begins afresh if that is nil.
func NewTrainer(checkpoint io.Reader) (*Trainer, error) {
	l, err := resume(checkpoint, ntuple.ReadLearner)
	if err != nil {
		return nil, err
	}
	return &Trainer{&course{
		moves: &l.Moves, checkpoint: l,
		student: func(seed uint64) student { return ntuple.NewStudent(l, seed) },
		network: func(step float32) fileWriter { return l.Network(step) },
	}}, nil
}

// NewEndgameTrainer is [NewTrainer] for the endgame [Network].
// The built-in network plays the rest of its games, which score 1 if they get through every endgame up to 32768.
func NewEndgameTrainer(checkpoint io.Reader) (*Trainer, error) {
	if builtIn() == nil {
		return nil, errors.New("an endgame is trained with the built-in network, which this program lacks")
	}
	l, err := resume(checkpoint, ntuple.ReadEndgameLearner)
	if err != nil {
		return nil, err
	}
	return &Trainer{&course{
		moves: &l.Moves, checkpoint: l,
		student: func(seed uint64) student { return ntuple.NewEndgameStudent(l, builtIn(), seed) },
		network: func(step float32) fileWriter { return l.Network(step) },
	}}, nil
}

func resume[L any](checkpoint io.Reader, read func(io.Reader) (*L, error)) (*L, error) {
	if checkpoint == nil {
		return new(L), nil
	}
	return read(checkpoint)
}

// Moves returns how many moves the network has learnt from.
func (t *Trainer) Moves() int64 { return *t.course.moves }

// Train learns from about that many more moves on some goroutines, or until ctx ends.
// The rate is from 0 to 1. It returns the mean score of its games, which look one move ahead.
func (t *Trainer) Train(ctx context.Context, moves int64, rate float64, jobs int) (meanScore float64) {
	var learnt, games, points atomic.Int64
	var students sync.WaitGroup
	for job := range jobs {
		student := t.course.student(uint64(t.Moves()) + uint64(job)<<48)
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
	*t.course.moves += learnt.Load()
	return float64(points.Load()) / float64(max(games.Load(), 1))
}

// WriteCheckpoint writes all that a new trainer needs to go on.
func (t *Trainer) WriteCheckpoint(w io.Writer) error { return t.course.checkpoint.Write(w) }

// WriteNetwork writes the network, with its weights rounded to a multiple of step.
func (t *Trainer) WriteNetwork(w io.Writer, step float64) error {
	return t.course.network(float32(step)).Write(w)
}

package ntuple

import (
	"math"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot/internal/packed"
)

// A Learner is a network in training, by temporal-coherence learning on the boards
// that moves leave. Several goroutines may teach it at once, without locks: they
// seldom meet at one weight, and an update that is lost does no harm.
type Learner struct {
	Moves   int64 // how many it has learnt from, as its teacher counts them
	weights table[float32]
	errors  table[coherence]
}

func (l *Learner) value(b packed.Board) float32 { return total[float32](&l.weights, b) }

// A coherence is the sum of a weight's errors, and of their sizes. While the errors
// agree the weight learns fast, and once they cancel out it settles.
type coherence struct{ Net, Gross float32 }

// after returns c with one more error, and the part of step by which the weight then changes.
func (c coherence) after(miss, step float32) (coherence, float32) {
	c = coherence{c.Net + miss, c.Gross + (abs(miss) + 1e-3)} // Gross is never 0, since it divides
	return c, step * abs(c.Net) / c.Gross
}

// update moves the value of b toward target, and returns the new value.
//
//go:norace
func (l *Learner) update(b packed.Board, target, rate float32) float32 {
	var at [8][patterns]uint32
	var errs [8][patterns]coherence // fetched ahead, all at once
	for n, view := range b.Symmetries() {
		i, j, k, m := indexes(view)
		at[n][0], at[n][1], at[n][2], at[n][3] = uint32(i), uint32(j), uint32(k), uint32(m)
		errs[n][0], errs[n][1], errs[n][2], errs[n][3] = l.errors[0][i], l.errors[1][j], l.errors[2][k], l.errors[3][m]
	}
	value := l.value(b)
	miss := target - value
	step := miss * rate / lookups
	for n := range at {
		for p := range patterns {
			i := at[n][p] % tableSize
			e, change := errs[n][p].after(miss, step)
			l.errors[p][i] = e
			l.weights[p][i] += change
			value += change
		}
	}
	return value
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// A step is one move of a game.
type step struct {
	after  packed.Board
	points int
}

// A Student plays games against chance, and teaches a learner from each.
type Student struct {
	learner *Learner
	slides  *packed.Slides
	dice    match.Rand
	game    []step
}

// NewStudent returns a student of l, for one goroutine.
func NewStudent(l *Learner, seed uint64) *Student {
	return &Student{learner: l, slides: packed.NewSlides(), dice: match.NewRand(seed)}
}

// Lesson plays a game and learns from it at a rate of at most 1. It returns the game's
// score, and how many moves it learnt from.
//
// Most of a game is easy, and the few hard stretches come late. So after nearly
// every death the game is rewound a little and played on, which trains those most.
func (s *Student) Lesson(rate float32) (score, moves int) {
	s.game = append(s.game[:0], step{after: 1 << (4 * s.dice.IntN(16))})
	for first := true; first || s.dice.IntN(20) > 0; first = false {
		from := len(s.game) - 1
		s.playOn()
		s.learn(s.game[from:], rate)
		if moves += len(s.game) - from; first {
			for _, step := range s.game {
				score += step.points
			}
		}
		s.game = s.game[:max(len(s.game)-50-s.dice.IntN(600), 1)]
	}
	return score, moves
}

// playOn makes the move that looks best until there is none.
func (s *Student) playOn() {
	var moves packed.Moves
	for last := s.game[len(s.game)-1]; ; s.game = append(s.game, last) {
		board, best := last.after.Spawn(&s.dice), float32(math.Inf(-1))
		s.slides.From(board, &moves)
		for d, after := range moves.After {
			if after == board {
				continue
			}
			points := moves.Points(grid.Dir(d))
			if value := float32(points) + s.learner.value(after); value > best {
				best, last = value, step{after, points}
			}
		}
		if math.IsInf(float64(best), -1) {
			return
		}
	}
}

// learn goes backward from a death, so that news of it travels far in one pass.
func (s *Student) learn(steps []step, rate float32) {
	const lambda = 0.5 // how much a target rests on what really followed, and not on the next estimate
	target := float32(0)
	for _, step := range slices.Backward(steps) {
		value := s.learner.update(step.after, target, rate)
		target = float32(step.points) + lambda*target + (1-lambda)*value
	}
}

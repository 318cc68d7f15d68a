package ntuple

import (
	"math"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot/internal/packed"
)

// An EndgameStudent plays games against chance, and teaches a learner from their endgame stages.
type EndgameStudent struct {
	learner *EndgameLearner
	opener  *Network // plays the other stages
	slides  *packed.Slides
	dice    match.Rand
	moves   int64      // how many the learner has learnt from, as far as this student knows
	line    []position // of the stage in play
}

// A position is a board that a move has left.
type position struct {
	board    packed.Board
	features features
}

// NewEndgameStudent returns a student of l, for one goroutine.
func NewEndgameStudent(l *EndgameLearner, opener *Network, seed uint64) *EndgameStudent {
	return &EndgameStudent{learner: l, opener: opener, slides: packed.NewSlides(), dice: match.NewRand(seed), moves: l.Moves}
}

// Lesson plays a game up to 32768, and learns at a rate of at most 1. It plays each endgame stage
// several times, the more the harder it is, and goes on from the best end. It returns 1 if its
// first try got through every time and 0 if not, and how many moves it learnt from.
func (s *EndgameStudent) Lesson(rate float32) (wins, moves int) {
	triesByLarge := [...]int{4: 3, 5: 12, 6: 20}
	before, wins := s.moves, 1
	b, alive := s.open(1 << (4 * s.dice.IntN(16)))
	for alive && StageOf(b) <= lastStage {
		start, best := b, float32(0)
		for try := range triesByLarge[StageOf(start).Large()] {
			end, outcome, lost := s.practise(start, rate)
			if try == 0 && lost {
				wins = 0
			}
			if outcome > best {
				b, best = end, outcome
			}
		}
		if alive = best > 0; alive {
			b, alive = s.open(b)
		}
	}
	if !alive {
		wins = 0
	}
	return wins, int(s.moves - before)
}

// mostLosses is how often moves are taken back, since a line may be lost from its very start.
const mostLosses = 8

// open plays on with the opener until an endgame stage begins, and takes back moves when that loses.
func (s *EndgameStudent) open(b packed.Board) (end packed.Board, alive bool) {
	line := []packed.Board{b}
	for losses := 0; losses <= mostLosses; {
		last := line[len(line)-1]
		if StageOf(last).Endgame() {
			return last, true
		}
		if after, moved := s.openersMove(last.Spawn(&s.dice)); moved {
			line = append(line, after)
		} else {
			line, losses = line[:max(len(line)-50-s.dice.IntN(600), 1)], losses+1
		}
	}
	return b, false
}

// practise plays a stage and learns from it. After a loss it takes back some moves and plays on.
// It returns its last board, the worth of that or 0 if it is lost, and whether it lost on the way.
func (s *EndgameStudent) practise(start packed.Board, rate float32) (end packed.Board, outcome float32, lost bool) {
	s.line = append(s.line[:0], positionOf(start))
	for range 1 + mostLosses {
		from := len(s.line) - 1
		end, outcome = s.playOn(StageOf(start))
		if s.learn(s.line[from:], outcome, rate); outcome > 0 {
			break
		}
		s.line, lost = s.line[:max(len(s.line)-10-s.dice.IntN(60), 1)], true
	}
	return end, outcome, lost
}

func positionOf(b packed.Board) position {
	p := position{board: b}
	p.features.set(b)
	return p
}

// playOn adds moves to the line until the stage ends. It returns the last board, and its worth or 0 if it is lost.
func (s *EndgameStudent) playOn(stage Stage) (end packed.Board, outcome float32) {
	// A new learner never gets through a stage, and would have nothing to learn from. So it first watches the opener.
	const watchedMoves = 3e6
	for {
		board := s.line[len(s.line)-1].board.Spawn(&s.dice)
		var next position
		var moved bool
		if s.moves < watchedMoves {
			next.board, moved = s.openersMove(board)
			next.features.set(next.board)
		} else {
			next, moved = s.learnersMove(board, stage)
		}
		switch {
		case !moved:
			return board, 0
		case StageOf(next.board) > stage:
			return next.board, worth(next.board)
		}
		s.line = append(s.line, next)
	}
}

// openersMove returns what the move leaves that looks best to the opener, if there is a move.
func (s *EndgameStudent) openersMove(b packed.Board) (best packed.Board, moved bool) {
	var seen, actual packed.Moves
	s.slides.From(b, &actual)
	s.slides.From(Familiar(b), &seen)
	lead := float32(math.Inf(-1))
	for d, after := range actual.After {
		if after == b {
			continue
		}
		if value := float32(seen.Points(grid.Dir(d))) + s.opener.Value(seen.After[d]); value > lead {
			best, lead, moved = after, value, true
		}
	}
	return best, moved
}

// learnersMove is like openersMove.
func (s *EndgameStudent) learnersMove(b packed.Board, stage Stage) (best position, moved bool) {
	var moves packed.Moves
	var choices [4]position
	s.slides.From(b, &moves)
	n := 0
	for _, after := range moves.After {
		if after != b {
			choices[n].board = after
			choices[n].features.set(after)
			n++
		}
	}
	// Waiting for memory takes most of the time. In a loop of their own, the waits overlap.
	var odds [4]float32
	for i := range n {
		odds[i] = s.learner.logOdds(&choices[i].features)
	}
	first := 0
	for i := range n {
		if end := choices[i].board; StageOf(end) > stage {
			odds[i] = float32(math.Log(float64(worth(end) / (1 - worth(end)))))
		}
		if odds[i] > odds[first] {
			first = i
		}
	}
	return choices[first], n > 0
}

// learn goes backward from the end of a line, so that news of it travels far in one pass.
func (s *EndgameStudent) learn(line []position, target, rate float32) {
	const lambda = 0.3 // how much a target rests on what really followed, and not on the next estimate
	for _, p := range slices.Backward(line) {
		target = lambda*target + (1-lambda)*s.learner.update(&p.features, target, rate)
	}
	s.moves += int64(len(line))
}

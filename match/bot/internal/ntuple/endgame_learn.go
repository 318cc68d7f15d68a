package ntuple

import (
	"math"
	"math/bits"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot/internal/packed"
)

// An EndgameLearner is an [Endgame] in training. It learns as a [Learner] does.
type EndgameLearner struct {
	Moves   int64 // how many it has learnt from, as its teacher counts them
	weights [endgameWeights]float32
	errors  [endgameWeights]coherence
}

// update moves the value of a board with these features toward target, and returns the new value.
//
//go:norace
func (l *EndgameLearner) update(f *features, target, rate float32) float32 {
	value := weigh[float32](&l.weights, f)
	miss := target - value
	step := miss * rate / float32(len(f))
	for _, i := range f {
		e, change := l.errors[i].after(miss, step)
		l.errors[i] = e
		l.weights[i] += change
		value += change
	}
	return value
}

// An EndgameStudent plays endgames against chance, and teaches a learner from each.
type EndgameStudent struct {
	learner *EndgameLearner
	opener  *Network // plays up to the endgame
	slides  *packed.Slides
	dice    match.Rand
	game    []packed.Board // what each move has left
}

// NewEndgameStudent returns a student of l, for one goroutine. Its endgames come from games of opener.
func NewEndgameStudent(l *EndgameLearner, opener *Network, seed uint64) *EndgameStudent {
	return &EndgameStudent{learner: l, opener: opener, slides: packed.NewSlides(), dice: match.NewRand(seed)}
}

// Lesson plays one endgame, and then stretches of it again, and learns at a rate of at most 1.
// It returns 1 if it won the first and 0 if not, and how many moves it learnt from.
func (s *EndgameStudent) Lesson(rate float32) (wins, moves int) {
	const tries = 32 // enough that reaching the endgame is a small part of the work
	start := s.reachEndgame()
	// Left to itself it settles on one arrangement of the large tiles, and could give no hint in any other.
	if s.dice.IntN(3) == 0 {
		if start = s.extended(start, 11); s.dice.IntN(2) == 0 {
			start = s.extended(start, 10)
		}
	}
	s.game = append(s.game[:0], start)
	for try := range tries {
		from := len(s.game) - 1
		s.playOn()
		s.learn(s.game[from:], rate)
		if moves += len(s.game) - from; try == 0 && won(s.game[len(s.game)-1]) {
			wins++
		}
		if s.game = s.game[:max(len(s.game)-30-s.dice.IntN(250), 1)]; s.dice.IntN(8) == 0 {
			s.game = s.game[:1]
		}
	}
	return wins, moves
}

// reachEndgame plays a new game with the opener, and takes back moves whenever that loses.
func (s *EndgameStudent) reachEndgame() packed.Board {
	var seen, actual packed.Moves
	game := []packed.Board{1 << (4 * s.dice.IntN(16))}
	for last := game[0]; !InEndgame(last); last = game[len(game)-1] {
		board, best := last.Spawn(&s.dice), float32(math.Inf(-1))
		s.slides.From(board, &actual)
		s.slides.From(Familiar(board), &seen)
		for d, after := range actual.After {
			if after == board {
				continue
			}
			if value := float32(seen.Points(grid.Dir(d))) + s.opener.Value(seen.After[d]); value > best {
				best, last = value, after
			}
		}
		if game = append(game, last); math.IsInf(float64(best), -1) {
			game = game[:max(len(game)-50-s.dice.IntN(600), 1)]
		}
	}
	return game[len(game)-1]
}

// extended puts half of a tile of that rank next to it, as people do, if a small tile or a gap is there.
func (s *EndgameStudent) extended(b packed.Board, rank int) packed.Board {
	if b.Holding(rank) == 0 {
		return b
	}
	at, first := bits.TrailingZeros64(uint64(b.Holding(rank)))/4, s.dice.IntN(4)
	for turn := range 4 {
		p := grid.Pt(at%4, at/4).Add(grid.Dir((first + turn) % 4).Delta())
		if i := 4*p.Y + p.X; packed.Size.Contains(p) && b.Rank(i) < 9 {
			return b&^(15<<(4*i)) | packed.Board(rank-1)<<(4*i)
		}
	}
	return b
}

// playOn makes the move that looks best until it has won or there is none.
func (s *EndgameStudent) playOn() {
	var moves packed.Moves
	var f features
	for last := s.game[len(s.game)-1]; !won(last); s.game = append(s.game, last) {
		board, best := last.Spawn(&s.dice), float32(math.Inf(-1))
		s.slides.From(board, &moves)
		for _, after := range moves.After {
			if after == board {
				continue
			}
			value := float32(math.Inf(1))
			if !won(after) {
				f.set(after)
				value = weigh[float32](&s.learner.weights, &f)
			}
			if value > best {
				best, last = value, after
			}
		}
		if math.IsInf(float64(best), -1) {
			return
		}
	}
}

// learn goes backward from the end, so that news of it travels far in one pass.
func (s *EndgameStudent) learn(steps []packed.Board, rate float32) {
	const lambda = 0.7 // how much a target rests on what really followed, and not on the next estimate
	var f features
	target := float32(0)
	for _, after := range slices.Backward(steps) {
		if won(after) {
			target = winValue
			continue
		}
		f.set(after)
		value := s.learner.update(&f, target, rate)
		target = float32(EndgameReward(after)) + lambda*target + (1-lambda)*value
	}
}

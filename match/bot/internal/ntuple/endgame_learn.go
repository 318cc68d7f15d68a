package ntuple

import "math"

// An EndgameLearner is an [Endgame] in training. Like a [Learner], it needs no locks.
type EndgameLearner struct {
	Moves   int64 // how many it has learnt from, as its teacher counts them
	weights [endgameWeights]learntWeight
}

// A learntWeight moves ever less as its errors add up (AdaGrad), so rare ones learn fast and common ones settle.
type learntWeight struct{ LogOdds, SquaredErrors float32 }

//go:norace
func (l *EndgameLearner) logOdds(f *features) (sum float32) {
	for _, i := range f {
		sum += l.weights[i%endgameWeights].LogOdds
	}
	return sum
}

// update moves the chance of a board with these features toward target, and returns the new chance.
//
//go:norace
func (l *EndgameLearner) update(f *features, target, rate float32) float32 {
	const (
		largestChange = 0.06 // to one weight; with twice that, early luck settles it on a poor way of playing
		tinyError     = 1e-3 // keeps a first small error from making the largest change
	)
	sum := l.logOdds(f)
	miss := target - chance(sum)
	for _, i := range f {
		w := &l.weights[i%endgameWeights]
		w.SquaredErrors += miss * miss
		change := rate * largestChange * miss / float32(math.Sqrt(float64(w.SquaredErrors+tinyError)))
		w.LogOdds += change
		sum += change
	}
	return chance(sum)
}

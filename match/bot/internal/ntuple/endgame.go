package ntuple

import (
	"math"

	"github.com/puzzles/puzzles/match/bot/internal/packed"
)

// An Endgame is a network for the stages with many large tiles, where nearly all games are lost.
// Its weights add up to the log of the odds of getting through the stage, so that it can
// tell a risk of 1% from one of 2%.
type Endgame struct {
	step    float32 // the points that a weight of 1 stands for
	weights [endgameWeights]int8
}

// pointsPerLogOdds lets one step suit both kinds of network.
const pointsPerLogOdds = 512

// Value returns the chance of getting through a stage from a board that a move has left.
// It counts for less if the large tiles end up out of order.
func (e *Endgame) Value(b packed.Board, through Stage) float32 {
	if StageOf(b) > through {
		return worth(b)
	}
	var f features
	f.set(b)
	var sum int32
	for _, i := range &f {
		sum += int32(e.weights[i%endgameWeights])
	}
	return chance(float32(sum) * e.step / pointsPerLogOdds)
}

func chance(logOdds float32) float32 { return 1 / (1 + float32(math.Exp(float64(-logOdds)))) }

package coach

import (
	"context"
	"math/rand/v2"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
	"github.com/puzzles/puzzles/render"
)

// inTime suits an opponent to a real-time game. There each strength has the same hands and plans
// ahead, for a slow or short-sighted bot would lose at once. The weaker ones slip and dawdle.
func inTime(game *match.Game, o *render.Opponent, slips, dawdles float64) *render.Opponent {
	if game.Info().Tick != 0 {
		o.Pace, o.Mover = game.HumanPace(), &fumbler{slips: slips, dawdles: dawdles}
	}
	return o
}

// A fumbler plays as the coach does, but makes a share of its moves at random, and lets a tick pass in place of another.
type fumbler struct {
	slips, dawdles float64
	coach          Coach
}

func (f *fumbler) Move(ctx context.Context, game *match.Game, s match.State) (render.Advice, error) {
	switch roll := rand.New(rand.NewPCG(newSeed(), 0)).Float64(); {
	case roll < f.slips:
		return amateur{kind: bot.Random}.Move(ctx, game, s)
	case roll < f.slips+f.dawdles && game.TickInterval(s) > 0:
		return render.Advice{Move: match.Move{Gesture: match.Tick}}, nil
	}
	return f.coach.Move(ctx, game, s)
}

package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot/internal/expect"
)

// MaxForecast is the most moves that a forecast looks ahead.
const MaxForecast = 8

// Forecast returns the exact chance in 2048, with best play, of making 1 to n more moves.
func Forecast(ctx context.Context, game *match.Game, s match.State, n int) ([]float64, error) {
	switch {
	case !is2048(game):
		return nil, fmt.Errorf("only 2048 has a forecast, and this is %s", game.Info().Name)
	case n < 1 || n > MaxForecast:
		return nil, fmt.Errorf("a forecast is for 1 to %d moves, not %d", MaxForecast, n)
	case slices.Contains(s.Board.Values(), match.Wall):
		return nil, errors.New("a forecast needs a board without walls")
	case s.Over:
		return make([]float64, n), nil
	case s.NoRefill: // any move leaves a gap, and nothing ever fills it
		return slices.Repeat([]float64{1}, n), nil
	}
	chances := expect.Survival(s.Board, n, newClock(ctx).proceed)
	if chances == nil {
		return nil, errors.New("the forecast was cut short")
	}
	return chances, nil
}

package pipe

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/coach"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
)

// forecastTime is the longest that a forecast may take.
const forecastTime = 30 * time.Second

// advice is the part of a reply that comes only when it is asked for.
type advice struct {
	Hint     string    `json:"hint,omitempty"`
	Survival []float64 `json:"survival,omitempty"`
}

// advise returns what the request asks about a position.
func (r request) advise(c *coach.Coach, game *match.Game, s match.State) (a advice, err error) {
	if r.Forecast != nil {
		if a.Survival, err = forecast(game, s, *r.Forecast); err != nil {
			return a, err
		}
	}
	if !r.Hint || s.Over {
		return a, nil
	}
	hint, err := c.Glance(context.Background(), game, s)
	if errors.Is(err, match.ErrIllegal) {
		return a, errors.New("there is no move to hint at")
	}
	a.Hint = hint.String()
	return a, err
}

func forecast(game *match.Game, s match.State, moves int) ([]float64, error) {
	ctx, cancel := context.WithTimeout(context.Background(), forecastTime)
	defer cancel()
	chances, err := bot.Forecast(ctx, game, s, moves)
	if deadline, _ := ctx.Deadline(); err != nil && !time.Now().Before(deadline) {
		return nil, fmt.Errorf("the forecast took longer than the limit of %v; ask for fewer moves", forecastTime)
	}
	return chances, err
}

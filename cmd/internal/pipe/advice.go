package pipe

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/coach"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
)

// forecastTime is the longest that a forecast may take.
const forecastTime = 30 * time.Second

// advise adds the hint and the forecast that the request asks for to the reply for s.
func (r request) advise(reply *Reply, c *coach.Coach, game *match.Game, s match.State) error {
	if r.Forecast != nil {
		ctx, cancel := context.WithTimeout(context.Background(), forecastTime)
		defer cancel()
		var err error
		if reply.Survival, err = bot.Forecast(ctx, game, s, *r.Forecast); err != nil {
			if errors.Is(ctx.Err(), context.DeadlineExceeded) {
				return fmt.Errorf("the forecast took longer than the limit of %v; ask for fewer moves", forecastTime)
			}
			return err
		}
	}
	if r.Hint && !s.Over {
		move, err := c.Glance(context.Background(), game, s)
		if err != nil {
			return err
		}
		reply.Hint = move.String()
	}
	return nil
}

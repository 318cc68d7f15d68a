package server

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
	"github.com/puzzles/puzzles/match"
)

// Revise notes the texts that are being served, and brings the scores that were made under other
// rules into their games' tables. It returns when that is done or has taken a few seconds,
// and does the rest in the background until ctx ends.
func Revise(ctx context.Context, c Config) {
	const longestWait = 3 * time.Second
	done := make(chan struct{})
	go func() {
		defer close(done)
		if err := c.reviseAll(ctx); err != nil && ctx.Err() == nil {
			c.Log.Error("scores under earlier rules wait for the next start", "cause", err)
		}
	}()
	select {
	case <-done:
	case <-time.After(longestWait):
		c.Log.Info("scores under earlier rules are still being replayed")
	}
}

func (c Config) reviseAll(ctx context.Context) error {
	var scripts []scoredb.Script
	for _, game := range c.Games {
		if game.Script != "" {
			scripts = append(scripts, scoredb.Script{Game: game.Name, Revision: game.Revision, Source: game.Script})
		}
	}
	if err := c.DB.AddScripts(ctx, scripts...); err != nil {
		return err
	}
	for _, game := range c.Games {
		tally, err := c.DB.Revise(ctx, game.Name, game.Revision, c.rejudge(ctx, game))
		if err != nil {
			return err
		}
		if tally != (scoredb.Tally{}) {
			c.Log.Info("scores under earlier rules replayed", "game", game.Name, "kept", tally.Moved, "left", tally.Stayed, "undecided", tally.Undecided)
		}
	}
	return nil
}

func (c Config) rejudge(ctx context.Context, game referee.Game) scoredb.Rejudge {
	noted := map[string]bool{}
	return func(text string) (scoredb.Score, error) {
		record, err := match.ParsePackedRecord(text)
		if err != nil {
			return scoredb.Score{}, scoredb.ErrRefused
		}
		// A stored record has the server's own text, and schema 1 kept that nowhere else.
		if record.Script != "" && !noted[record.Revision] {
			noted[record.Revision] = true
			if err := c.DB.AddScripts(ctx, scoredb.Script{Game: game.Name, Revision: record.Revision, Source: record.Script}); err != nil {
				return scoredb.Score{}, err
			}
		}
		limited, cancel := context.WithTimeout(ctx, cmp.Or(c.ReplayTime, DefaultReplayTime))
		defer cancel()
		switch score, err := game.Judge(limited, record); {
		case err == nil, ctx.Err() != nil:
			return score, ctx.Err()
		case errors.Is(err, context.DeadlineExceeded), errors.Is(err, match.ErrTimeout):
			return score, scoredb.ErrUndecided
		}
		return scoredb.Score{}, scoredb.ErrRefused
	}
}

package server

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
	"github.com/puzzles/puzzles/match"
)

// notes are what one instance has told the database of its games.
type notes struct {
	mu        sync.Mutex
	revisions map[string]string // by game
}

// update tells the database of the games that have changed at this instance, and which are others renamed.
// It is silent on the rest, where another instance may have seen a change that this one has yet to.
func (n *notes) update(ctx context.Context, c Config) error {
	n.mu.Lock()
	defer n.mu.Unlock()
	var changed []scoredb.Script
	noted := map[string]string{}
	for _, game := range c.Games {
		if noted[game.Name] = game.Revision; n.revisions[game.Name] != game.Revision {
			changed = append(changed, scoredb.Script{Game: game.Name, Revision: game.Revision, Source: game.Script})
		}
	}
	if err := c.DB.Serve(ctx, changed...); err != nil {
		return err
	}
	n.revisions = noted
	return c.followRenames(ctx)
}

// reviseAll brings the scores that were made under other rules into their games' tables, and returns
// how many have no verdict yet. It leaves a game alone while another instance has a later text of it.
func (c Config) reviseAll(ctx context.Context) (undecided int, err error) {
	latest, err := c.DB.Games(ctx)
	if err != nil {
		return 0, err
	}
	for _, l := range latest {
		game, err := c.Games.Find(l.Name)
		if err != nil || !l.Unrevised || game.Name != l.Name || game.Revision != l.Revision {
			continue
		}
		tally, err := c.DB.Revise(ctx, game.Name, game.Revision, c.rejudge(ctx, game))
		if err != nil {
			return 0, err
		}
		if undecided += tally.Undecided; tally != (scoredb.Tally{}) {
			c.Log.Info("scores under earlier rules replayed", "game", game.Name, "same", tally.Moved, "different", tally.Stayed, "undecided", tally.Undecided)
		}
	}
	return undecided, nil
}

func (c Config) rejudge(ctx context.Context, game referee.Game) scoredb.Rejudge {
	return func(text string) (scoredb.Score, error) {
		record, err := match.ParsePackedRecord(text)
		if err != nil {
			return scoredb.Score{}, scoredb.ErrRefused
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

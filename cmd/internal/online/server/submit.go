package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
	"github.com/puzzles/puzzles/match"
)

func (s *server) submit(w http.ResponseWriter, r *http.Request) error {
	if wait := s.limiter.take(clientOf(r, s.Proxies), time.Now()); wait > 0 {
		return refusal{fmt.Errorf("too many requests: the limit is %d scores a minute", s.Rate), http.StatusTooManyRequests, wait, api.Pending}
	}
	body, err := receive(w, r)
	if err != nil {
		return err
	}
	defer body.close()
	// A long record keeps its turn until it is stored, since it takes memory until then.
	lane := s.lanes.short
	if body.isLong() {
		lane = s.lanes.long
	}
	leave, err := lane.enter(r.Context())
	if err != nil {
		return err
	}
	defer leave()
	submission, err := body.submission()
	if err != nil {
		return err
	}
	score, err := s.judge(r.Context(), submission.Record)
	if err != nil {
		return err
	}
	if !body.isLong() {
		leave()
	}
	score.Name, score.Key = submission.Name, submission.Key
	placing, err := s.DB.Add(r.Context(), score)
	if err == nil {
		placing.Solves = s.DB.Solves(r.Context(), placing)
	}
	if game, unknown := s.Games.Find(placing.Table.Game); unknown == nil {
		placing.Earlier = placing.Table.Revision != game.Revision
	}
	switch {
	case errors.Is(err, scoredb.ErrClosed): // the first release keeps a score only after 408, 429 or 5xx
		return refusal{err, http.StatusServiceUnavailable, time.Minute, api.Closed}
	case errors.Is(err, scoredb.ErrHidden):
		return refuseForGood(http.StatusUnprocessableEntity, "%w", err)
	case err != nil:
		return err
	case placing.Outcome == api.Repeated, placing.Outcome == api.Copied:
		reply(w, http.StatusOK, placing)
	default:
		s.Log.Info("ranked", "id", placing.ID, "game", placing.Table.Game, "name", placing.Name, "score", placing.Score, "rank", placing.Rank)
		reply(w, http.StatusCreated, placing)
	}
	return nil
}

// judge replays a record for no longer than is allowed.
func (s *server) judge(ctx context.Context, record string) (scoredb.Score, error) {
	limited, cancel := context.WithTimeout(ctx, s.ReplayTime)
	defer cancel()
	score, err := referee.Roster{Games: s.Games, Waiting: s.Waiting}.Judge(limited, s.DB, record)
	switch {
	case err == nil, ctx.Err() != nil, errors.Is(err, referee.ErrDatabase):
		return score, err
	case errors.Is(err, context.DeadlineExceeded):
		return score, tryLater(fmt.Sprintf("the record took longer to replay than the limit of %v", s.ReplayTime))
	case errors.Is(err, match.ErrTimeout), errors.Is(err, referee.ErrNotLoaded), errors.Is(err, referee.ErrWithdrawn):
		cause, _, _ := strings.Cut(err.Error(), "\n") // the hint is for the script's author
		return score, tryLater(cause)
	case errors.As(err, new(referee.NotYet)), errors.Is(err, match.ErrNewerFormat):
		return score, refuse(http.StatusUnprocessableEntity, "%w", err)
	}
	return score, refuseForGood(http.StatusUnprocessableEntity, "%w", err)
}

// tryLater is the refusal of a record that has no verdict yet.
func tryLater(cause string) error {
	return refusal{errors.New(cause + "; try again later"), http.StatusServiceUnavailable, maxQueueTime, api.Pending}
}

package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
	"github.com/puzzles/puzzles/match"
)

const (
	// maxBody leaves room for JSON's escapes in a record of the largest size.
	maxBody = 2 * api.MaxRecordSize
	// maxQueueTime is how long a record waits for its turn to be replayed.
	maxQueueTime = 10 * time.Second
)

var errTooLarge = reject(http.StatusRequestEntityTooLarge, "the record is larger than the limit of %d MiB", api.MaxRecordSize>>20)

func (s *server) submit(w http.ResponseWriter, r *http.Request) error {
	if wait := s.limiter.take(clientOf(r, s.Proxies), time.Now()); wait > 0 {
		return refusal{fmt.Errorf("too many requests: the limit is %d scores a minute", s.Rate), http.StatusTooManyRequests, wait, api.Pending}
	}
	submission, err := readSubmission(w, r)
	if err != nil {
		return err
	}
	score, err := s.judge(r.Context(), submission.Record)
	if err != nil {
		return err
	}
	score.Name, score.Key = submission.Name, submission.Key
	switch placing, err := s.DB.Add(r.Context(), score); {
	case errors.Is(err, scoredb.ErrClosed): // the first release keeps a score only after 408, 429 or 5xx
		return refusal{err, http.StatusServiceUnavailable, time.Minute, api.Closed}
	case errors.Is(err, scoredb.ErrHidden):
		return reject(http.StatusUnprocessableEntity, "%w", err)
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

func readSubmission(w http.ResponseWriter, r *http.Request) (s api.Submission, err error) {
	if r.ContentLength > maxBody {
		return s, errTooLarge
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		return s, errTooLarge
	case errors.Is(err, os.ErrDeadlineExceeded):
		return s, refuse(http.StatusRequestTimeout, "the request took too long to arrive")
	case err != nil:
		return s, refuse(http.StatusBadRequest, "the request is cut off")
	}
	if err := json.Unmarshal(bytes.TrimPrefix(body, []byte("\uFEFF")), &s); err != nil {
		return s, refuse(http.StatusBadRequest, `the request is not JSON such as {"name":"...","record":"..."}: %w`, err)
	}
	if len(s.Record) > api.MaxRecordSize {
		return s, errTooLarge
	}
	if s.Name, err = api.CleanName(s.Name); err != nil {
		return s, reject(http.StatusBadRequest, "%w", err)
	}
	return s, nil
}

// judge replays a record, when there is room to and for no longer than is allowed.
func (s *server) judge(ctx context.Context, record string) (scoredb.Score, error) {
	select {
	case s.replays <- struct{}{}:
		defer func() { <-s.replays }()
	case <-time.After(maxQueueTime):
		return scoredb.Score{}, tryLater("the server is busy")
	case <-ctx.Done():
		return scoredb.Score{}, ctx.Err()
	}
	limited, cancel := context.WithTimeout(ctx, s.ReplayTime)
	defer cancel()
	score, err := referee.Roster{Games: s.Games, Waiting: s.Waiting}.Judge(limited, s.DB, record)
	switch {
	case err == nil, ctx.Err() != nil, errors.Is(err, referee.ErrDatabase):
		return score, err
	case errors.Is(err, context.DeadlineExceeded):
		return score, tryLater(fmt.Sprintf("the record took longer to replay than the limit of %v", s.ReplayTime))
	case errors.Is(err, match.ErrTimeout), errors.Is(err, referee.ErrNotLoaded):
		cause, _, _ := strings.Cut(err.Error(), "\n") // the hint is for the script's author
		return score, tryLater(cause)
	case errors.As(err, new(referee.Unranked)), errors.Is(err, match.ErrNewerFormat):
		return score, refuse(http.StatusUnprocessableEntity, "%w", err)
	}
	return score, reject(http.StatusUnprocessableEntity, "%w", err)
}

// tryLater is the refusal of a record that the machine's speed kept from a verdict.
func tryLater(cause string) error {
	return refusal{errors.New(cause + "; try again later"), http.StatusServiceUnavailable, maxQueueTime, api.Pending}
}

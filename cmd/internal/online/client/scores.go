package client

import (
	"context"
	"fmt"
	"net/url"

	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

// post delivers a score. A server counts it once, however often it comes.
func post(ctx context.Context, outbox store.Outbox, p store.Submission) (placed api.Placing, err error) {
	if len(p.Record) > api.MaxRecordSize { // a server may hang up on it, which would pass for an outage
		return placed, refusal{reason: fmt.Sprintf("the record is larger than the limit of %d MiB", api.MaxRecordSize>>20), verdict: api.Final}
	}
	err = Server(p.Server).call(ctx, api.ScoresPath, api.Submission{Name: p.Name, Record: p.Record, Key: outbox.Key(p.Server)}, &placed)
	if err == nil && placed.Rank < 1 {
		err = errNoLeaderboard
	}
	return placed, err
}

// Tables lists the tables of a game or, if that is "", the fullest of all games.
func (s Server) Tables(ctx context.Context, game string) ([]api.Summary, error) {
	var reply api.Tables
	err := s.call(ctx, api.TablesPath+"?"+url.Values{"game": {game}}.Encode(), nil, &reply)
	if err == nil && reply.Tables == nil {
		err = errNoLeaderboard
	}
	return reply.Tables, err
}

// Page returns a page of a table.
func (s Server) Page(ctx context.Context, q api.Query) (page api.Page, err error) {
	err = s.call(ctx, api.ScoresPath+"?"+q.Values().Encode(), nil, &page)
	return page, err
}

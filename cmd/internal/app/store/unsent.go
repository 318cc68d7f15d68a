package store

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
	"github.com/puzzles/puzzles/match"
)

// HoldUnsent is for a player who has a server. A finished game then stays saved, and is
// resumed, until its score is sent or another game takes its place.
func (st *Store) HoldUnsent() { st.holdsUnsent = true }

// isUnsent reports whether a game is over, and is held because it may still be sent.
func (st *Store) isUnsent(s *match.Session) bool {
	if end := s.State(); !st.holdsUnsent || !end.Over || end.Moves == 0 || s.Game().TwoSided() || s.Header().Changed {
		return false
	}
	return !slices.Contains(st.Outbox().sent().Games, gameID(s.PackedRecord()))
}

// HasUnsent reports whether [Store.Begin] would resume a finished game of a request's level and day.
func (st *Store) HasUnsent(req Request) bool {
	st.worker.wait()
	s := st.unfinished(&req)
	if s == nil {
		return false
	}
	defer st.leave(s)
	return st.isUnsent(s)
}

// scoreOnce enters a finished game, if the program was killed before it could.
func (st *Store) scoreOnce(s *match.Session) {
	shelf, r := st.shelf(s.Game(), s.Terms().Limit), currentResult(s)
	file := r.file(shelf, s.Game())
	if !slices.ContainsFunc(st.scoresOn(shelf), func(score Score) bool { return score.Record == file }) {
		st.addScore(s, r)
	}
}

const sentFile, sentVersion, mostSent = "sent.json", 1, 100

// A sentList names the latest games that were sent. Without it, a game is only offered once more.
type sentList struct {
	Version int      `json:"version"`
	Games   []string `json:"games"`
}

// gameID names a game as far as it has been played, whatever the text of its rules.
func gameID(r match.Record) string {
	h := sha256.New()
	fmt.Fprintln(h, r.Began.UTC().Format(time.RFC3339Nano), r.Seed, r.Level)
	for i := range r.Len() {
		fmt.Fprintln(h, r.Move(i).Move)
	}
	return fmt.Sprintf("%.6x", h.Sum(nil))
}

func (o Outbox) sent() sentList {
	list := sentList{Version: sentVersion}
	data, _ := o.st.disk.Read(sentFile)
	_ = json.Unmarshal([]byte(textfile.Decode(data)), &list)
	return list
}

// MarkSent notes that a game has reached its server or the outbox, so that it is held no longer.
func (o Outbox) MarkSent(r match.Record) {
	list := o.sent()
	if list.Version > sentVersion {
		return
	}
	list.Games = append(list.Games[max(len(list.Games)+1-mostSent, 0):], gameID(r))
	if data, err := json.Marshal(list); err == nil {
		_ = o.st.disk.Write(sentFile, append(data, '\n'))
	}
}

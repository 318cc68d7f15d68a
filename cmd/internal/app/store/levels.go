package store

import (
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/service"
)

var _ service.LevelKeeper = (*Store)(nil)

// Levels implements [service.LevelKeeper].
func (st *Store) Levels(game *match.Game, limit time.Duration) []service.LevelResult {
	results := make([]service.LevelResult, game.Info().Levels)
	if len(results) == 0 {
		return nil
	}
	scores := st.scoresOn(st.shelf(game, limit))
	scores = slices.DeleteFunc(scores, func(s Score) bool { return s.level() > len(results) })
	for _, s := range scores {
		if s.Won {
			results[s.level()-1].Won = true
		}
	}
	slices.SortStableFunc(scores, Score.Compare)
	for _, s := range slices.Backward(scores) { // so that the best is the last to be taken
		if r := &results[s.level()-1]; s.isOwnBest() && s.Won == r.Won {
			r.Score, r.Moves = s.Score, s.Moves
		}
	}
	return results
}

// BeginLevel implements [service.LevelKeeper].
func (st *Store) BeginLevel(game *match.Game, terms match.Terms) (*match.Session, error) {
	req := Request{Game: game, Terms: terms, SameDay: terms.Daily != ""}
	for playing := range st.saves {
		if playing.Game().Level() != game.Level() || playing.State().Over || !req.allowsDay(playing.Terms()) ||
			st.shelf(playing.Game(), playing.Terms().Limit) != st.shelf(game, terms.Limit) {
			continue
		}
		// The caller will release the game that it has, so it gets a copy.
		s, err := playing.Under(playing.Game().Rules())
		if err == nil {
			st.copies[s] = playing
		}
		return s, err
	}
	return st.Begin(req)
}

// scoresOn returns a shelf's scores in the order in which they were entered, written or not.
func (st *Store) scoresOn(shelf string) []Score {
	scores := st.readScores(scoreFile(shelf))
	for _, e := range st.entered[shelf] {
		if !slices.ContainsFunc(scores, func(s Score) bool { return s.Record == e.Record }) {
			scores = append(scores, e)
		}
	}
	return scores
}

// levelReached returns the game at the level after the furthest that is won. Past the last, it is
// the first that is not won, or else game's own. It is never one before game's own.
func (st *Store) levelReached(game *match.Game, limit time.Duration) *match.Game {
	results := st.Levels(game, limit)
	if len(results) == 0 {
		return game
	}
	results = results[game.Level()-1:]
	passed := len(results)
	for passed > 0 && !results[passed-1].Won {
		passed--
	}
	if passed == len(results) {
		passed = max(slices.IndexFunc(results, func(r service.LevelResult) bool { return !r.Won }), 0)
	}
	reached, _ := game.AtLevel(game.Level() + passed) // it is in range
	return reached
}

// Carrying returns a game with the values that the player's latest win of the level before
// carries over. If there is no such win under these rules, it returns the game as it is.
func (st *Store) Carrying(game *match.Game, limit time.Duration) (*match.Game, error) {
	if len(game.Info().Keep) == 0 || game.Level() <= 1 {
		return game, nil
	}
	for _, s := range slices.Backward(st.scoresOn(st.shelf(game, limit))) {
		if !s.Won || s.level() != game.Level()-1 {
			continue
		}
		record, err := st.recordOf(s)
		if err != nil {
			st.warnf("What your win of level %d carries over cannot be read: %v", s.level(), err)
			continue
		}
		if next, err := game.AfterRecord(record); err == nil || errors.Is(err, match.ErrTimeout) {
			return next, err
		}
	}
	return game, nil
}

func (st *Store) recordOf(s Score) (match.Record, error) {
	if record, ok := st.wins[s.Record]; ok {
		return record, nil
	}
	data, err := st.disk.Read(s.Record)
	if err != nil {
		return match.Record{}, err
	}
	return match.ParsePackedRecord(textfile.Decode(data))
}

// isStale reports whether a saved game has no move yet, and a later win would carry other values into it.
func (st *Store) isStale(s *match.Session, game *match.Game) bool {
	if !isBlank(s) {
		return false
	}
	latest, err := st.Carrying(game, s.Terms().Limit)
	return err == nil && latest.Carried() != nil && !maps.Equal(latest.Carried(), s.Game().Carried())
}

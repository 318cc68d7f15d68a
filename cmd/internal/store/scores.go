package store

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/textfile"
	"github.com/puzzles/puzzles/match"
)

const scoreVersion = 1

// A Score is how one game ended. It is a line of JSON in its shelf's file.
type Score struct {
	Version  int               `json:"version"`
	Game     string            `json:"game"`
	Options  map[string]string `json:"options"` // those that are not the default
	Timed    float64           `json:"timed,omitempty"`
	Level    int               `json:"level,omitempty"`
	Daily    string            `json:"daily,omitempty"`
	Score    int               `json:"score"`
	Moves    int               `json:"moves"`
	Seconds  float64           `json:"seconds"`
	Date     time.Time         `json:"date"`
	Won      bool              `json:"won"`
	GivenUp  bool              `json:"given_up"`
	Assisted []match.Assist    `json:"assisted,omitempty"`
	Unranked bool              `json:"unranked,omitempty"`
	// Record is the path of the game's record, from the store's folder. It names
	// the game too, so a score that is written twice counts once.
	Record string `json:"record"`
}

// Compare puts ranked games first, then the higher score, a win, and the faster game.
func (a Score) Compare(b Score) int {
	count := map[bool]int{true: 1}
	return cmp.Or(count[a.Unranked]-count[b.Unranked], cmp.Compare(b.Score, a.Score),
		count[b.Won]-count[a.Won], cmp.Compare(a.Seconds, b.Seconds), a.Date.Compare(b.Date))
}

// isOwnBest reports whether a score may stand on screen as the player's best.
func (a Score) isOwnBest() bool { return !a.Unranked && !slices.Contains(a.Assisted, match.Autoplayed) }

const scoresFolder, scoresExtension = "scores", ".jsonl"

func scoreFile(shelf string) string { return scoresFolder + "/" + shelf + scoresExtension }

// Score enters a game that has ended or is given up, unless it had no move.
func (st *Store) Score(s *match.Session) {
	state, record := s.State(), s.Record()
	if state.Moves == 0 && !s.TimeUp() {
		return
	}
	shelf := st.shelf(s.Game(), record.Limit)
	id := sha256.Sum256(fmt.Appendln(nil, record.Began.UnixNano(), record.Seed, record.Level, state.Moves, state.Score, match.FormatBoard(state.Board)))
	score := Score{
		Version: scoreVersion, Game: record.Game, Options: s.Game().Choices(), Timed: record.Limit.Seconds(),
		Level: record.Level, Daily: record.Daily, Score: state.Score, Moves: state.Moves, Seconds: record.Clock.Seconds(),
		Date: time.Now().UTC().Truncate(time.Second), Won: state.Won, GivenUp: !state.Over,
		Assisted: record.Assists, Unranked: record.Changed,
		Record: fmt.Sprintf("records/%s/%x.txt", shelf, id[:6]),
	}
	if score.isOwnBest() {
		st.bests[table{shelf, score.Level}] = max(st.Best(s.Game(), record.Limit), score.Score)
	}
	st.owe(func() error {
		// An ending that is undone and redone keeps its first record, as it does its first score.
		if _, err := st.disk.Read(score.Record); !errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		return st.disk.Write(score.Record, []byte(record.String()))
	})
	st.owe(func() error { return st.appendScore(scoreFile(shelf), score) })
}

func (st *Store) appendScore(name string, score Score) error {
	line, err := json.Marshal(score)
	if err != nil {
		return err
	}
	data, _ := st.disk.Read(name) // if it cannot be read, it may still be added to
	switch {
	case textfile.IsWide(data): // an editor has been at it, and our line would not read as part of it
		return st.disk.Write(name, fmt.Appendf(nil, "%s\n%s\n", textfile.Decode(data), line))
	case len(data) > 0 && !bytes.HasSuffix(data, []byte("\n")):
		line = append([]byte("\n"), line...)
	}
	return st.disk.Append(name, append(line, '\n'))
}

// readScores returns a file's scores in the order in which they were written.
func (st *Store) readScores(name string) []Score {
	data, err := st.disk.Read(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		st.warnf("Scores cannot be read: %v", err)
	}
	var scores []Score
	seen, passedOver := map[string]bool{}, 0
	for line := range bytes.Lines([]byte(textfile.Decode(data))) {
		var score Score
		switch {
		case len(bytes.TrimSpace(line)) == 0:
		case json.Unmarshal(line, &score) != nil || score.Version != scoreVersion:
			passedOver++
		case !seen[score.Record]:
			scores, seen[score.Record] = append(scores, score), true
		}
	}
	if passedOver > 0 {
		st.warnf("Scores that are damaged or from a newer version were left alone: %d in %s", passedOver, st.disk.Path(name))
	}
	return scores
}

// Best returns the player's best score in a game, at its level.
func (st *Store) Best(game *match.Game, limit time.Duration) int {
	t := table{st.shelf(game, limit), game.Level()}
	best, known := st.bests[t]
	if !known {
		for _, score := range st.readScores(scoreFile(t.shelf)) {
			if score.Level == t.level && score.isOwnBest() {
				best = max(best, score.Score)
			}
		}
		st.bests[t] = best
	}
	return best
}

// levelReached returns the game at the level last played, or the next if that was won.
func (st *Store) levelReached(game *match.Game, limit time.Duration) *match.Game {
	if game.Level() == 0 {
		return game
	}
	st.worker.wait()
	scores := st.readScores(scoreFile(st.shelf(game, limit)))
	if len(scores) == 0 {
		return game
	}
	last := scores[len(scores)-1]
	if last.Won {
		last.Level++
	}
	if reached, err := game.AtLevel(last.Level); err == nil {
		return reached
	}
	return game
}

// Tables returns all scores, in one table for each game, set of options and level, best first.
func (st *Store) Tables() [][]Score {
	var tables [][]Score
	for _, name := range slices.Sorted(slices.Values(st.disk.List(scoresFolder))) {
		if path.Ext(name) != scoresExtension {
			continue
		}
		scores := st.readScores(name)
		slices.SortStableFunc(scores, func(a, b Score) int { return cmp.Or(a.Level-b.Level, a.Compare(b)) })
		for i, score := range scores {
			if i == 0 || score.Level != scores[i-1].Level {
				tables = append(tables, nil)
			}
			score.Record = st.disk.Path(score.Record)
			tables[len(tables)-1] = append(tables[len(tables)-1], score)
		}
	}
	return tables
}

package store

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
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

func (st *Store) scoreFile(shelf string) string {
	return filepath.Join(st.dir, "scores", shelf+".jsonl")
}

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
	st.worker.do(func() {
		path := filepath.Join(st.dir, score.Record)
		err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o777), writeWhole(path, []byte(record.String())))
		err = cmp.Or(appendScore(st.scoreFile(shelf), score), err)
		st.scoreLost = st.scoreLost || err != nil
		st.check(err)
	})
}

// appendScore adds a line in one write, which the system keeps whole among those of other processes.
func appendScore(path string, score Score) error {
	line, err := json.Marshal(score)
	if err = cmp.Or(err, os.MkdirAll(filepath.Dir(path), 0o777)); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	last := []byte{'\n'}
	if info, err := file.Stat(); err == nil && info.Size() > 0 {
		_, _ = file.ReadAt(last, info.Size()-1) // at worst a torn line stays torn
	}
	if last[0] != '\n' {
		line = append([]byte{'\n'}, line...)
	}
	_, err = file.Write(append(line, '\n'))
	return cmp.Or(err, file.Sync(), file.Close())
}

// readScores returns a file's scores in the order in which they were written.
func (st *Store) readScores(path string) []Score {
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		st.check(err)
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
		st.warn(fmt.Sprintf("%d scores are damaged or from a newer version, and were left alone: %s", passedOver, path))
	}
	return scores
}

// Best returns the player's best score in a game, at its level.
func (st *Store) Best(game *match.Game, limit time.Duration) int {
	t := table{st.shelf(game, limit), game.Level()}
	best, known := st.bests[t]
	if !known {
		for _, score := range st.readScores(st.scoreFile(t.shelf)) {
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
	scores := st.readScores(st.scoreFile(st.shelf(game, limit)))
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
	entries, _ := os.ReadDir(filepath.Join(st.dir, "scores")) // with no folder there are no scores
	var tables [][]Score
	for _, entry := range entries {
		scores := st.readScores(filepath.Join(st.dir, "scores", entry.Name()))
		slices.SortStableFunc(scores, func(a, b Score) int { return cmp.Or(a.Level-b.Level, a.Compare(b)) })
		for i, score := range scores {
			if i == 0 || score.Level != scores[i-1].Level {
				tables = append(tables, nil)
			}
			score.Record = filepath.Join(st.dir, score.Record)
			tables[len(tables)-1] = append(tables[len(tables)-1], score)
		}
	}
	return tables
}

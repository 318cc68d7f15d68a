package store

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
	"github.com/puzzles/puzzles/match"
)

const scoreVersion = 1

// A Score is how one game ended. It is a line of JSON in its shelf's file.
type Score struct {
	Version  int               `json:"version"`
	Game     string            `json:"game"`
	Script   string            `json:"script,omitempty"` // the path of its file, if that is known
	Options  map[string]string `json:"options"`          // those that are not the default
	Timed    float64           `json:"timed,omitempty"`
	Level    int               `json:"level,omitempty"`
	Daily    string            `json:"daily,omitempty"`
	Versus   string            `json:"versus,omitempty"` // in a game for two
	Winner   string            `json:"winner,omitempty"` // the name of a side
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

// Compare puts the better game first, as docs/saves.md says and as a server does.
// Unranked games come last, and in a game for two, who was beaten comes first.
func (a Score) Compare(b Score) int {
	count := map[bool]int{true: 1}
	return cmp.Or(count[a.Unranked]-count[b.Unranked], b.feat()-a.feat(), a.merit().Compare(b.merit()), cmp.Compare(a.Seconds, b.Seconds), a.Date.Compare(b.Date))
}

func (a Score) merit() api.Merit {
	return api.MeritOf(api.Entry{Score: a.Score, Moves: a.Moves, Won: a.Won}, a.Level)
}

// level counts a game without levels as its first, as [tableOf] does.
func (a Score) level() int { return max(a.Level, 1) }

// isOwnBest reports whether a score may stand on screen as the player's best.
func (a Score) isOwnBest() bool { return !a.Unranked && !slices.Contains(a.Assisted, match.Autoplayed) }

const scoresFolder, scoresExtension = "scores", ".jsonl"

func scoreFile(shelf string) string { return scoresFolder + "/" + shelf + scoresExtension }

// Score enters a game that has ended or is given up, unless it had no move.
func (st *Store) Score(s *match.Session) {
	if endedByChange(s) && st.saves[s] != nil { // its save keeps the game as it was played
		st.addScore(s, currentResult(s))
	} else {
		st.addScore(s, resultBeforeChange(s))
	}
}

// A result is a game's record and its last position.
type result struct {
	record match.Record
	end    match.State
}

func currentResult(s *match.Session) result { return result{s.PackedRecord(), s.State()} }

// file returns the name of a result's record, which is the same however often the game comes to that ending.
func (r result) file(shelf string, game *match.Game) string {
	ending := fmt.Appendln(nil, r.record.Began.UnixNano(), r.record.Seed, r.record.Level, r.end.Moves, r.end.Score, match.FormatBoard(r.end.Board))
	for _, name := range game.Info().Keep {
		ending = fmt.Appendln(ending, r.end.Vars[name])
	}
	id := sha256.Sum256(ending)
	return fmt.Sprintf("records/%s/%x.txt", shelf, id[:6])
}

// addScore adds a result to the shelf of a session.
func (st *Store) addScore(s *match.Session, r result) {
	state, record := r.end, r.record
	if !state.Begun() && !s.TimeUp() {
		return
	}
	shelf := st.shelf(s.Game(), record.Limit)
	score := Score{
		Version: scoreVersion, Game: record.Game, Script: st.places[record.Game].file, Options: s.Game().Choices(), Timed: record.Limit.Seconds(),
		Level: record.Level, Daily: record.Daily, Score: state.Score, Moves: state.Moves, Seconds: record.Clock.Seconds(),
		Date: time.Now().UTC().Truncate(time.Second), Won: state.Won, GivenUp: !state.Over,
		Assisted: record.Assists, Unranked: record.Changed,
		Record: r.file(shelf, s.Game()),
	}
	score.setSides(s.Game(), r)
	if t := tableOf(shelf, score.Level); score.isOwnBest() {
		st.bests[t] = max(st.best(t), score.Score)
	}
	st.entered[shelf] = append(st.entered[shelf], score)
	if state.Won && len(s.Game().Info().Keep) > 0 {
		st.wins[score.Record] = record
	}
	st.queueWrite(func() error {
		// An ending that is undone and redone keeps its first record, as it does its first score.
		if _, err := st.disk.Read(score.Record); !errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		return st.disk.Write(score.Record, []byte(record.String()))
	})
	st.queueWrite(func() error {
		line, err := json.Marshal(score)
		if err != nil {
			return err
		}
		return st.appendLine(scoreFile(shelf), line)
	})
}

// appendLine adds text to a file of scores, on a line of its own.
func (st *Store) appendLine(name string, line []byte) error {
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
	return st.best(tableOf(st.shelf(game, limit), game.Level()))
}

func (st *Store) best(t table) int {
	best, known := st.bests[t]
	if !known {
		for _, score := range st.readScores(scoreFile(t.shelf)) {
			if tableOf(t.shelf, score.Level) == t && score.isOwnBest() {
				best = max(best, score.Score)
			}
		}
		st.bests[t] = best
	}
	return best
}

package referee

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
	"github.com/puzzles/puzzles/match"
)

const (
	maxOptionsSize = 256            // bytes in the options that name a table
	clockSlack     = 24 * time.Hour // how far ahead a player's calendar may be
)

// NotYet is the error for a record that this server may rank one day, though not now.
type NotYet struct{ error }

func (e NotYet) Unwrap() error { return e.error }

// Judge replays a record's text and returns what it finds, with no name yet. The
// error says why the record cannot be ranked, or is the cause of ctx, or matches
// [match.ErrTimeout] or [ErrDatabase].
func (ro Roster) Judge(ctx context.Context, db *scoredb.DB, text string) (scoredb.Score, error) {
	r, err := match.ParsePackedRecord(text)
	if err != nil {
		return scoredb.Score{}, err
	}
	// The game that the record names comes first, since two entries may have begun as one text.
	named, err := ro.named(ctx, db, r.Game)
	if err != nil {
		return scoredb.Score{}, err
	}
	bundled, wasReleased := ro.Games.releasedAs(r)
	if named.hasTextOf(r) || wasReleased && bundled.Name == named.Name {
		return named.Judge(ctx, r)
	}
	kept, wasServed, err := keptText(ctx, db, named.Name, r)
	if err != nil {
		return scoredb.Score{}, err
	}
	if wasServed && named.Entered && kept.Game == named.Name {
		return named.judgeEarlier(ctx, kept, r)
	}
	game, unknown := ro.of(r)
	if unknown == nil {
		return game.Judge(ctx, r)
	}
	if wasReleased {
		return bundled.Judge(ctx, r)
	}
	if !wasServed {
		return scoredb.Score{}, NotYet{unknown}
	}
	if game, err = ro.Games.Find(kept.Game); err != nil {
		return scoredb.Score{}, fmt.Errorf("%s %w", kept.Game, ErrWithdrawn)
	}
	return game.judgeEarlier(ctx, kept, r)
}

// named returns the game that has a name, or had it before it was renamed, or else the zero Game.
func (ro Roster) named(ctx context.Context, db *scoredb.DB, name string) (Game, error) {
	if game, err := ro.Games.Find(name); err == nil {
		return game, nil
	}
	name, err := db.PresentName(ctx, name)
	if err != nil {
		return Game{}, fmt.Errorf("%w: %w", ErrDatabase, err)
	}
	game, _ := ro.Games.Find(name) // the player may have renamed the file
	return game, nil
}

// Judge is [Roster.Judge] under the game's rules, whichever the record was made under.
func (g Game) Judge(ctx context.Context, r match.Record) (scoredb.Score, error) {
	if err := checkTerms(r, time.Now()); err != nil {
		return scoredb.Score{}, err
	}
	if len(g.Players) > 0 {
		return scoredb.Score{}, errors.New("a game for two players cannot be ranked, since a record does not prove who played the second side")
	}
	if err := checkAssists(r, g.Info); err != nil {
		return scoredb.Score{}, err
	}
	if !strings.EqualFold(r.Revision, g.Revision) && r.Level <= 1 { // the first level is the same as having none
		r.Level = min(g.Levels, 1)
	}
	r.Revision = g.Revision
	session, err := r.ReplayContext(ctx, g.Rules)
	if err != nil {
		return scoredb.Score{}, err
	}
	table := tableOf(session.Game(), api.Table{Timed: api.Seconds(r.Limit), Daily: r.Daily, Assisted: len(r.Assists) > 0})
	if len(fmt.Sprint(table.Options)) > maxOptionsSize {
		return scoredb.Score{}, fmt.Errorf("the record's options are longer than the limit of %d bytes", maxOptionsSize)
	}
	// What is kept is written afresh, so nobody downloads a line that was not checked.
	state, checked := session.State(), session.PackedRecord()
	if r.Limit > 0 {
		checked.Clock = min(checked.Clock, r.Limit)
	}
	score := scoredb.Score{
		Table: table, Record: checked.String(),
		Points: state.Score, Moves: state.Moves, Clock: checked.Clock, Won: state.Won, GivenUp: !state.Over,
	}
	score.Marks = scoredb.MarksOf(score, checked, session.Game().Carried())
	return score, nil
}

func checkTerms(r match.Record, now time.Time) error {
	switch {
	case r.Start != nil:
		return errors.New("a game from a set start position cannot be ranked")
	case r.Changed:
		return errors.New("a game that went on under changed rules cannot be ranked")
	case r.Len() == 0:
		return errors.New("the record has no move")
	}
	if err := api.CheckTimed(r.Limit.Seconds()); err != nil || r.Daily == "" {
		return err
	}
	day, err := time.Parse(time.DateOnly, r.Daily)
	switch {
	case err != nil || match.DailyTerms(day).Seed != r.Seed:
		return fmt.Errorf("the seed %d is not that of the daily game of %s", r.Seed, r.Daily)
	case day.After(now.Add(clockSlack)):
		return NotYet{fmt.Errorf("the daily game of %s has not begun", r.Daily)}
	}
	return nil
}

// checkAssists refuses a record that had help which its game takes away.
func checkAssists(r match.Record, info match.Info) error {
	for _, a := range r.Assists {
		if a == match.Undone && info.NoUndo || (a == match.Hinted || a == match.Autoplayed) && info.NoHints {
			return fmt.Errorf("the record was assisted by %s, which %s does not allow", a, info.Name)
		}
	}
	return nil
}

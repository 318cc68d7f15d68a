package scoredb_test

import (
	"fmt"
	"slices"
	"strconv"
	"sync"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
)

// filled returns a database with a table of two spans, and its entries in order. Each record is its score's number.
func filled(t *testing.T, kind string) (*scoredb.DB, []api.Entry) {
	db, entries := open(t, kind), make([]api.Entry, scoredb.MaxSpan+100)
	var all sync.WaitGroup
	const senders = 16
	for first := range senders {
		all.Go(func() {
			for i := first; i < len(entries); i += senders {
				score := randomScore(i)
				score.Record = fmt.Sprint(i)
				placing, err := db.Add(t.Context(), score)
				if entries[i] = placing.Entry; err != nil {
					t.Error(err)
				}
			}
		})
	}
	all.Wait()
	slices.SortFunc(entries, better)
	return db, entries
}

func wantTable(t *testing.T, db *scoredb.DB, table api.Table, want []api.Entry) {
	t.Helper()
	var got []api.Entry
	for page := 1; page <= len(want)/api.MaxLimit+2; page++ {
		got = append(got, must(db.Page(t.Context(), api.Query{Table: table, Page: page, Limit: api.MaxLimit})).Scores...)
	}
	for i := range want {
		if want[i].Rank = i + 1; i%97 != 0 {
			continue
		}
		if placing, _, err := db.Entry(t.Context(), want[i].ID); err != nil || placing.Rank != i+1 || placing.Total != len(want) {
			t.Errorf("got %+v, %v; want rank %d of %d", placing, err, i+1, len(want))
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("revision %s has %d entries, which are not the %d sorted ones", table.Revision, len(got), len(want))
	}
}

func TestRanksHoldThroughAMigrationAndARevision(t *testing.T) {
	if testing.Short() {
		t.Skip("it fills both kinds of database")
	}
	for _, kind := range kinds {
		t.Run(kind, func(t *testing.T) {
			db, entries := filled(t, kind)
			if err := db.MigrateAgain(t.Context()); err != nil {
				t.Fatal(err)
			}
			wantTable(t, db, table, entries)

			revised := api.Table{Game: table.Game, Revision: "2"}
			busy := true
			rejudge := func(record string) (scoredb.Score, error) {
				i := must(strconv.Atoi(record))
				score := randomScore(i)
				score.Table = revised
				switch {
				case i%3 == 0:
					score.Moves++
				case i == 1 && busy:
					return score, scoredb.ErrUndecided
				}
				return score, nil
			}
			revise := func() scoredb.Tally { return must(db.Revise(t.Context(), table.Game, revised.Revision, rejudge)) }
			var both sync.WaitGroup
			both.Go(func() { revise() })
			both.Go(func() { revise() })
			both.Wait()
			busy = false
			if second, third := revise(), revise(); second.Moved != 1 || third != (scoredb.Tally{}) {
				t.Errorf("later runs count %+v and %+v", second, third)
			}
			stays := func(e api.Entry) bool { return must(strconv.Atoi(e.Name))%3 == 0 }
			wantTable(t, db, table, slices.DeleteFunc(slices.Clone(entries), func(e api.Entry) bool { return !stays(e) }))
			wantTable(t, db, revised, slices.DeleteFunc(entries, stays))
		})
	}
}

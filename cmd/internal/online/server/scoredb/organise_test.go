package scoredb_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
)

// A plainTable is a table kept in a slice, and sorted when it is read.
type plainTable struct {
	entries []api.Entry // by the number of their randomScore
	hidden  map[int64]bool
}

func (p *plainTable) add(t *testing.T, db *scoredb.DB, n int) {
	t.Helper()
	const senders = 32
	from := len(p.entries)
	p.entries = append(p.entries, make([]api.Entry, n)...)
	var all sync.WaitGroup
	for first := range senders {
		all.Go(func() {
			for i := from + first; i < from+n; i += senders {
				p.entries[i] = must(db.Add(t.Context(), randomScore(i))).Entry
			}
		})
	}
	all.Wait()
}

func (p *plainTable) sorted(keep func(api.Entry) bool) []api.Entry {
	sorted := slices.DeleteFunc(slices.Clone(p.entries), func(e api.Entry) bool { return !keep(e) })
	slices.SortFunc(sorted, better)
	for i := range sorted {
		sorted[i].Rank = i + 1
	}
	return sorted
}

func (p *plainTable) shown() []api.Entry {
	return p.sorted(func(e api.Entry) bool { return !p.hidden[e.ID] })
}

func (p *plainTable) check(t *testing.T, db *scoredb.DB) {
	t.Helper()
	want := p.shown()
	var paged []api.Entry
	for n := 1; n <= len(want)/199+1; n++ {
		page := must(db.Page(t.Context(), api.Query{Table: table, Page: n, Limit: 199}))
		if paged = append(paged, page.Scores...); page.Total != len(want) {
			t.Fatalf("the total is %d, want %d", page.Total, len(want))
		}
	}
	result := must(db.Results(t.Context(), scoredb.KnownGame{Name: table.Game}))[0]
	if !slices.Equal(paged, want) || !slices.Equal(result.Ranked, want) || len(result.Hidden) != len(p.entries)-len(want) {
		t.Fatalf("the pages have %d and the results %d entries, which are not the %d sorted ones", len(paged), len(result.Ranked), len(want))
	}
	for i := 0; i < len(want); i += 151 {
		if got := must(db.Placing(t.Context(), want[i].ID)); got.Entry != want[i] {
			t.Fatalf("got %+v, want %+v", got, want[i])
		}
	}
	if tables := must(db.Tables(t.Context(), table.Game, table.Revision, 9)); len(tables) != min(len(want), 1) || len(want) > 0 && tables[0].Best != want[0] {
		t.Fatalf("the tables are %+v", tables)
	}
}

// The entries change in stretches, so that whole spans are emptied and filled again.
func TestRanksAgreeWithASortWhateverTheOrganiserDoes(t *testing.T) {
	for _, kind := range kinds {
		t.Run(kind, func(t *testing.T) {
			db, dice, plain := open(t, kind), rand.New(rand.NewPCG(18, 1)), plainTable{hidden: map[int64]bool{}}
			size := scoredb.MaxSpan + 100
			if testing.Short() {
				size = 100
			}
			plain.add(t, db, size)
			for round := range 10 {
				all := plain.sorted(func(api.Entry) bool { return true })
				from := dice.IntN(len(all))
				stretch, hide := all[from:min(from+1+dice.IntN(size/4), len(all))], dice.IntN(2) == 0
				switch round {
				case 0:
					stretch, hide = all[:size*2/3], true
				case 9:
					stretch, hide = plain.shown(), true
				}
				var ids []int64
				for _, e := range stretch {
					ids = append(ids, e.ID)
				}
				change := map[bool]func() ([]scoredb.Change, error){
					true:  func() ([]scoredb.Change, error) { return db.Hide(t.Context(), ids...) },
					false: func() ([]scoredb.Change, error) { return db.Restore(t.Context(), ids...) },
				}[hide]
				for _, c := range must(change()) {
					if c.Made != (plain.hidden[c.ID] != hide) || hide != (c.Rank == 0) {
						t.Fatalf("hiding: %v; got %+v", hide, c)
					}
					plain.hidden[c.ID] = hide
				}
				plain.check(t, db)

				i := dice.IntN(len(plain.entries))
				e := &plain.entries[i]
				e.Name = fmt.Sprint("renamed ", round)
				must(db.Rename(t.Context(), e.ID, e.Name))
				if _, err := db.Add(t.Context(), randomScore(i)); errors.Is(err, scoredb.ErrHidden) != plain.hidden[e.ID] {
					t.Fatalf("%+v, sent again: %v", *e, err)
				}
				plain.add(t, db, 10)
				plain.check(t, db)
			}
			if _, err := db.Hide(t.Context(), plain.shown()[0].ID, 1<<40); !errors.Is(err, scoredb.ErrNotFound) {
				t.Errorf("hiding an unknown entry: %v", err)
			}
			plain.check(t, db)
		})
	}
}

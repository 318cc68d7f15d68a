package scoredb_test

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
	"github.com/puzzles/puzzles/match"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var kinds = []string{"sqlite", "postgres"}

func open(t testing.TB, kind string) *scoredb.DB {
	address := filepath.Join(t.TempDir(), "db")
	if kind == "postgres" {
		address = rig.NewPostgres(t).NewDatabase(t)
	}
	db := must(scoredb.Open(t.Context(), must(scoredb.ParseSource(address))))
	t.Cleanup(func() { db.Close() })
	return db
}

var table = api.Table{Game: "2048", Revision: "1"}

// randomScore is often tied, and sometimes extreme.
func randomScore(i int) scoredb.Score {
	dice := rand.New(rand.NewPCG(uint64(i), 1))
	points := []int{math.MinInt, -1, 0, 0, 0, 1, 256, dice.IntN(25000), math.MaxInt}
	return scoredb.Score{
		Table: table, Marks: scoredb.MarksOf(scoredb.Score{}, match.Record{Terms: match.Terms{Seed: uint64(i), Began: time.Unix(1, 0)}}, nil), Name: fmt.Sprint(i), Record: "a record",
		Points: points[dice.IntN(len(points))], Won: dice.IntN(4) == 0, Clock: time.Duration(dice.IntN(3)) * 200 * time.Millisecond,
		Moves: dice.IntN(3) * 200,
	}
}

func better(a, b api.Entry) int {
	won := map[bool]int{true: 1}
	achieved := func(e api.Entry) int { return won[e.Won || e.Score > 0] }
	moves := 0
	if a.Score == 0 {
		moves = map[bool]int{true: a.Moves - b.Moves, false: b.Moves - a.Moves}[a.Won]
	}
	return cmp.Or(achieved(b)-achieved(a), cmp.Compare(b.Score, a.Score), won[b.Won]-won[a.Won], moves, cmp.Compare(a.Seconds, b.Seconds), cmp.Compare(a.ID, b.ID))
}

func TestRanksAndPagesAgreeWithASort(t *testing.T) {
	for _, kind := range kinds {
		t.Run(kind, func(t *testing.T) {
			db := open(t, kind)
			const senders = 64
			want := make([]api.Entry, 2*scoredb.MaxSpan+senders)
			var all sync.WaitGroup
			for first := range senders {
				all.Go(func() {
					for i := first; i < len(want); i += senders {
						placing, err := db.Add(t.Context(), randomScore(i))
						if want[i] = placing.Entry; err != nil || placing.Outcome != "" {
							t.Errorf("score %d: %+v, %v", i, placing, err)
						}
					}
				})
			}
			all.Wait()

			slices.SortFunc(want, better)
			for i, entry := range want {
				rankThen := 1
				for _, ahead := range want[:i] {
					if ahead.ID < entry.ID {
						rankThen++
					}
				}
				if want[i].Rank = i + 1; entry.Rank != rankThen {
					t.Fatalf("%+v was told its rank wrongly: want %d", entry, rankThen)
				}
			}
			for _, limit := range []int{13, 128} {
				var got []api.Entry
				for page := 1; page <= len(want)/limit+2; page++ {
					got = append(got, must(db.Page(t.Context(), api.Query{Table: table, Page: page, Limit: limit})).Scores...)
				}
				if !slices.Equal(got, want) {
					t.Errorf("pages of %d are not the sorted scores", limit)
				}
			}
			for i := 0; i < len(want); i += 97 {
				if got, record, err := db.Entry(t.Context(), want[i].ID); err != nil || got.Entry != want[i] || record != "a record" {
					t.Errorf("got %+v, %q, %v; want %+v", got, record, err, want[i])
				}
			}
		})
	}
}

func TestACrowdStoresEachGameOnce(t *testing.T) {
	for _, kind := range kinds {
		t.Run(kind, func(t *testing.T) {
			db := open(t, kind)
			const games = 100
			var all sync.WaitGroup
			for i := range 2 * games {
				all.Go(func() {
					if _, err := db.Add(t.Context(), randomScore(min(i, games+i%5))); err != nil {
						t.Error(err)
					}
				})
			}
			all.Wait()
			for i := 0; i < games; i += 9 {
				if got := must(db.Add(t.Context(), randomScore(i))); got.Outcome != api.Repeated || got.Name != fmt.Sprint(i) || got.Total != games+5 {
					t.Errorf("score %d, sent again, is %+v", i, got)
				}
			}
		})
	}
}

package main

import (
	"net/http"
	"os"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

// The samples are frozen. In them walk.star has become stroll.star, and then lost Bo's game by an
// edit. Cy is hidden, Ada has sent her game half way with a key, and 2048 is closed.
func testSchema2(t *testing.T, db database) {
	sample := "testdata/schema2-sqlite.sql"
	if db.postgres != nil {
		sample = "testdata/schema2-postgres.sql"
	}
	must(db.connect(t).Exec(string(must(os.ReadFile(sample)))))
	s := start(t, db, "--games", gamesFolder(t, map[string]string{"stroll.star": "game("})) // so the stored text is served
	s.awaitGame(t, "stroll", "Di Ada")
	bo := solved(walk, 2, "down left up")
	s.awaitNames(t, dailyWalk+"&level=1&revision="+bo.Revision, "Bo")
	wantVerdict(t, s.send("Cy", solved(walk, 3, "left left up")), http.StatusUnprocessableEntity, api.Final)
	wantVerdict(t, s.send("Ed", short(1)), http.StatusServiceUnavailable, api.Closed)

	// Each kind of mark is still made as it was stored.
	whole := solved(walk, 1, "left right left right left right up")
	sameTimes, sameStart, sameMoves := whole, solved(walk, 2, "down left left up"), solved(walk, 4, "right up")
	sameTimes.Began, sameMoves.Began = morning.Add(time.Hour), time.Time{}
	s.wantKnown(t, from("Thief", sameTimes), 1, api.Copied)
	s.wantKnown(t, from("Thief", sameMoves), 4, api.Copied)
	s.wantKnown(t, from("Thief", solved(walk, 4, "right up")), 4, api.Copied)
	s.wantKnown(t, from("Bo", sameStart), 2, api.Replaced)
	s.wantKnown(t, api.Submission{Name: "Ada", Record: whole.String(), Key: "secret"}, 1, api.Replaced)

	db.do(t, "at rank 2", "restore", "3")
	s.add(t, "Ed", solved(walk, 5, "up"))
	s.awaitNames(t, dailyWalk, "Ed Di Cy Ada")
}

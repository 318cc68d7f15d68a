package main

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

// walk has no points. Each swipe finds a coin, and a swipe up wins.
const walk = `game("Walk", levels=["1", "2"], vars={"gold": 0}, keep=["gold"])
def on_swipe(g, d):
    g.v.gold += 1
    if d == UP: g.win()
`

func swipe(s *match.Session, pace time.Duration, moves string) *match.Session {
	for move := range strings.FieldsSeq(moves) {
		s.Tick(pace)
		must(s.Play(must(match.ParseMove(move))))
	}
	return s
}

func walked(source string, pace time.Duration, moves string) *match.Session {
	game := must(match.NewGame(must(script.Load("walk.star", source, nil)), nil))
	return swipe(must(match.NewSession(game, match.Terms{})), pace, moves)
}

func startWalk(t *testing.T, db database, source string) *instance {
	return start(t, db, "--games", gamesFolder(t, map[string]string{"walk.star": source}))
}

// awaitNames waits, since on a busy machine old scores are replayed in the background.
func (s *instance) awaitNames(t *testing.T, query, want string) {
	t.Helper()
	rig.Eventually(t, func() error {
		if got := s.names(t, query); got != want {
			return fmt.Errorf("the table of %s is %q, want %q", query, got, want)
		}
		return nil
	})
}

func (s *instance) awaitLine(t *testing.T, part string) {
	t.Helper()
	rig.Eventually(t, func() error {
		if !strings.Contains(s.log(), part) {
			return fmt.Errorf("the log lacks %q:\n%s", part, s.log())
		}
		return nil
	})
}

func testRevisions(t *testing.T, db database) {
	s := startWalk(t, db, walk)
	s.add(t, "unsolved", walked(walk, time.Second, "left").Record())
	long := s.add(t, "long", walked(walk, time.Second, "left left up").Record())
	s.add(t, "down", walked(walk, time.Second, "down left left up").Record())
	s.add(t, "short", walked(walk, time.Minute, "left up").Record())
	s.awaitNames(t, "game=walk", "short long down unsolved")
	s.kill()

	edited := walk + "    if d == DOWN: g.lose()\n    if d == RIGHT: g.score += 1\n"
	s = startWalk(t, db, edited)
	s.awaitNames(t, "game=walk", "short long unsolved")
	s.awaitLine(t, "game=walk same=3 different=1")
	s.kill()
	if s = startWalk(t, db, edited); strings.Contains(s.log(), "game=walk kept") {
		t.Errorf("the next start replays scores again:\n%s", s.log())
	}
	for _, text := range []string{walk, edited} {
		if again := decode[api.Placing](t, s.send("copy", walked(text, 0, "left left up").Record()), http.StatusOK); again.ID != long.ID || again.Rank != 2 {
			t.Errorf("a copy of %+v is %+v", long, again)
		}
	}
	s.add(t, "late", walked(walk, time.Second, "up").Record())
	scoring := s.add(t, "scoring", walked(walk, 0, "right up").Record())
	s.add(t, "losing", walked(walk, 0, "down down up").Record())
	earlier := decode[api.Tables](t, s.get(api.TablesPath+"?game=walk"), http.StatusOK).Earlier
	if !scoring.Earlier || scoring.Score != 0 || len(earlier) != 1 || earlier[0].Table.Revision != long.Table.Revision {
		t.Errorf("a record with another result now is placed %+v, and the earlier tables are %+v", scoring, earlier)
	}
	s.awaitNames(t, "game=walk&level=1&revision="+long.Table.Revision, "scoring losing down")
	if got := s.get(api.RecordPath(scoring.ID)).body; got != walked(walk, 0, "right up").Record().String() {
		t.Errorf("its record is %s", got)
	}
	wantRefusal(t, s.send("a", walked(walk+"# never served\n", 0, "left left left up").Record()), 422, "changed script")
	s.kill()
	startWalk(t, db, walk).awaitNames(t, "game=walk", "late scoring short losing long down unsolved")
}

func testCarriedValues(t *testing.T, db database) {
	s := startWalk(t, db, walk)
	second := func(first string) string {
		return swipe(must(walked(walk, 0, first).NextLevel(match.Terms{})), 0, "up").Record().String()
	}
	honest := s.add(t, "honest", second("left up"))
	s.add(t, "richer", second("left left up"))
	if honest.Table.Level != 2 || s.get(api.RecordPath(honest.ID)).body != second("left up") {
		t.Errorf("got %+v, with the record %s", honest, s.get(api.RecordPath(honest.ID)).body)
	}
	wantRefusal(t, s.send("a", strings.Replace(second("up"), `"gold":"1"`, `"gold":"99"`, 1)), 422, `carries "gold" as "99", but its earlier levels give "1"`)
}

// The samples are frozen. The first release wrote them, with its own text of crates and of an entry.
func testReleasedPuzzles(t *testing.T, db database) {
	kind := "sqlite"
	if db.postgres != nil {
		kind = "postgres"
	}
	for _, sample := range []string{"schema1-", "schema1-puzzles-"} {
		must(db.connect(t).Exec(string(must(os.ReadFile("testdata/" + sample + kind + ".sql")))))
	}
	released := map[int64]api.Submission{}
	rows := must(db.connect(t).Query(`SELECT id, name, record FROM entries JOIN records ON entry_id = id`))
	defer rows.Close()
	for rows.Next() {
		var id int64
		var sent api.Submission
		if err := rows.Scan(&id, &sent.Name, &sent.Record); err != nil {
			t.Fatal(err)
		}
		released[id] = sent
	}
	if err := rows.Err(); err != nil || len(released) != 5 {
		t.Fatalf("the samples have %d entries, %v", len(released), err)
	}
	old := strings.Replace(walk, `, keep=["gold"]`, "", 1)
	s := startWalk(t, db, walk)
	s.awaitNames(t, "game=walk", "short long unsolved")
	s.awaitNames(t, "game=crates", "released")
	for id, sent := range released {
		if got := s.wantKnown(t, sent, id, api.Repeated); got.Name != sent.Name || s.get(api.RecordPath(id)).body != sent.Record {
			t.Errorf("%s's entry has become %+v", sent.Name, got)
		}
	}
	if late := s.add(t, "late", walked(old, 0, "right right up").Record()); late.Rank != 2 || late.Total != 4 {
		t.Errorf("a record of the old text is placed %+v", late)
	}
}

func testReleasedClient(t *testing.T, db database) {
	record := must(match.ParseRecord(string(must(os.ReadFile("testdata/crates-released.record")))))
	s := start(t, db, "--games", gamesFolder(t, map[string]string{"boxes.star": record.Script})) // an entry that began as a copy
	s.add(t, "released", record)
	s.awaitNames(t, "game=crates", "released")
	record.Game = "boxes"
	if table := s.add(t, "copy", record).Table; table.Game != "boxes" {
		t.Errorf("the entry's own game is in %+v", table)
	}
}

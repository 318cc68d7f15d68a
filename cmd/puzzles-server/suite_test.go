package main

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/match/twenty48"
)

// TestSuite runs the real program against each kind of database.
func TestSuite(t *testing.T) {
	for kind, prepare := range databases {
		t.Run(kind, func(t *testing.T) {
			newDatabase := prepare(t)
			for name, test := range map[string]func(*testing.T, database){
				"ranking": testRanking, "duplicates": testDuplicates, "tables": testTables, "scripts": testScripts,
				"names": testNames, "two instances": testTwoInstances, "kill": testKill, "shutdown": testShutdown,
				"outage": testOutage, "schema 1": testSchema1, "schema 2": testSchema2, "newer schema": testNewerSchema,
				"entry commands": testEntryCommands, "closing": testClosing, "other databases": testCommandsLeaveOtherDatabasesAlone,
				"watched folder": testWatchedFolder, "busy jam": testBusyJam,
				"own play": testOwnPlay, "sent again": testSentAgain, "solves first": testSolvesFirst,
				"renames": testRenames, "one template": testOneTemplate, "shared text": testSharedText, "lagging instance": testLaggingInstance,
				"revisions": testRevisions, "carried values": testCarriedValues, "released puzzles": testReleasedPuzzles, "released client": testReleasedClient,
			} {
				t.Run(name, func(t *testing.T) { test(t, newDatabase(t)) })
			}
		})
	}
}

func testRanking(t *testing.T, db database) {
	s := start(t, db)
	if page := s.get(api.ScoresPath + "?game=2048"); !strings.Contains(page.body, `"scores":[]`) {
		t.Errorf("the empty table is %s", page.body)
	}
	whole := play(twenty48.Rules{}, nil, match.Terms{Seed: 1}, 10000)
	got := s.add(t, "whole", whole.Record())
	if end := whole.State(); got.Score != end.Score || got.Moves != end.Moves || got.Rank != 1 || got.GivenUp || got.Seconds != whole.Clock().Seconds() {
		t.Errorf("got %+v for a game of %d points", got, end.Score)
	}
	if record := s.get(api.RecordPath(got.ID)); record.body != whole.Record().String() {
		t.Errorf("the record came back as %s", record.body)
	}

	var tied []match.Record // given up after one move, with no points
	for seed := uint64(0); len(tied) < 3; seed++ {
		if game := play(twenty48.Rules{}, nil, match.Terms{Seed: seed}, 1); game.State().Score == 0 {
			tied = append(tied, game.Record())
		}
	}
	tied[0].Clock, tied[1].Clock, tied[2].Clock = time.Minute, time.Second, time.Second
	for i, name := range []string{"slow", "fast", "later"} {
		if got, want := s.add(t, name, tied[i]), []int{2, 2, 3}[i]; got.Rank != want || !got.GivenUp || got.Total != i+2 {
			t.Errorf("got %+v, want rank %d", got, want)
		}
	}
	for query, want := range map[string]string{"": "whole fast later slow", "&limit=3&page=2": "slow", "&page=2147483647": ""} {
		if got := s.names(t, "game=2048"+query); got != want {
			t.Errorf("%s: got %q, want %q", query, got, want)
		}
	}
}

func testDuplicates(t *testing.T, db database) {
	s, helped := start(t, db), short(1)
	helped.Assists = []match.Assist{match.Hinted}
	first := s.add(t, "first", helped)
	hurried := short(1)
	hurried.Clock, hurried.Began = 0, time.Now()
	for i := range hurried.Moves {
		hurried.Moves[i].When = 0
	}
	for _, same := range []any{
		helped, short(1), hurried,
		"\uFEFF" + strings.ReplaceAll(helped.String(), "\n", "\r\n"),
		strings.NewReplacer("left", "LEFT", "4x4", "4", "option target 2048\n", "\n").Replace(helped.String()),
	} {
		if got := decode[api.Placing](t, s.send("second", same), http.StatusOK); got.Entry != first.Entry || got.Total != 1 {
			t.Errorf("got %+v, want %+v", got, first)
		}
	}
}

func testTables(t *testing.T, db database) {
	s, rules := start(t, db), twenty48.Rules{}
	today := match.DailyTerms(time.Now())
	helped := short(2)
	helped.Assists = []match.Assist{match.Undone}
	s.add(t, "plain", short(1))
	s.add(t, "helped", helped)
	s.add(t, "daily", play(rules, nil, today, 9).Record())
	s.add(t, "timed", play(rules, nil, match.Terms{Limit: 90 * time.Second}, 9).Record())
	s.add(t, "large", play(rules, map[string]string{"size": "5"}, match.Terms{}, 1).Record())
	s.add(t, "larger", play(rules, map[string]string{"size": "5X5"}, match.Terms{}, 30).Record())
	source, _ := mods.Source("jelly")
	level := play(must(script.Load("jelly", source, nil)), nil, match.Terms{}, 2).Record()
	s.add(t, "level", level)
	for query, want := range map[string]string{
		"game=2048": "plain", "game=2048&option.size=4": "plain", "game=2048&assisted=true": "helped",
		"game=2048&daily=" + today.Daily: "daily", "game=2048&daily=2001-01-01": "", "game=2048&timed=1m30s": "timed",
		"game=2048&option.size=5x5": "larger large", "game=JELLY": "level", "game=jelly&level=2": "",
	} {
		if got := s.names(t, query); got != want {
			t.Errorf("%s: got %q, want %q", query, got, want)
		}
	}
	tables := decode[api.Tables](t, s.get(api.TablesPath+"?game=2048"), http.StatusOK).Tables
	if len(tables) != 5 || tables[0].Total != 2 || tables[0].Best.Name != "larger" {
		t.Fatalf("the tables are %+v", tables)
	}
	for _, listed := range tables {
		if got := s.page(t, api.Query{Table: listed.Table}.Values().Encode()).Scores[0]; got != listed.Best {
			t.Errorf("%+v is led by %+v", listed, got)
		}
	}
}

const entered = `game("Taps", size=(2, 2))  
def on_tap(g, p):
    g.score -= 7
`

func gamesFolder(t *testing.T, scripts map[string]string) string {
	dir := t.TempDir()
	for name, text := range scripts {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func playScript(name, source string, seed uint64, moves int) match.Record {
	return play(must(script.Load(name, source, nil)), nil, match.Terms{Seed: seed}, moves).Record()
}

func testScripts(t *testing.T, db database) {
	s := start(t, db, "--games", gamesFolder(t, map[string]string{
		"taps.star": "\uFEFF" + strings.ReplaceAll(entered, "\n", "\r\n"), "broken.star": "game(", "pop.star": entered,
	}))
	if log := s.log(); !strings.Contains(log, "broken.star:1") || !strings.Contains(log, "a built-in game has that name") {
		t.Errorf("the log does not say which scripts are left out:\n%s", log)
	}
	record := playScript("taps", entered, 1, 3)
	tidied := s.add(t, "tidied", strings.NewReplacer("  \n", "\r\n", "\n", "\r\n").Replace(record.String()))
	if tidied.Score != -21 || s.get(api.RecordPath(tidied.ID)).body != record.String() {
		t.Errorf("got %+v, with the record %s", tidied, s.get(api.RecordPath(tidied.ID)).body)
	}
	s.add(t, "renamed", playScript("taps (1)", entered, 2, 1))
	if got := s.names(t, "game=taps"); got != "renamed tidied" {
		t.Errorf("the table is %q", got)
	}

	generous := strings.Replace(entered, "-=", "+=", 1)
	wantRefusal(t, s.send("a", playScript("taps", generous, 3, 1)), 422, "changed script")
	wantRefusal(t, s.send("a", strings.Replace(record.String(), "-=", "+=", 1)), 422, "changed script")
	wantRefusal(t, s.send("a", playScript("2048", generous, 3, 1)), 422, "changed script")
	wantRefusal(t, s.send("a", playScript("mine", generous, 3, 1)), 422, `unknown game "mine"`)

	// Other rules have other tables, and the old entries keep their records.
	s = start(t, db, "--games", gamesFolder(t, map[string]string{"taps.star": generous}))
	if got := s.names(t, "game=taps"); got != "" || s.get(api.RecordPath(tidied.ID)).body != record.String() {
		t.Errorf("under new rules the table is %q", got)
	}
}

func testNames(t *testing.T, db database) {
	s := start(t, db)
	names := []string{`'); DROP TABLE entries; --`, `<script>alert(1)</script>`, `$1 %s \ "`, "Зоя 👩‍🚀", "007", strings.Repeat("é", 40)}
	for i, name := range names {
		s.add(t, "  "+name+" ", short(i))
	}
	page := s.page(t, "game=2048")
	for _, name := range names {
		if !slices.ContainsFunc(page.Scores, func(e api.Entry) bool { return e.Name == name }) {
			t.Errorf("%q is not in %+v", name, page)
		}
	}
}

// The samples are frozen: a later release must go on reading them.
func testSchema1(t *testing.T, db database) {
	sample := "testdata/schema1-sqlite.sql"
	if db.postgres != nil {
		sample = "testdata/schema1-postgres.sql"
	}
	must(db.connect(t).Exec(string(must(os.ReadFile(sample)))))
	s := start(t, db)
	const query = "game=2048&option.size=5&timed=90"
	old := s.page(t, query).Scores
	if got := fmt.Sprint(old); got != "[{1 1 Ada 4 2 1.5 false true 2026-12-25 06:00:00 +0000 UTC}]" {
		t.Fatalf("the table is %s", got)
	}
	decode[api.Placing](t, s.send("again", s.get(api.RecordPath(1)).body), http.StatusOK)
	s.add(t, "new", play(twenty48.Rules{}, map[string]string{"size": "5"}, match.Terms{Limit: 90 * time.Second}, 30).Record())
	if got := s.names(t, query); got != "new Ada" {
		t.Errorf("the table is %q", got)
	}
}

func testNewerSchema(t *testing.T, db database) {
	start(t, db).kill()
	must(db.connect(t).Exec(`INSERT INTO schema_versions VALUES (99)`))
	s := launch(t, "--db", db.address)
	if code := s.exitCode(); code != 1 || !strings.Contains(s.log(), "newer version of puzzles-server: its schema is version 99") {
		t.Errorf("exit %d: %s", code, s.log())
	}
}

package main

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/match"
)

func solved(source string, player uint64, moves string) match.Record {
	return byHand(daily(source, player), player, moves).Record()
}

func dailyOf(game string) string { return strings.Replace(dailyWalk, "walk", game, 1) }

// awaitGame waits until a game is served under a name, and then for its daily table.
func (s *instance) awaitGame(t *testing.T, game, names string) {
	t.Helper()
	rig.Eventually(t, func() error {
		if a := s.get(api.ScoresPath + "?" + dailyOf(game)); !strings.Contains(a.body, `"game":"`+game+`"`) {
			return fmt.Errorf("%s is not served: %s", game, a.body)
		}
		return nil
	})
	s.awaitNames(t, dailyOf(game), names)
}

func testRenames(t *testing.T, db database) {
	folder := gamesFolder(t, map[string]string{"walk.star": walk})
	s := start(t, db, "--games", folder)
	rename := func(from, to string) {
		if err := os.Rename(filepath.Join(folder, from+".star"), filepath.Join(folder, to+".star")); err != nil {
			t.Fatal(err)
		}
	}
	ada := solved(walk, 1, "left up")
	id := s.add(t, "Ada", ada).ID
	s.add(t, "Bo", solved(walk, 2, "down left up"))

	rename("walk", "stroll")
	s.awaitGame(t, "stroll", "Ada Bo")
	s.awaitNames(t, dailyWalk, "Ada Bo")
	s.wantKnown(t, from("Ada", ada), id, api.Repeated)
	s.awaitNames(t, dailyOf("Walk"), "Ada Bo")
	db.do(t, "stroll, level 1", "list", "walk")
	raced := ada // by "puzzles stroll.star --versus", which takes no other game's record
	if raced.Game = "stroll"; s.get(api.RecordPath(id)).body != raced.String() {
		t.Errorf("the record to race is %s", s.get(api.RecordPath(id)).body)
	}
	s.add(t, "Cy", solved(walk, 3, "left left left up"))
	rename("stroll", "walk")
	s.awaitGame(t, "walk", "Ada Bo Cy")
	s.kill()

	// Another game takes nothing from one that has gone, whose scores wait with their senders.
	s = start(t, db, "--games", gamesFolder(t, map[string]string{"taps.star": entered}))
	wantVerdict(t, s.send("Di", solved(walk, 4, "up")), http.StatusServiceUnavailable, api.Pending)
	s.kill()

	edited := walk + "    if d == DOWN: g.lose()\n"
	s = start(t, db, "--games", gamesFolder(t, map[string]string{"hike.star": edited}))
	s.awaitGame(t, "hike", "Ada Cy")
	s.awaitNames(t, dailyOf("hike")+"&level=1&revision="+ada.Revision, "Bo")
	s.wantKnown(t, from("Thief", ada), id, api.Copied)
	s.kill()

	// A copy is served beside it for a while, and has one of its records too.
	s = start(t, db, "--games", gamesFolder(t, map[string]string{"hike.star": edited, "trek.star": edited}))
	for player, name := range map[uint64]string{1: "Ada", 5: "Ed"} {
		record := solved(edited, player, map[uint64]string{1: "left up", 5: "up"}[player])
		record.Game = "trek"
		s.add(t, name, record)
	}
	s.kill()
	start(t, db, "--games", gamesFolder(t, map[string]string{"trek.star": edited})).awaitGame(t, "trek", "Ed Ada Cy")
}

func testOneTemplate(t *testing.T, db database) {
	template := walk + "A = 1\nB = 2\nC = 3\nD = 4\n"
	s := startWalk(t, db, template)
	s.add(t, "Ada", solved(template, 1, "left up"))
	s.kill()
	s = start(t, db, "--games", gamesFolder(t, map[string]string{
		"titled.star": strings.Replace(template, "Walk", "Run", 1), "grown.star": template + "E = 5\nF = 6\nG = 7\nH = 8\nI = 9\n",
	}))
	if log := s.log(); strings.Contains(log, "renamed") {
		t.Errorf("another team's game has the tables of one that was removed:\n%s", log)
	}
	s.kill()
	startWalk(t, db, template).awaitGame(t, "walk", "Ada")
}

// Two entries begin as one text, and one is then edited and renamed.
func testSharedText(t *testing.T, db database) {
	start(t, db, "--games", gamesFolder(t, map[string]string{"amble.star": walk, "walk.star": walk})).kill()
	for player, name := range []string{"walk", "hike"} {
		s := start(t, db, "--games", gamesFolder(t, map[string]string{"amble.star": walk, name + ".star": walk + "# edited\n"}))
		if got := s.add(t, "Ada", solved(walk, uint64(player), "left up")); got.Table.Game != name {
			t.Errorf("a record of walk's first text is placed in %+v, want %s", got.Table, name)
		}
		s.kill()
	}
}

func testLaggingInstance(t *testing.T, db database) {
	folder := gamesFolder(t, map[string]string{"walk.star": walk})
	lagging, ahead := startWalk(t, db, walk), start(t, db, "--games", folder)
	ada := solved(walk, 1, "left up")
	id := lagging.add(t, "Ada", ada).ID
	lagging.add(t, "Bo", solved(walk, 2, "down left up"))

	edited := walk + "    if d == DOWN: g.lose()\n"
	if err := os.WriteFile(filepath.Join(folder, "walk.star"), []byte(edited), 0o666); err != nil {
		t.Fatal(err)
	}
	ahead.awaitNames(t, dailyWalk, "Ada")
	lagging.wantKnown(t, from("Ada", ada), id, api.Repeated)
	lagging.add(t, "Cy", solved(edited, 3, "left left up"))
	if err := os.Rename(filepath.Join(folder, "walk.star"), filepath.Join(folder, "hike.star")); err != nil {
		t.Fatal(err)
	}
	ahead.awaitLine(t, "from=walk to=hike")
	lagging.wantKnown(t, from("Ada", ada), id, api.Repeated)
	lagging.add(t, "Di", solved(walk, 4, "up"))
	ahead.awaitGame(t, "hike", "Di Ada Cy")
}

func wantVerdict(t *testing.T, a answer, status int, verdict api.Verdict) {
	t.Helper()
	if got := decode[api.Failure](t, a, status); got.Verdict != verdict {
		t.Errorf("got %+v, want the verdict %s", got, verdict)
	}
}

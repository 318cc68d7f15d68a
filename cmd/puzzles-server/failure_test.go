package main

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

// inParallel calls work with each number below n, on many goroutines.
func inParallel(n int, work func(i int)) {
	var next atomic.Int64
	var all sync.WaitGroup
	for range 32 {
		all.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				work(i)
			}
		})
	}
	all.Wait()
}

// wantEachOnce checks that the table holds the games named 0 to n-1, in order of score.
func wantEachOnce(t *testing.T, s *instance, n int) {
	t.Helper()
	var all []api.Entry
	for page := 1; page <= n/api.MaxLimit+1; page++ {
		all = append(all, s.page(t, fmt.Sprintf("game=2048&limit=%d&page=%d", api.MaxLimit, page)).Scores...)
	}
	names := map[string]bool{}
	for _, entry := range all {
		names[entry.Name] = true
	}
	if total := s.page(t, "game=2048").Total; len(all) != n || len(names) != n || total != n {
		t.Errorf("the table has %d entries of %d games, and counts %d; want %d", len(all), len(names), total, n)
	}
	if !slices.IsSortedFunc(all, func(a, b api.Entry) int { return b.Score - a.Score }) {
		t.Error("the table is out of order")
	}
}

func testTwoInstances(t *testing.T, db database) {
	pair := []*instance{launch(t, "--db", db.address), launch(t, "--db", db.address)} // both find no schema
	pair[0].await(t)
	pair[1].await(t)
	const games = 100
	var statuses [2 * games]int
	inParallel(2*games, func(i int) { statuses[i] = pair[i%2].send(strconv.Itoa(i/2), short(i/2)).status })
	for both := range slices.Chunk(statuses[:], 2) {
		if slices.Sort(both); both[0] != http.StatusOK || both[1] != http.StatusCreated {
			t.Errorf("one game sent to both got %v", both)
		}
	}
	wantEachOnce(t, pair[0], games)
	wantEachOnce(t, pair[1], games)
}

// interrupt calls blow in the midst of a load, and then sends every game again to the
// instance that restart returns. It returns the statuses of the first round.
func interrupt(t *testing.T, s *instance, blow func(), restart func() *instance) []int {
	const games = 300
	statuses := make([]int, games)
	var acknowledged atomic.Int64
	inParallel(games, func(i int) {
		statuses[i] = s.send(strconv.Itoa(i), short(i)).status
		if statuses[i] == http.StatusCreated && acknowledged.Add(1) == games/4 {
			blow()
		}
	})
	if n := acknowledged.Load(); n < games/4 {
		t.Fatalf("only %d scores were taken: %v", n, statuses)
	}
	s = restart()
	inParallel(games, func(i int) {
		again := s.send(strconv.Itoa(i), short(i))
		if again.status != http.StatusOK && (again.status != http.StatusCreated || statuses[i] == http.StatusCreated) {
			t.Errorf("game %d got %d, and then %d %s", i, statuses[i], again.status, again.body)
		}
	})
	wantEachOnce(t, s, games)
	return statuses
}

func testKill(t *testing.T, db database) {
	s := start(t, db)
	if statuses := interrupt(t, s, s.kill, func() *instance { return start(t, db) }); !slices.Contains(statuses, 0) {
		t.Error("the kill came after the load")
	}
}

func testShutdown(t *testing.T, db database) {
	s := start(t, db)
	statuses := interrupt(t, s, func() { _ = s.cmd.Process.Signal(syscall.SIGTERM) }, func() *instance {
		client.CloseIdleConnections()
		if code := s.exitCode(); code != 0 {
			t.Errorf("exit %d: %s", code, s.log())
		}
		return start(t, db)
	})
	if slices.Contains(statuses, http.StatusServiceUnavailable) {
		t.Error("the database was closed under a request")
	}
}

func testOutage(t *testing.T, db database) {
	s := start(t, db)
	s.add(t, "0", short(0))
	var mend func()
	if db.postgres != nil {
		db.postgres.Crash(t)
		mend = func() { db.postgres.Start(t) }
		wantRefusal(t, s.get(api.ScoresPath+"?game=2048"), http.StatusServiceUnavailable, "database is unavailable")
	} else { // another program holds the file
		holder := must(db.connect(t).Begin())
		must(holder.Exec(`DELETE FROM spans`))
		mend = func() { _ = holder.Rollback() }
	}
	refused := s.send("1", short(1))
	wantRefusal(t, refused, http.StatusServiceUnavailable, "database is unavailable")
	if health := s.get("/healthz"); refused.header.Get("Retry-After") == "" || health.status != http.StatusOK {
		t.Errorf("the headers are %v, and /healthz gives %d", refused.header, health.status)
	}
	mend()
	rig.Eventually(t, func() error {
		if a := s.send("1", short(1)); a.status != http.StatusCreated {
			return fmt.Errorf("got %d %s", a.status, a.body)
		}
		return nil
	})
	wantEachOnce(t, s, 2)
}

package main

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
)

func TestMain(m *testing.M) { rig.Main(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A database is an empty one of either kind.
type database struct {
	address  string
	postgres *rig.Postgres // nil for SQLite
}

// databases make a database of each kind. Those of one test share a PostgreSQL server.
var databases = map[string]func(testing.TB) func(testing.TB) database{
	"sqlite": func(testing.TB) func(testing.TB) database {
		return func(t testing.TB) database { return database{address: filepath.Join(t.TempDir(), "jam ?%.db")} }
	},
	"postgres": func(t testing.TB) func(testing.TB) database {
		p := rig.NewPostgres(t)
		return func(t testing.TB) database { return database{p.NewDatabase(t), p} }
	},
}

// connect opens the database behind the server's back.
func (d database) connect(t testing.TB) *sql.DB {
	driver, address := "pgx", d.address
	if d.postgres == nil {
		driver, address = "sqlite", "file:"+strings.NewReplacer("%", "%25", "?", "%3F").Replace(address)+"?_pragma=busy_timeout(30000)"
	}
	db := must(sql.Open(driver, address))
	t.Cleanup(func() { db.Close() })
	return db
}

// An instance is the real program, running.
type instance struct {
	cmd          *exec.Cmd
	url, logFile string
}

// launch starts an instance on a free port, and does not wait for it.
func launch(t testing.TB, args ...string) *instance {
	s := &instance{logFile: filepath.Join(t.TempDir(), "log")}
	log := must(os.Create(s.logFile))
	defer log.Close()
	s.cmd = exec.Command(rig.Build(t, "cmd/puzzles-server"), append([]string{"--listen", "127.0.0.1:0"}, args...)...)
	// With no Go on its path, it does not spend the tests' time on building a browser program.
	s.cmd.Env, s.cmd.Stdout, s.cmd.Stderr = append(rig.Env(t), "PATH="), log, log
	if err := s.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		s.kill()
		if strings.Contains(s.log(), rig.PostgresPassword) {
			t.Errorf("the log has the password:\n%s", s.log())
		}
	})
	return s
}

var listening = regexp.MustCompile(`listening.*(http://127.0.0.1:\d+)`)

func (s *instance) await(t testing.TB) *instance {
	rig.Eventually(t, func() error {
		found := listening.FindStringSubmatch(s.log())
		if found == nil {
			return errors.New("it is not listening:\n" + s.log())
		}
		s.url = found[1]
		return nil
	})
	return s
}

func start(t testing.TB, db database, args ...string) *instance {
	return launch(t, append([]string{"--db", db.address}, args...)...).await(t)
}

func (s *instance) log() string { return string(must(os.ReadFile(s.logFile))) }

func (s *instance) kill() {
	_ = s.cmd.Process.Kill()
	s.exitCode()
}

func (s *instance) exitCode() int {
	_ = s.cmd.Wait()
	return s.cmd.ProcessState.ExitCode()
}

// An answer is a reply. Its status is 0 if none came.
type answer struct {
	status int
	header http.Header
	body   string
}

var client = &http.Client{Timeout: time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

func (s *instance) request(method, path string, body []byte, header http.Header) answer {
	request := must(http.NewRequest(method, s.url+path, bytes.NewReader(body)))
	request.Header = header
	response, err := client.Do(request)
	if err != nil {
		return answer{body: err.Error()}
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		return answer{body: err.Error()}
	}
	return answer{response.StatusCode, response.Header, string(text)}
}

func (s *instance) get(path string) answer { return s.request(http.MethodGet, path, nil, nil) }

func (s *instance) post(body []byte) answer {
	return s.request(http.MethodPost, api.ScoresPath, body, nil)
}

func submission(name string, record any) []byte {
	return must(json.Marshal(api.Submission{Name: name, Record: fmt.Sprint(record)}))
}

// send posts a record, or a record's text.
func (s *instance) send(name string, record any) answer { return s.post(submission(name, record)) }

func decode[T any](t testing.TB, a answer, status int) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(a.body), &value); err != nil || a.status != status {
		t.Fatalf("got %d %.500s, want %d", a.status, a.body, status)
	}
	return value
}

func (s *instance) add(t testing.TB, name string, record any) api.Placing {
	t.Helper()
	return decode[api.Placing](t, s.send(name, record), http.StatusCreated)
}

func (s *instance) page(t testing.TB, query string) api.Page {
	t.Helper()
	return decode[api.Page](t, s.get(api.ScoresPath+"?"+query), http.StatusOK)
}

// names returns those on a page, in order.
func (s *instance) names(t testing.TB, query string) string {
	t.Helper()
	var names []string
	for _, entry := range s.page(t, query).Scores {
		names = append(names, entry.Name)
	}
	return strings.Join(names, " ")
}

func wantRefusal(t testing.TB, a answer, status int, cause string) {
	t.Helper()
	var failure api.Failure
	if err := json.Unmarshal([]byte(a.body), &failure); err != nil || a.status != status || !strings.Contains(failure.Error, cause) {
		t.Errorf("got %d %.500s, want %d %s", a.status, a.body, status, cause)
	}
}

// play makes up to some random moves, a tenth of a second apart.
func play(rules match.Rules, options map[string]string, terms match.Terms, moves int) *match.Session {
	game := must(match.NewGame(rules, options))
	s, dice := must(match.NewSession(game, terms)), match.NewRand(terms.Seed)
	for s.State().Moves < moves && !s.State().Over {
		s.Tick(100 * time.Millisecond)
		must(s.Play(must(game.RandomMove(s.State(), &dice))))
	}
	return s
}

// short returns the record of a short game of 2048.
func short(seed int) match.Record {
	return play(twenty48.Rules{}, nil, match.Terms{Seed: uint64(seed)}, 20).Record()
}

package main

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

// try runs a command of the real program on the database, and returns all that it prints.
func (d database) try(t testing.TB, args ...string) (output string, code int) {
	t.Helper()
	cmd := exec.Command(rig.Build(t, "cmd/puzzles-server"), append([]string{"--db", d.address}, args...)...)
	cmd.Env = rig.Env(t)
	text, _ := cmd.CombinedOutput()
	if strings.Contains(string(text), rig.PostgresPassword) {
		t.Errorf("%v prints the password: %s", args, text)
	}
	return string(text), cmd.ProcessState.ExitCode()
}

// do is try for a command that must succeed, and print something that matches a pattern.
func (d database) do(t testing.TB, pattern string, args ...string) string {
	t.Helper()
	output, code := d.try(t, args...)
	if code != 0 || !regexp.MustCompile(pattern).MatchString(output) {
		t.Errorf("%v: exit %d, want %s in\n%s", args, code, pattern, output)
	}
	return output
}

// exported returns some columns of each row of the CSV, with bars between them.
func exported(t testing.TB, text string, columns ...string) []string {
	t.Helper()
	text, marked := strings.CutPrefix(text, "\uFEFF")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked {
		t.Fatalf("%v, with a BOM: %v, in %s", err, marked, text)
	}
	var lines []string
	for _, row := range rows[1:] {
		var cells []string
		for _, column := range columns {
			cells = append(cells, row[slices.Index(rows[0], column)])
		}
		lines = append(lines, strings.Join(cells, "|"))
	}
	return lines
}

func testEntryCommands(t *testing.T, db database) {
	s := startWalk(t, db, walk)
	db.do(t, "no such entries", "list")
	rude := walked(walk, time.Second, "up").Record()
	s.add(t, "Rude", rude)
	s.add(t, "Zoë", walked(walk, time.Second, "left up").Record())
	s.add(t, "007", walked(walk, time.Second, "left left up").Record())
	s.add(t, "lost", walked(walk, time.Second, "right").Record())
	db.do(t, `^walk, level 1\n.*Name\n +1 +1 .* Rude\n +2 +2 .* Zoë\n +3 +3 .* 007\n +4 +- .* given up .* lost\n$`, "list")
	db.do(t, `Name\n +2 +2 .* Zoë\n$`, "list", "WALK.star", "--name", "ZOE\u0308")

	db.do(t, `Entry 1 \(Rude, in walk, level 1\) is hidden`, "hide", s.url+"/scores/1")
	db.do(t, "hidden already", "hide", "1")
	db.do(t, `Name\n +1 +hidden .* Rude\n$`, "list", "--hidden")
	for _, name := range []string{"Rude", "Other"} {
		if a := s.send(name, rude); a.status < 400 || !strings.Contains(a.body, "organiser") {
			t.Errorf("sent again by %s: %v", name, a)
		}
	}
	for _, path := range []string{"/scores/1", "/frames/watch/1", api.RecordPath(1)} {
		if a := s.get(path); a.status != http.StatusNotFound {
			t.Errorf("%s gives %d", path, a.status)
		}
	}
	for _, path := range []string{"/", "/games/walk", api.TablesPath} {
		if strings.Contains(s.get(path).body, "Rude") {
			t.Errorf("%s shows the hidden entry", path)
		}
	}
	if page := s.page(t, "game=walk"); page.Total != 3 || page.Scores[0].Name != "Zoë" || page.Scores[0].Rank != 1 {
		t.Errorf("the table is %+v", page)
	}
	if got := fmt.Sprint(exported(t, db.do(t, "\r\n$", "export"), "game", "level", "rank", "name", "moves", "ending")); got != "[walk|1|1|Zoë|2|won walk|1|2|'007|3|won walk|1||lost|1|given up]" {
		t.Errorf("it exports %s", got)
	}

	db.do(t, "is now named =Nice one", "rename", "1", " =Nice  one ")
	db.do(t, "is back, at rank 1", "restore", "1")
	if again := decode[api.Placing](t, s.send("Rude", rude), http.StatusOK); again.Name != "=Nice one" || again.Rank != 1 || again.Total != 4 {
		t.Errorf("sent again, it is %+v", again)
	}
	file := filepath.Join(t.TempDir(), "results.csv")
	db.do(t, "Wrote", "export", "walk", "--top", "1", "-o", file)
	if got := fmt.Sprint(exported(t, string(must(os.ReadFile(file))), "version", "name")); got != "[current|'=Nice one]" {
		t.Errorf("it exports %s", got)
	}

	must(db.connect(t).Exec(`UPDATE entries SET name = $1 WHERE id = 2`, "\x1b[2J\r\t\u202ex"))
	for _, args := range [][]string{{"list"}, {"export"}, {"hide", "2"}} {
		db.do(t, `\?\[2J\?\?\?x`, args...)
	}
}

func testClosing(t *testing.T, db database) {
	s := startWalk(t, db, walk)
	early, late := walked(walk, time.Second, "left up").Record(), walked(walk, time.Second, "up").Record()
	s.add(t, "early", early)
	db.do(t, "walk are closed.\n.*jewels are closed", "close", "Walk", "jewels")
	db.do(t, `(?s)\(closed\).*Closed: jewels, walk`, "list")
	if a := s.send("late", late); a.status < 400 || !strings.Contains(a.body, "closed") {
		t.Errorf("a late score gets %v", a)
	}
	if page := s.get("/games/walk").body; !strings.Contains(page, "closed") || !strings.Contains(page, "early") {
		t.Errorf("the page of a closed game is %s", page)
	}
	decode[api.Placing](t, s.send("early", early), http.StatusOK) // whose first reply may have been lost
	s.add(t, "elsewhere", short(1))
	db.do(t, "walk are open", "reopen", "walk")
	s.add(t, "late", late)

	db.do(t, "all \\d+ games are closed", "close", "--all")
	s.kill()
	if a := startWalk(t, db, walk).send("a", short(2)); !strings.Contains(a.body, "closed") {
		t.Errorf("after a restart, a score gets %v", a)
	}
}

func testCommandsLeaveOtherDatabasesAlone(t *testing.T, db database) {
	kind, empty := "sqlite", "no such file"
	if db.postgres != nil {
		kind, empty = "postgres", "no scores of puzzles-server"
	}
	if output, code := db.try(t, "list"); code != 1 || !strings.Contains(output, empty) {
		t.Errorf("exit %d: %s", code, output)
	}
	if _, err := os.Stat(db.address); err == nil {
		t.Error("it made the file")
	}
	behind := db.connect(t)
	must(behind.Exec(string(must(os.ReadFile("testdata/schema1-" + kind + ".sql"))))) // which fails if there are tables
	if output, code := db.try(t, "hide", "1"); code != 1 || !strings.Contains(output, "earlier release") {
		t.Errorf("exit %d: %s", code, output)
	}
	must(behind.Exec(`SELECT digest FROM entries`)) // as the server of that release does
	start(t, db).kill()
	db.do(t, "2048, size 5x5, 90 seconds\n.*\n.* Ada\n", "list")
}

func TestAMistakeInACommandHasItsCause(t *testing.T) {
	db := databases["sqlite"](t)(t)
	s := start(t, db)
	s.add(t, "Ada", short(1))
	for _, c := range []struct {
		args string
		code int
		says string
	}{
		{"lsit", 2, "did you mean list?"},
		{"delete 1", 2, "did you mean hide?"},
		{"hide", 2, "See puzzles-server hide --help"},
		{"hide Ada", 2, "list --name"},
		{"hide 1 9", 1, "entry 9: there is no such score, so nothing is changed"},
		{"rename 1 Team Rocket", 2, "in quotes"},
		{"rename 1 a\x1bb", 2, "control character"},
		{"rename 9 a", 1, "no such score"},
		{"close", 2, "--all"},
		{"close 2048 --all", 2, "either"},
		{"close 2048 chess", 1, `no game "chess"; the games are 2048, `},
		{"list --top -1", 2, "1 or more"},
		{"export -o " + filepath.Join(t.TempDir(), "missing", "a.csv"), 1, "cannot write"},
		{"list --db " + t.TempDir(), 1, "it is a folder"},
		{"list --db mysql://x", 2, "a file or a postgres:// URL"},
	} {
		if output, code := db.try(t, strings.Fields(c.args)...); code != c.code || !strings.Contains(output, c.says) {
			t.Errorf("%s: exit %d: %s", c.args, code, output)
		}
	}
	if output, code := db.try(t, "export", "-o", db.address); code != 2 {
		t.Errorf("exporting over the database: exit %d: %s", code, output)
	}
	if s.add(t, "Bo", short(2)).Total != 2 {
		t.Error("a mistake changed the table")
	}
}

func TestANameStaysTextInASpreadsheet(t *testing.T) {
	for _, name := range []string{
		"=1+1", "+1", "-1", "@SUM(A1)", "＝1", " =1", "007", "1-2", "1e5", ".5", "(5)", "$5", "#N/A", "'a", `"=1"`, "TRUE", "May 4", "SEPT2", "١٢",
	} {
		if got := textCell(name); got != "'"+name {
			t.Errorf("%q is written as %q", name, got)
		}
	}
	for name, want := range map[string]string{
		"": "", "Ada": "Ada", "Ada2": "Ada2", "May": "May", "Зоя": "Зоя", "👩‍🚀": "👩‍🚀", "a=b, c": "a=b, c", "Truelove": "Truelove",
		"\t=1": "'?=1", "\r=1": "'?=1", "a;=1+1;": "a;'=1+1;", `a;"@b`: `a;'"@b`,
	} {
		if got := textCell(name); got != want {
			t.Errorf("%q is written as %q, want %q", name, got, want)
		}
	}
}

package main

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
)

func TestRefusalsNameTheirCause(t *testing.T) {
	s, good := launch(t).await(t), short(1).String() // with no flags, it keeps a file of its own
	edit := func(old, replacement string) string { return strings.Replace(good, old, replacement, 1) }
	daily := func(day time.Time) string {
		return play(twenty48.Rules{}, nil, match.DailyTerms(day), 5).Record().String()
	}
	set := short(1)
	set.Start = new(play(twenty48.Rules{}, nil, match.Terms{Seed: 1}, 0).State())
	for cause, record := range map[string]string{
		`move 21, "tap 0,0", is an illegal move`: edit("end", "9.000 tap 0,0\nend"),
		`unknown game "chess"`:                   edit("game 2048", "game chess"),
		`revision "0" of 2048`:                   edit("revision 1", "revision 0"),
		"cut off":                                edit("end\n", ""),
		"is cut off":                             good[:len(good)-7],
		"not a record":                           "",
		"newer version":                          edit("record 1", "record 4"),
		`line 2: "score" is not a line`:          edit("game", "score 99999\ngame"),
		"size must be from 2 to 16":              edit("4x4", "999"),
		"set start position":                     set.String(),
		"changed rules":                          edit("moves", "rules changed\nmoves"),
		"no move":                                play(twenty48.Rules{}, nil, match.Terms{}, 0).Record().String(),
		"after the time was up":                  edit("moves", "timed 1\nmoves"),
		"1 second to 24 hours":                   edit("moves", "timed 999999\nmoves"),
		"not that of the daily game":             edit("moves", "daily 2026-01-01\nmoves"),
		"has not begun":                          daily(time.Now().AddDate(0, 0, 3)),
	} {
		verdict := api.Final
		if slices.Contains([]string{`unknown game "chess"`, `revision "0" of 2048`, "newer version", "has not begun"}, cause) {
			verdict = api.Pending
		}
		answer := s.send("a", record)
		wantRefusal(t, answer, http.StatusUnprocessableEntity, cause)
		wantVerdict(t, answer, http.StatusUnprocessableEntity, verdict)
	}
	for name, cause := range map[string]string{
		"": "empty", "\u200b \u3164": "empty", strings.Repeat("a", 41): "limit of 40",
		"a\x1b[2J": "control", "a\x00": "control", "a\nb": "control", "a\u202eb": "control", "a\xff": "UTF-8",
	} {
		wantRefusal(t, s.send(name, good), http.StatusBadRequest, cause)
	}
	for _, body := range []string{"", good, `{"name":1}`, `{"name":"a","record":"puzz`} {
		wantRefusal(t, s.post([]byte(body)), http.StatusBadRequest, "not JSON")
	}
	for query, cause := range map[string]string{
		"": "name a game", "game=2048&size=5": "option.NAME", "game=2048&limit=201": "1 to 200", "game=2048&page=0": "from 1",
		"game=2048&option.colour=1": "no option", "game=2048&level=2": "has none", "game=2048&daily=x": "a date",
	} {
		wantRefusal(t, s.get(api.ScoresPath+"?"+query), http.StatusBadRequest, cause)
	}
	wantRefusal(t, s.get(api.ScoresPath+"?game=chess"), http.StatusNotFound, "unknown game")
	wantRefusal(t, s.get(api.RecordPath(7)), http.StatusNotFound, "no such score")
	wantRefusal(t, s.get("/api/v2/scores"), http.StatusNotFound, "no route")
	wantRefusal(t, s.request(http.MethodDelete, api.ScoresPath, nil, nil), http.StatusMethodNotAllowed, "GET, POST")

	full := good + strings.Repeat("\n", api.MaxRecordSize-len(good))
	wantRefusal(t, s.send("a", full+" "), http.StatusRequestEntityTooLarge, "4 MiB")
	wantRefusal(t, s.send("a", full+full), http.StatusRequestEntityTooLarge, "4 MiB")
	if got := s.add(t, "a", full); got.Total != 1 {
		t.Errorf("the table has %d entries", got.Total)
	}
}

func TestAClientThatSendsAllBeforeItReadsHearsTheRefusal(t *testing.T) {
	s := launch(t).await(t)
	conn := must(net.Dial("tcp", strings.TrimPrefix(s.url, "http://")))
	defer conn.Close()
	request := must(http.NewRequest(http.MethodPost, s.url+api.ScoresPath, strings.NewReader(strings.Repeat(" ", 32<<20))))
	if err := request.Write(conn); err != nil {
		t.Fatal(err)
	}
	if status := must(bufio.NewReader(conn).ReadString('\n')); !strings.Contains(status, "413") {
		t.Errorf("got %s", status)
	}
}

func TestStalledSendersHoldUpNoOther(t *testing.T) {
	s := launch(t).await(t)
	for range 40 {
		conn := must(net.Dial("tcp", strings.TrimPrefix(s.url, "http://")))
		defer conn.Close()
		must(fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: jam\r\nContent-Length: %d\r\n\r\n%s", api.ScoresPath, api.MaxRecordSize, strings.Repeat(" ", 1<<20)))
	}
	s.add(t, "short", short(1))
	s.add(t, "long", short(2).String()+strings.Repeat("\n", 1<<20))
}

func TestASlowRecordIsStopped(t *testing.T) {
	slow := entered + "    for i in range(100000):\n        pass\n"
	s := launch(t, "--replay-time", "50ms", "--games", gamesFolder(t, map[string]string{"slow.star": slow})).await(t)
	record := playScript("slow", slow, 1, 1)
	for len(record.Moves) < 100000 { // many minutes' work
		record.Moves = append(record.Moves, record.Moves[0])
	}
	wantRefusal(t, s.send("a", record), http.StatusServiceUnavailable, "longer to replay than the limit of 50ms")
}

// hungry is stopped by the memory guard on any machine.
const hungry = "text = 'x'\nwhile True: text += text\n"

func TestAMoveThatTimesOutIsNoVerdict(t *testing.T) {
	source := "game('T', size=(2, 1))\ndef on_tap(g, p):\n    text = 'x'\n    while p.x and g.moves == 2: text += text\n"
	s := launch(t, "--games", gamesFolder(t, map[string]string{"t.star": source})).await(t)
	record := playScript("t", source, 1, 1)
	record.Moves = append(record.Moves, match.TimedMove{Move: must(match.ParseMove("tap 1,0")), When: time.Minute})
	answer := s.send("a", record)
	if wantRefusal(t, answer, http.StatusServiceUnavailable, "try again later"); answer.header.Get("Retry-After") == "" {
		t.Error("it does not say when to try again")
	}
}

func TestAScriptThatTimesOutInLoadingIsTriedAgain(t *testing.T) {
	folder := gamesFolder(t, map[string]string{"taps.star": hungry})
	s, record := launch(t, "--games", folder).await(t), playScript("taps", entered, 1, 3)
	wantRefusal(t, s.send("a", record), http.StatusServiceUnavailable, "loading taps timed out")
	if err := os.Rename(filepath.Join(gamesFolder(t, map[string]string{"new": entered}), "new"), filepath.Join(folder, "taps.star")); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(time.Minute); !strings.Contains(s.log(), "games changed") && time.Now().Before(deadline); {
		time.Sleep(20 * time.Millisecond)
	}
	if s.add(t, "a", record); s.get("/games/taps").status != http.StatusOK {
		t.Error("the game has no page")
	}
}

func TestEachClientHasItsOwnRate(t *testing.T) {
	for proxies, wantOther := range []int{http.StatusTooManyRequests, http.StatusOK} {
		s := launch(t, "--rate", "2", "--proxies", strconv.Itoa(proxies)).await(t)
		from := func(hops string) answer {
			return s.request(http.MethodPost, api.ScoresPath, submission("a", short(1)), http.Header{"X-Forwarded-For": {hops}})
		}
		if a, b := from("2001:db8::1"), from("2001:db8::2"); a.status != http.StatusCreated || b.status != http.StatusOK {
			t.Fatalf("within the rate, got %v and %v", a, b)
		}
		refused := from("192.0.2.9, 2001:db8::3")
		wantRefusal(t, refused, http.StatusTooManyRequests, "2 scores a minute")
		if wait, _ := strconv.Atoi(refused.header.Get("Retry-After")); wait < 1 || wait > 30 {
			t.Errorf("it says to wait %d seconds", wait)
		}
		if other := from("192.0.2.1"); other.status != wantOther {
			t.Errorf("behind %d proxies, another client gets %d", proxies, other.status)
		}
		s.page(t, "game=2048") // reading is not limited
	}
}

func TestCommandLine(t *testing.T) {
	missing, busy := filepath.Join(t.TempDir(), "missing"), launch(t).await(t)
	notDatabase := filepath.Join(gamesFolder(t, map[string]string{"notes": strings.Repeat("text ", 100)}), "notes")
	login := "://jam:" + rig.PostgresPassword + "@"
	for _, c := range []struct {
		args string
		code int
		says string
	}{
		{"--version", 0, "puzzles-server "},
		{"--help", 0, "--games DIR"},
		{"--port 1", 2, "unknown flag"},
		{"entries", 2, "--games"},
		{"--listen 8048", 2, "such as 127.0.0.1:8048"},
		{"--rate -1", 2, "0 or more"},
		{"--db mysql" + login + "/jam", 2, "a file or a postgres:// URL"},
		{"--db postgres" + login + ":port/jam", 2, "not a valid"},
		{"--db postgres" + login + "/jam?host=" + missing, 1, "cannot use the database"},
		{"--db " + notDatabase, 1, "not a database"},
		{"--db " + filepath.Join(missing, "db"), 1, "cannot use the database"},
		{"--games " + missing, 1, "games folder"},
		{"--player " + missing, 1, "missing"},
		{"--listen " + strings.TrimPrefix(busy.url, "http://"), 1, "--listen"},
	} {
		s := launch(t, strings.Fields(c.args)...)
		if code := s.exitCode(); code != c.code || !strings.Contains(s.log(), c.says) {
			t.Errorf("%s: exit %d: %s", c.args, code, s.log())
		}
	}
}

func TestEachProgramLinksOnlyItsOwn(t *testing.T) {
	for program, unwanted := range map[string][]string{
		".":                      {"hajimehoshi/ebiten", "gdamore/tcell", "ebitengine/oto"},
		"../puzzles":             {"modernc.org", "jackc/pgx", "database/sql\n"},
		"../internal/online/api": {"net/http", "database/sql"},
	} {
		deps := string(must(exec.Command("go", "list", "-deps", program).Output()))
		for _, name := range unwanted {
			if strings.Contains(deps, name) {
				t.Errorf("%s links %s", program, name)
			}
		}
	}
}

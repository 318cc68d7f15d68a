//go:build !js

package gallery_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"html"
	"image/png"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/browser/wasm"
	"github.com/puzzles/puzzles/cmd/internal/online/server"
	"github.com/puzzles/puzzles/cmd/internal/online/server/gallery"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/audio"
	"github.com/puzzles/puzzles/match/script"
)

// The file, title, author and player are all named with what means something in a page, a link or a shell.
const (
	oddGame   = "it's 100% #1"
	oddName   = `<b id="odd">&amp;`
	oddScript = `game("<b id=\"odd\">Taps", author="</title><b id=\"odd\">", size=4)

def setup(g):
    g[(0, 0)] = 2

def on_tap(g, p):
    g.score += 1 + p.x
`
)

type site struct {
	t *testing.T
	gallery.Config
	http.Handler
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func someProgram() (*wasm.Program, error) { return &wasm.Program{Wasm: []byte("gzipped")}, nil }

func newSite(t *testing.T, find func() (*wasm.Program, error)) *site {
	dir, log := t.TempDir(), slog.New(slog.DiscardHandler)
	must(0, os.WriteFile(filepath.Join(dir, oddGame+".star"), []byte(oddScript), 0o666))
	db := must(scoredb.Open(t.Context(), must(scoredb.ParseSource(filepath.Join(dir, "scores.db")))))
	s := &site{t: t, Config: gallery.Config{Games: must(referee.OpenFolder(dir, nil, log)).Roster().Games, DB: db, Log: log, FindProgram: find}}
	t.Cleanup(func() {
		if s.DB != nil {
			db.Close()
		}
	})
	s.serve()
	return s
}

func (s *site) serve() {
	s.Handler = server.New(server.Config{Games: s.Games, DB: s.DB, Log: s.Log, Pages: gallery.New(s.Config)})
}

// add enters a game of a few random moves.
func (s *site) add(name, game string, options map[string]string, terms match.Terms, assists ...match.Assist) {
	session := must(match.NewSession(must(match.NewGame(must(s.Games.Find(game)).Rules, options)), terms))
	for dice := match.NewRand(1); session.State().Moves < 9; {
		must(session.Play(must(session.Game().RandomMove(session.State(), &dice))))
	}
	record := session.Record()
	record.Assists = assists
	s.store(name, record)
}

func (s *site) store(name string, record match.Record) {
	score := must(referee.Roster{Games: s.Games}.Judge(s.t.Context(), s.DB, record.String()))
	score.Name = name
	if _, err := s.DB.Add(s.t.Context(), score); err != nil {
		s.t.Fatal(err)
	}
}

func (s *site) get(path string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	s.ServeHTTP(w, httptest.NewRequest(http.MethodGet, "http://jam.example"+path, nil))
	return w
}

var spans = regexp.MustCompile(`</?span[^>]*>`)

// want checks a page's status and its text, which must lack the phrases that begin with "!".
func (s *site) want(path string, status int, phrases ...string) string {
	s.t.Helper()
	w := s.get(path)
	if w.Code != status {
		s.t.Errorf("%s gives %d, want %d", path, w.Code, status)
	}
	text := html.UnescapeString(spans.ReplaceAllString(w.Body.String(), ""))
	for _, phrase := range phrases {
		if phrase, absent := strings.CutPrefix(phrase, "!"); strings.Contains(text, phrase) == absent {
			s.t.Errorf("%s: %q is wanted: %v, in\n%s", path, phrase, !absent, text)
		}
	}
	return text
}

func TestEveryLinkWorksAndNamesStayText(t *testing.T) {
	s := newSite(t, someProgram)
	s.Games = append(s.Games[:1], must(s.Games.Find("2048")), must(s.Games.Find("crates")))
	s.serve()
	s.add(oddName, oddGame, nil, match.Terms{})
	s.add(oddName, "2048", map[string]string{"size": "5"}, match.DailyTerms(time.Now().AddDate(0, 0, -3)), match.Undone)
	s.add(oddName, "crates", nil, match.Terms{Limit: time.Minute})
	links := regexp.MustCompile(`<(?:a|img|iframe|link)\b[^>]* (?:href|src)="([^"#]*)`)
	seen := map[string]bool{"/": true}
	for queue := []string{"/"}; len(queue) > 0; queue = queue[1:] {
		w := s.get(queue[0])
		if w.Code != http.StatusOK {
			t.Fatalf("%s gives %d:\n%s", queue[0], w.Code, w.Body)
		}
		if !strings.HasPrefix(w.Header().Get("Content-Type"), "text/html") {
			continue
		}
		policy := w.Header().Get("Content-Security-Policy")
		if strings.Contains(w.Body.String(), "<b id") || !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe-inline") {
			t.Errorf("%s, under the policy %q, is\n%s", queue[0], policy, w.Body)
		}
		for _, found := range links.FindAllStringSubmatch(w.Body.String(), -1) {
			// A link that works below a path works at the root too.
			link, below := strings.CutPrefix(resolve("/jam"+queue[0], html.UnescapeString(found[1])), "/jam")
			switch {
			case seen[link], strings.HasPrefix(link, "data:"), found[1] == "":
			case !below:
				t.Errorf("%s leads to %s", queue[0], link)
			case strings.Contains(link, "level=") && !strings.Contains(link+"&", "level=1&"): // there are many
			default:
				seen[link], queue = true, append(queue, link)
			}
		}
	}
	for id := 1; id <= 3; id++ {
		if !seen[fmt.Sprint("/frames/watch/", id)] || !seen[fmt.Sprintf("/api/v1/scores/%d/record", id)] {
			t.Errorf("no links lead to watching and downloading record %d", id)
		}
	}
	s.want("/scores/1", 200, oddName, `puzzles 'it'\''s 100% #1.star' --versus 'it'\''s 100% #1-1.txt' --server http://jam.example`)
	s.want("/scripts/it's%20100%25%20%231", 200, oddScript)
	if front := s.want("/", 200, "Best: <bdi>"+oddName); strings.Index(front, "Taps") > strings.Index(front, "2048") {
		t.Error("the operator's game is not first")
	}
}

func TestEachGameHasAPictureOfItsOwn(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays and paints every game")
	}
	s, seen := newSite(t, someProgram), map[string]string{}
	for _, game := range s.Games[1:] {
		data := s.get("/pictures/" + game.Name).Body.Bytes()
		if _, _, _, alpha := must(png.Decode(bytes.NewReader(data))).At(300, 240).RGBA(); alpha == 0 || seen[string(data)] != "" {
			t.Errorf("the picture of %s is empty, or that of %q", game.Name, seen[string(data)])
		}
		seen[string(data)] = game.Name
	}
}

func TestTablesArePagedAndKeptApart(t *testing.T) {
	s := newSite(t, someProgram)
	for seed := range uint64(51) {
		s.add("Plain", "2048", nil, match.Terms{Seed: seed})
	}
	s.add("Helped", "2048", nil, match.Terms{Seed: 99}, match.Hinted)
	s.add("Large", "2048", map[string]string{"size": "5"}, match.Terms{})
	for ago := range 7 {
		s.add(fmt.Sprint("Ago", ago), "2048", nil, match.DailyTerms(time.Now().AddDate(0, 0, -ago)))
	}
	s.want("/games/2048?from=chat", 200, "Plain", "!Helped", "!Large", "!Ago", "Page 1 of 2", "Size 5x5", `type="date"`)
	if last := s.want("/games/2048?page=2", 200, ">51\n", "!Next"); strings.Count(last, "Plain") != 1 {
		t.Error("the last page does not have one row")
	}
	s.want("/games/2048?assisted=true", 200, "Helped", "!Plain")
	s.want("/games/2048?option.size=5", 200, "Large", "!Plain", "puzzles 2048 --size=5x5")
	s.want("/games/2048?daily="+time.Now().UTC().AddDate(0, 0, -6).Format(time.DateOnly), 200, "Ago6", "!Ago5")
	s.want("/frames/play/2048?daily=today&timed=60&option.size=5", 200, `"daily":true`, `"timed_ms":60000`, `"size":"5x5"`, `"leaderboard":true`)
	if to := s.get("/games/2048?page=9").Header().Get("Location"); to != "../games/2048?page=2" {
		t.Errorf("a page past the last leads to %q", to)
	}
}

func TestBadAddressesAreExplained(t *testing.T) {
	s := newSite(t, someProgram)
	for _, path := range []string{"/nowhere", "/games/chess", "/scores/7", "/scores/x", "/scripts/2048", "/assets/none.css", "/player/old.wasm.gz"} {
		s.want(path, http.StatusNotFound, "See all games")
	}
	s.want("/games/2048?option.size=999", http.StatusBadRequest, "size must")
	s.want("/play/2048?timed=0.001", http.StatusBadRequest, "1 second")
}

func TestPagesDoNotWaitForTheBrowserProgram(t *testing.T) {
	built := make(chan struct{})
	s := newSite(t, func() (*wasm.Program, error) {
		<-built
		return someProgram()
	})
	s.want("/", 200, "/play/2048")
	s.want("/frames/play/2048", http.StatusServiceUnavailable, "building")
	close(built)
	for s.get("/frames/play/2048").Code == http.StatusServiceUnavailable {
		time.Sleep(time.Millisecond)
	}
	w := s.get(regexp.MustCompile(`/player/\w+\.wasm\.gz`).FindString(s.want("/frames/play/2048", 200)))
	if w.Body.String() != "gzipped" || !strings.Contains(w.Header().Get("Cache-Control"), "immutable") {
		t.Errorf("the browser program is %q, with %v", w.Body, w.Header())
	}
}

func TestTablesNeedNoBrowserProgram(t *testing.T) {
	s := newSite(t, func() (*wasm.Program, error) { return nil, errors.New("no Go") })
	s.add("Plain", "2048", nil, match.Terms{})
	s.want("/", 200, "Plain", "!/play/")
	s.want("/games/2048", 200, "Plain", "!/play/")
	s.want("/scores/1", 200, "--versus 2048-1.txt", "!<iframe")
}

func TestARecordOutlivesItsGame(t *testing.T) {
	s := newSite(t, someProgram)
	s.add("Plain", oddGame, nil, match.Terms{})
	s.Games = s.Games[1:]
	s.serve()
	s.want("/scores/1", 200, "no longer served", "puzzles replay", "!<iframe")
	s.want("/frames/watch/1", http.StatusNotFound)
}

func TestGamesOutliveTheDatabase(t *testing.T) {
	s := newSite(t, someProgram)
	s.DB.Close()
	s.DB = nil
	s.want("/", http.StatusServiceUnavailable, "cannot be read just now", "/play/2048", "!No score yet")
	s.want("/games/2048", http.StatusServiceUnavailable, "!sql")
	s.want("/frames/play/2048", 200)
}

func TestADownloadHasTheImagesAndSounds(t *testing.T) {
	s, dir, elsewhere := newSite(t, someProgram), t.TempDir(), t.TempDir()
	s.want("/games/it's%20100%25%20%231", 200, "Download script")
	must(0, os.CopyFS(dir, fstest.MapFS{
		"team/bell.star":    {Data: []byte("game('Bell', sounds={'win': 'sfx/ring.wav'})\ndef on_tap(g, p): g.win()")},
		"team/Sfx/Ring.wav": {Data: audio.WAV(make([]float32, 100))},
		"team/notes.txt":    {Data: []byte("private")},
	}))
	s.Games = must(referee.OpenFolder(dir, nil, s.Log)).Roster().Games
	s.serve()
	s.want("/games/bell", 200, `archives/bell" download>Download game (zip)`)
	body := s.get("/archives/bell").Body.Bytes()
	archive := must(zip.NewReader(bytes.NewReader(body), int64(len(body))))
	must(0, os.CopyFS(elsewhere, archive))
	rules := must(catalog.File(filepath.Join(elsewhere, "bell", "bell.star")).Load(nil)).(*script.Rules)
	if faults := rules.FileFaults(); len(faults) > 0 || len(archive.File) != 2 {
		t.Errorf("the archive has %d files, and the game in it the faults %v", len(archive.File), faults)
	}
}

//go:build !js

package gallery_test

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
	"github.com/puzzles/puzzles/match"
)

// corner is a puzzle that a tap in the first cell solves.
const corner = `game("Corner", size=3, levels=[level(None), level(None)], options={"wide": False})

def setup(g):
    g[(1, 1)] = 2

def on_tap(g, p):
    g[p] = 4
    if p.x == 0 and p.y == 0:
        g.win()
`

// enter serves one script, and no other entry.
func (s *site) enter(name, script string) {
	dir := s.t.TempDir()
	must(0, os.WriteFile(filepath.Join(dir, name+".star"), []byte(script), 0o666))
	s.Games = must(referee.OpenFolder(dir, nil, slog.New(slog.DiscardHandler))).Roster().Games[:1]
	s.serve()
}

// tap enters a game of corner.
func (s *site) tap(name string, level int, options map[string]string, cells ...string) {
	game := must(must(match.NewGame(must(s.Games.Find("corner")).Rules, options)).AtLevel(level))
	session := must(match.NewSession(game, match.Terms{}))
	for _, cell := range cells {
		must(session.Play(must(match.ParseMove("tap " + cell))))
	}
	s.store(name, session.Record())
}

var tags = regexp.MustCompile(`\s*(<[^>]*>\s*)+`)

// rows returns the words of each row of a page's table that has some markup.
func (s *site) rows(path, markup string) (rows []string) {
	_, body, _ := strings.Cut(s.want(path, 200), "<tbody>")
	body, _, _ = strings.Cut(body, "</table>")
	for _, row := range strings.Split(body, "<tr")[1:] {
		if strings.Contains(row, markup) {
			words, _, _ := strings.Cut(tags.ReplaceAllString("<"+row, " "), " 0:00")
			rows = append(rows, strings.TrimSpace(words))
		}
	}
	return rows
}

func (s *site) wantRows(path, markup, want string) {
	s.t.Helper()
	if got := strings.Join(s.rows(path, markup), "; "); !strings.HasPrefix(got, want) || want == "" && got != "" {
		s.t.Errorf("%s has the rows %q, want %q", path, got, want)
	}
}

func TestAGiveUpIsNoWinner(t *testing.T) {
	s := newSite(t, someProgram)
	s.enter("corner", corner)
	s.tap("Quitter", 1, nil, "2,2")
	s.wantRows("/games/corner", "", "– Quitter unsolved 1")
	s.want("/games/corner", 200, "Nobody has solved this yet")
	s.want("/scores/1", 200, "Unsolved.", "Given up after 1 move.", "!Rank")
	s.want("/", 200, "Unsolved so far", "!Quitter")
	if strings.Contains(s.get("/games/corner").Body.String(), "place1") {
		t.Error("the give-up has a medal")
	}

	s.tap("Slow", 1, nil, "1,0", "2,0", "0,0")
	s.tap("Quick", 1, nil, "0,1", "0,0")
	s.wantRows("/games/corner", "", "1 Quick 2; 2 Slow 3; – Quitter unsolved 1")
	s.want("/games/corner", 200, "!Nobody", "!<th>Score")
	s.want("/", 200, "2 moves", "Quick")
	s.want("/scores/2", 200, `2 <small class="dim">of 2<`)
}

func TestAGameForTwoAsksForNoScore(t *testing.T) {
	s := newSite(t, someProgram)
	s.want("/games/flip", 200, "is not ranked", "!Send score")
	s.want("/", 200, "For two players")
}

func TestACardOpensTheTableOfItsBest(t *testing.T) {
	s := newSite(t, someProgram)
	s.enter("corner", corner)
	s.tap("Second", 2, map[string]string{"wide": "true"}, "0,0")
	s.want("/", 200, "<bdi>Second", "Level 2", "Wide")
	s.wantRows(s.follow("/", ">Corner<"), "", "1 Second 1")
	s.tap("First", 1, nil, "1,0", "0,0")
	s.want("/", 200, "<bdi>First", "!Second")
	s.wantRows(s.follow("/", ">Corner<"), "", "1 First 2")
}

func TestATableOpensAtAnEntrysRow(t *testing.T) {
	s := newSite(t, someProgram)
	for seed := range uint64(52) {
		s.add(fmt.Sprint("Helped", seed+1), "2048", map[string]string{"size": "5"}, match.Terms{Seed: seed}, match.Hinted)
	}
	for id := 1; id <= 52; id++ {
		rank := must(s.DB.Placing(t.Context(), int64(id))).Rank
		s.wantRows(fmt.Sprint("/games/2048?entry=", id), "autofocus", fmt.Sprintf("%d Helped%d ", rank, id))
	}
	s.wantRows(s.follow("/scores/7", ">Scores<"), "autofocus", s.rows("/games/2048?entry=7", "autofocus")[0])
	s.want("/games/2048?entry=99&option.size=5&assisted=true", 200, "no longer listed", "Helped", "!autofocus")
	s.want("/games/crates?entry=7", 200, "no longer listed", "!Helped")
}

func TestAGamesPageOffersAllItsLevels(t *testing.T) {
	s := newSite(t, someProgram)
	for level := range must(s.Games.Find("voyage")).Levels {
		if got, want := s.follow("/games/voyage?timed=60", fmt.Sprintf(">%d<", level+1)), fmt.Sprintf("/games/voyage?level=%d&timed=60", level+1); got != want {
			t.Errorf("a level leads to %s, want %s", got, want)
		}
	}
}

func TestTablesOfAnEarlierVersionStayInView(t *testing.T) {
	s := newSite(t, someProgram)
	s.enter("corner", corner)
	s.tap("Plain", 1, nil, "0,0")
	s.tap("Lost option", 2, map[string]string{"wide": "true"}, "1,0", "0,0")
	s.want("/games/corner", 200, "!version")

	s.enter("corner", strings.NewReplacer(`, level(None)], options={"wide": False}`, "]", "p.y == 0", "p.y == 2").Replace(corner))
	s.want("/games/corner", 200, "No score here yet")
	earlier := s.follow("/games/corner", ">Earlier version<")
	s.wantRows(earlier, "", "1 Plain 1")
	s.want(earlier, 200, "an earlier version of the script", "!>Play<")
	other := s.follow(earlier, ">Level 2, Wide<")
	s.wantRows(other, "", "1 Lost option 2")
	s.want(s.follow(other, ">Current version<"), 200, ">Play<")

	entry := s.follow(other, ">Watch<")
	s.want(entry, 200, "an earlier version", "puzzles replay")
	s.want(s.follow(entry, "<iframe"), 200, "p.y == 0", "!p.y == 2")
	s.wantRows(s.follow(entry, ">Scores<"), "autofocus", "1 Lost option 2")
}

func TestLongTitlesAndTeamsAreWhole(t *testing.T) {
	s := newSite(t, someProgram)
	title, team := strings.Repeat("Corner ", 20)+"Case", strings.Repeat("Ada, ", 30)+"and Grace"
	s.enter("corner", strings.Replace(corner, `"Corner"`, fmt.Sprintf("%q, author=%q", title, team), 1))
	s.want("/games/corner", 200, "<bdi>"+title+"</bdi></h1>", "<bdi>"+team+"</bdi>")
}

func TestLinksOutliveARenaming(t *testing.T) {
	s := newSite(t, someProgram)
	s.enter("corner", corner)
	must(0, s.DB.Serve(t.Context(), scoredb.Script{Game: "corner", Revision: s.Games[0].Revision, Source: corner}))
	s.enter("nook", corner)
	must(0, s.DB.Serve(t.Context(), scoredb.Script{Game: "nook", Revision: s.Games[0].Revision, Source: corner}))
	must(0, s.DB.RenameGame(t.Context(), "corner", "nook"))
	for _, folder := range []string{"/play/", "/games/"} {
		if to := s.get(folder + "corner?level=2").Header().Get("Location"); to != ".."+folder+"nook?level=2" {
			t.Errorf("the old link in %s leads to %q", folder, to)
		}
	}
	s.want("/frames/play/nook", 200, `"former_names":["corner"]`)
}

func TestAClosedGameSaysSo(t *testing.T) {
	s := newSite(t, someProgram)
	s.enter("corner", corner)
	must(0, s.DB.Serve(t.Context(), scoredb.Script{Game: "corner", Revision: s.Games[0].Revision, Source: corner}))
	for closed, not := range map[bool]string{true: "", false: "!"} {
		must(0, s.DB.SetClosed(t.Context(), closed, "corner"))
		s.want("/", 200, not+"Closed")
		s.want("/games/corner", 200, not+"This game is closed")
		s.want("/play/corner", 200, not+"This game is closed", "<iframe")
	}
}

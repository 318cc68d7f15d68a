package main

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
)

var someSwipes = []grid.Dir{grid.Left, grid.Down, grid.Right, grid.Up, grid.Left, grid.Down}

// recordSomeMoves writes a record of someSwipes, and returns its path.
func recordSomeMoves(t *testing.T, game *match.Game, seed uint64) string {
	t.Helper()
	session, err := match.NewSession(game, match.Terms{Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range someSwipes {
		session.Tick(50 * time.Millisecond)
		if _, err := session.Play(swipeTo(d)); err != nil {
			t.Fatal(err)
		}
	}
	file := filepath.Join(t.TempDir(), "record.txt")
	if err := os.WriteFile(file, []byte(session.Record().String()), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

// model2048 returns a game of 2048 from seed 7 that has no window yet.
func model2048(t *testing.T, limit time.Duration) *windowGame {
	t.Helper()
	game, err := match.NewGame(twenty48.Rules{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	session, err := match.NewSession(game, match.Terms{Seed: 7, Limit: limit})
	if err != nil {
		t.Fatal(err)
	}
	return &windowGame{t: t, session: session, scale: 1}
}

func (g *windowGame) open(args ...string) {
	g.t.Helper()
	g.Window = rig.NewDisplay(g.t).Start(rig.Build(g.t, "cmd/puzzles"), append(args, "--gui")...)
}

func (g *windowGame) waitForTitle(want string) {
	g.t.Helper()
	rig.Eventually(g.t, func() error {
		if got := g.Title(); got != want {
			return fmt.Errorf("the title is %q, want %q", got, want)
		}
		return nil
	})
}

func TestWindowPickerToAGameAndBack(t *testing.T) {
	g := model2048(t, 0)
	g.open("--seed=7")
	g.waitForTitle("Puzzles")
	g.Keys("Down", "Up", "Return", "Left")
	g.waitForTitle("2048")
	g.expect(swipeTo(grid.Left))
	g.waitForBoard()
	g.Keys("g")
	g.waitForTitle("Puzzles")
}

func TestWindowVersus(t *testing.T) {
	g := model2048(t, 0)
	g.configure = func(cfg *render.Config) { cfg.Rival = new(render.Rival) }
	g.open("2048", "--versus=human", "--seed=7")
	g.waitForBoard()
	g.Keys("a", "Up", "s", "Right")
	g.expect(swipeTo(grid.Left))
	g.expect(swipeTo(grid.Down))
	g.waitForBoard(render.KeyUp, render.KeyRight)
}

func TestWindowReplay(t *testing.T) {
	g := model2048(t, 0)
	file := recordSomeMoves(t, g.session.Game(), 7)
	g.configure = func(cfg *render.Config) {
		cfg.Session, cfg.Replay = nil, &render.Recording{Record: g.session.Record(), Rules: twenty48.Rules{}}
	}
	g.open("replay", file)
	g.waitForTitle("2048 replay")
	g.Click(g.button(render.Right)) // which pauses
	g.Click(g.button(render.NewGame))
	g.Click(g.button(render.Right))
	g.expect(swipeTo(someSwipes[0]))
	g.waitForBoard(render.Right)
}

func TestWindowStopsTheClockWhenItLosesTheFocus(t *testing.T) {
	g := model2048(t, time.Hour)
	g.open("2048", "--timed=1h", "--seed=7")
	g.waitForBoard()
	g.Keys("space")
	g.waitForBoard(render.KeySpace)
	g.Blur()
	g.waitForBoard(render.KeySpace, render.Away)
}

//go:build unix

package main

import (
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

// smallQuilt ends within a few hands.
var smallQuilt = map[string]string{"size": "5x5"}

func quiltRules() match.Rules {
	entry, _ := catalog.New().Find("quilt")
	return must(entry.Load(nil))
}

// dragPiece plays the last legal move, and returns the pixels of its drag.
func dragPiece(s *match.Session, layout art.Layout, byFinger bool) (from, to image.Point) {
	legal := must(s.Game().Legal(s.State()))
	m, board := legal[len(legal)-1], layout.Boards[0]
	size := s.Game().Hand(s.State())[m.N].Size()
	must(s.Play(m))
	to = image.Pt(2*m.At.X+size.W, 2*m.At.Y+size.H).Mul(board.Cell).Div(2).Add(board.Cells.Min)
	if from = centerOf(layout.Regions[m.N].Area); byFinger {
		// The piece's foot starts 0.9 cells below the board, and rises half as fast again as the finger, until it is 1.1 above that.
		foot := to.Y + size.H*board.Cell/2
		rise := board.Cells.Max.Y + board.Cell*9/10 - foot
		to.Y = min(from.Y-rise*2/3, foot+board.Cell*11/10)
	}
	return from, to
}

// waitForScore waits until a finished game has been entered in some files of scores.
func waitForScore(t *testing.T, s *match.Session, files func() []string) {
	t.Helper()
	rig.Eventually(t, func() error {
		if got, want := strings.Join(files(), ""), fmt.Sprintf(`"score":%d,`, s.State().Score); !strings.Contains(got, want) {
			return fmt.Errorf("the scores lack %s: %s", want, got)
		}
		return nil
	})
}

func TestQuiltIsPlayedToItsEndByKeys(t *testing.T) {
	g := startInTerminal(t, rig.TerminalConfig{Width: 80, Height: 24}, quiltRules(), smallQuilt)
	twin := render.NewController(render.Config{Session: g.session})
	for !g.session.State().Over {
		moves := g.session.State().Moves
		for _, key := range []string{"Space", "Left", "Right", "Escape", "Space", "Space"} {
			g.Keys(key)
			twin.Handle(render.Key(strings.TrimSuffix(strings.ToLower(key), "ape")), time.Now())
			switch key {
			case "Escape": // which must not run into the next key
				g.WaitFor("choose")
			case "Right":
				g.WaitFor("drop")
			}
		}
		if g.session.State().Moves != moves+1 {
			t.Fatalf("the keys have not made move %d", moves+1)
		}
		g.WaitFor(fmt.Sprintf("Score %d ", g.session.State().Score))
	}
	g.WaitFor("Game over")
}

func TestQuiltIsPlayedToItsEndByMouse(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	g := &windowGame{
		Window: rig.NewDisplay(t).Start("env", "PUZZLES_HOME="+home, rig.Build(t, "cmd/puzzles"), "quilt", "--gui", "--seed=7", "--size=5x5"),
		t:      t, session: newPageGame(t, nil, "quilt", smallQuilt).session, scale: 1,
	}
	for !g.session.State().Over {
		g.waitForBoard()
		g.Drag(dragPiece(g.session, g.layout(), false))
	}
	waitForScore(t, g.session, func() (texts []string) {
		_ = filepath.WalkDir(home, func(path string, _ fs.DirEntry, _ error) error { // a file that is not there yet is waited for
			if text, err := os.ReadFile(path); err == nil && filepath.Ext(path) == ".jsonl" {
				texts = append(texts, string(text))
			}
			return nil
		})
		return texts
	})
}

func TestQuiltIsPlayedToItsEndByTouch(t *testing.T) {
	t.Parallel()
	g := newPageGame(t, rig.NewBrowser(t), "quilt", smallQuilt)
	g.Phone(image.Pt(390, 760), 1)
	g.Open(newWorkDir(t).export("quilt", "--seed", "7", "--size", "5x5"))
	g.WaitForGame()
	for !g.session.State().Over {
		g.waitForBoard()
		_, layout, _ := g.paint()
		g.Touch(dragPiece(g.session, layout, true))
	}
	waitForScore(t, g.session, func() []string { return stored(g.Tab, ".jsonl") })
}

func TestThePiecesPagesGames(t *testing.T) {
	program, w := rig.Build(t, "cmd/puzzles"), newWorkDir(t)
	sources := codeBlocks(t, readProjectFile(t, "docs/pieces.md"), "python")
	w.save("rows.star", strings.Replace(sources[0], "hand=3", `hand=3, buttons=["Turn"]`, 1)+"\n"+sources[1])
	w.save("leap.star", strings.Replace(sources[2], "g.move(a, b)", "has_way(g, a, b)\n    g.move(a, b)", 1)+"\n"+sources[3])
	for _, name := range []string{"rows", "leap"} {
		if out, problems, _ := w.try(program, "", "check", name+".star", "--games", "2", "--max-moves", "20"); problems != "" || !strings.HasSuffix(out, ": ok\n") {
			t.Errorf("check says of %s:\n%s%s", name, out, problems)
		}
	}
	if end := w.play(program, []string{"place 1 0,0"}, "rows.star"); len(end.Hand) != 3 || end.Hand[0] == nil || end.Hand[1] != nil {
		t.Errorf("after a move the hand is %q", end.Hand)
	}
	if end := w.play(program, []string{"relocate 0,0 2,0"}, "leap.star"); end.Board[0] != ". . 1 1" || end.Hand != nil {
		t.Errorf("a leap gives %+v", end)
	}
}

//go:build !js

package main

import (
	"errors"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/match"
)

// largeMod has small cells on a phone, and an emoji for a title.
const largeMod = `game("🥕", size=30)

def setup(g):
    g[(0, 0)] = 2

def on_tap(g, p):
    g[p] = 4
    g.score += 1
`

// exportWithWarning makes a page of a script from seed 7, and returns its path.
func exportWithWarning(t *testing.T, script, warning string) string {
	t.Helper()
	page := filepath.Join(t.TempDir(), "index.html")
	export := exec.Command(rig.Build(t, "cmd/puzzles"), "export", "-o", page, "--player", rig.Program(t), script, "--seed", "7", "--mute")
	export.Env = rig.Env(t)
	if said, err := export.CombinedOutput(); err != nil || !strings.Contains(string(said), warning) {
		t.Fatalf("export said %q (%v), want %q", said, err, warning)
	}
	return page
}

func TestAPhoneZoomsALargeBoardAndShowsAnEmoji(t *testing.T) {
	file := filepath.Join(t.TempDir(), "large.star")
	must(0, os.WriteFile(file, []byte(largeMod), 0o600))
	g := newPageGame(t, rig.NewBrowser(t), file, nil)
	g.Phone(image.Pt(375, 667), 1)
	g.Open(serve(t, exportWithWarning(t, file, "the title has '🥕', which the window draws only if")) + "game/")
	g.WaitForGame()
	_, whole, _ := g.paint()

	// One finger stays, and the other goes to three times the distance.
	still, moving := image.Pt(120, 330), image.Pt(180, 330)
	g.Pinch([2]image.Point{still, moving}, [2]image.Point{still, image.Pt(300, 330)})
	board := whole.Boards[0]
	cell := board.CellAt(still.Add(image.Pt(60, -25))).Cell()
	g.Touch(still.Add(middleOf(board, cell).Sub(still).Mul(3)))
	must(g.session.Play(match.Move{Gesture: match.Tap, At: cell}))
	g.waitForSave() // which holds that one move

	if g.Eval(`(pen => (pen.font = "20px sans-serif", pen.fillText("🥕", 0, 20), pen.getImageData(0, 0, 30, 30).data.some((v, i) => i % 4 == 0 && v > 0)))`+
		`(document.createElement("canvas").getContext("2d"))`) != "true" {
		rig.Missing(t, "the browser has no font with coloured emoji")
	}
	rig.Eventually(t, func() error {
		shot := g.Screenshot()
		for y := range board.Cells.Min.Y {
			for x := range shot.Rect.Dx() {
				if c := shot.RGBAAt(x, y); c.R > 0xE0 && c.G > 0x60 && c.G < 0xB0 && c.B < 0x50 {
					return nil
				}
			}
		}
		return errors.New("the title has no orange carrot")
	})
}

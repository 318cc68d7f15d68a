package term

import (
	"image"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/render"
)

func controlScript(t *testing.T, source string) *render.Controller {
	t.Helper()
	rules, err := script.Load("t.star", source+"\ndef on_type(g, p, c): pass", nil)
	if err != nil {
		t.Fatal(err)
	}
	return control(newSession(t, rules, nil))
}

func TestCluesStandInLineWithTheirCellsAt80x24(t *testing.T) {
	for _, declared := range []string{"size=4", "size=9, boxes=3", "size=9, field='chequer'", "size=7, field='flat'", "size=15, boxes=5, field='flat'"} {
		c := controlScript(t, "game('T', alphabet='123456789', "+declared+")\ndef setup(g):\n"+
			"    g.clues(LEFT, ['', '71 72'])\n    g.clues(RIGHT, ['73'])\n    g.clues(UP, ['', '', '74 75'])\n    g.clues(DOWN, ['76', '77'])")
		d := best.open(t, 80, 24)
		d.show(c.Scene(epoch))
		lines := strings.Split(textIn(d, image.Rect(0, 0, 80, 24)), "\n")
		cellOf := func(word string) grid.Point {
			for y, line := range lines {
				if before, _, found := strings.Cut(line, word); found {
					return d.boards[0].under(image.Pt(widthOf(before), y)).Cell()
				}
			}
			t.Fatalf("%s: %s is not in:\n%s", declared, word, strings.Join(lines, "\n"))
			return grid.Point{}
		}
		got := [...]int{cellOf("71 72").Y, cellOf("73").Y, cellOf("74").X, cellOf("75").X, cellOf("76").X, cellOf("77").X}
		if got != [...]int{1, 0, 2, 2, 0, 1} || cellOf("71").X >= 0 || cellOf("75").Y >= 0 || d.boards[0].size.Contains(cellOf("Del ")) {
			t.Errorf("%s: the clues are in the lines %v of:\n%s", declared, got, strings.Join(lines, "\n"))
		}
	}
}

func TestABoardWithCluesShowsAtEveryWidthThatIsNotTooSmall(t *testing.T) {
	scene := controlScript(t, "game('T', size=15, field='flat', alphabet='1')\ndef setup(g): g.clues(UP, [1])").Scene(epoch)
	for width := 30; width < 60; width++ {
		d := best.open(t, width, 24)
		if d.show(scene); !d.tooSmall && len(d.boards) != 1 {
			t.Errorf("%d columns show no board", width)
		}
	}
}

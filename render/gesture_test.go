package render_test

import (
	"testing"
	"time"

	"github.com/puzzles/puzzles/match/script"
)

func sitDownToScript(t *testing.T, source string) *player {
	t.Helper()
	rules, err := script.Load("t.star", source, nil)
	check(t, err)
	return startGame(t, rules, nil, "")
}

func TestTheCursorStartsOnTheOpenCellNearestTheMiddle(t *testing.T) {
	for level, want := range map[string]string{".....": ". . 7 . .", ".##..": ". # # 7 .", "###": "# # #"} {
		p := sitDownToScript(t, "game('T', levels=['"+level+"'])\ndef on_tap(g, p):\n    if not g[p]: g[p] = 7")
		if p.press("space"); p.board() != want {
			t.Errorf("a tap on %s gives %s, want %s", level, p.board(), want)
		}
	}
}

func TestAPushMovesBothTilesTogether(t *testing.T) {
	p := sitDownToScript(t, "game('T', levels=['12.'])\ndef on_swipe(g, d):\n    g.move((1, 0), (2, 0))\n    g.move((0, 0), (1, 0))")
	p.press("right")
	sprites := p.wait(30 * time.Millisecond).Boards[0].Sprites
	if len(sprites) != 2 || sprites[0].At == mid(sprites[0].At.Cell().X, 0) || sprites[1].At == mid(sprites[1].At.Cell().X, 0) {
		t.Errorf("want both between cells, got %+v", sprites)
	}
}

package render_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/scene"
)

// In rowGame, whoever takes the last cell of the row wins.
const rowGame = `game("Row", size=(6, 1), players=["Red", "Blue"])
def on_tap(g, p):
    g.need(not g[p])
    g[p] = g.player + 1
    if p.x == 5: g.win()
`

// leftmost is a bot that makes the first legal move.
type leftmost struct{}

func (leftmost) Move(_ context.Context, game *match.Game, s match.State) (render.Advice, error) {
	legal, err := game.Legal(s)
	return render.Advice{Move: legal[0]}, err
}

// think lets some seconds pass, in which a bot can think.
func (p *player) think(seconds int) (scene render.Scene) {
	for range 10 * seconds {
		synctest.Wait()
		scene = p.wait(time.Second / 10)
	}
	return scene
}

func TestABotRepliesAfterABeatAndUndoTakesThatBackToo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		keeper, bot := new(fakeKeeper), &render.Opponent{Name: "Lefty", Pace: 2 * time.Second, Mover: leftmost{}}
		p := startWith(t, render.Config{Session: sitDownToScript(t, rowGame).session, Rival: &render.Rival{Bot: bot}, Keeper: keeper})
		defer p.Close(p.now)
		p.drag(mid(2, 0))
		p.drag(mid(3, 0)) // out of turn
		if name := p.think(1).Boards[0].Name; name != "Blue to move" {
			t.Errorf("the board says %q", name)
		}
		p.wantBoard(". . 1 . . .")
		if marks := p.think(2).Boards[0].Marks; !slices.Contains(marks, render.Mark{Kind: scene.Played, At: grid.Pt(0, 0)}) {
			t.Errorf("the bot's move is not among %v", marks)
		}
		p.wantBoard("2 . 1 . . .")
		p.press("u")
		p.wantBoard(". . . . . .")
		p.press("y")
		p.wantBoard("2 . 1 . . .")

		p.drag(mid(3, 0))
		p.think(1)
		p.press("u") // before the reply, which must then not come
		p.think(3)
		p.wantBoard("2 . 1 . . .")

		for _, x := range []int{3, 4} {
			p.drag(mid(x, 0))
			p.think(4)
		}
		if p.wantDialog("Lefty wins as Blue"); len(keeper.kept) != 1 || len(keeper.scores) != 1 {
			t.Errorf("want one save and one score, got %+v", keeper)
		}
	})
}

func TestFriendsTakeTurnsWithOnePointer(t *testing.T) {
	p := startWith(t, render.Config{Session: sitDownToScript(t, rowGame).session, Rival: new(render.Rival)})
	p.drag(mid(0, 0))
	p.drag(mid(1, 0))
	p.press("u")
	p.wantBoard("1 . . . . .")
	p.drag(mid(5, 0))
	p.wait(time.Second)
	p.wantDialog("Blue wins!")
}

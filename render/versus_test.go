package render_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
)

// recordOpening returns the record of a move every second, and the scores after none, one and so on.
func recordOpening(t *testing.T) (recording *render.Recording, scores []string) {
	p := startWith(t, render.Config{Session: new2048(t, nil, 0)})
	scores = []string{"0"}
	for key := range strings.FieldsSeq(opening) {
		p.wait(time.Second)
		p.press(key)
		scores = append(scores, fmt.Sprint(p.session.State().Score))
	}
	return &render.Recording{Record: p.session.Record(), Rules: twenty48.Rules{}}, scores
}

func sameTiles(a, b render.Board) bool { return slices.Equal(a.Sprites, b.Sprites) }

func TestTwoPlayersHaveOneSeedAndTheirOwnKeys(t *testing.T) {
	keeper := new(fakeKeeper)
	p := startWith(t, render.Config{Session: new2048(t, nil, 0), Rival: new(render.Rival), Keeper: keeper})
	start := p.settle().Boards
	p.press("a s d w a s d w u")
	if boards := p.settle().Boards; !sameTiles(boards[1], start[0]) || p.session.State().Moves != 8 {
		t.Fatalf("after %d moves on the left, the right has %v", p.session.State().Moves, boards[1].Sprites)
	}
	p.press(opening)
	if boards := p.settle().Boards; !sameTiles(boards[0], boards[1]) {
		t.Fatal("the same moves gave two boards")
	}
	p.click("Pause")
	p.click("End match")
	if p.wantDialog("A draw"); len(keeper.scores) != 2 || len(keeper.kept) != 0 {
		t.Errorf("a match gives two scores and no save, not %+v", keeper)
	}
}

func TestEachPlayerHasTheGamesButtons(t *testing.T) {
	const source = "game('T', buttons=['Gain'])\ndef on_button(g, name): g.score += 7"
	p := startWith(t, render.Config{Session: sitDownToScript(t, source).session, Rival: new(render.Rival)})
	p.click("P1 Gain")
	p.click("P2 Gain")
	p.click("P2 Gain")
	boards := p.settle().Boards
	if first, second := boards[0].Stats[0].Value, boards[1].Stats[0].Value; first != "7" || second != "14" || p.button("P2 Gain").Key != "6" {
		t.Errorf("the scores are %s and %s, by %+v", first, second, p.button("P2 Gain"))
	}
}

func TestTheHigherScoreWinsWhenTimeIsUp(t *testing.T) {
	p := startTimed(t, render.Config{Session: new2048(t, nil, time.Minute), Rival: new(render.Rival)})
	p.press(opening)
	p.wait(time.Minute)
	p.press("enter space") // meant for the boards
	p.wantDialog("Player 2 wins!")
	p.wait(time.Second)
	p.press("enter")
	p.wantDialog("Ready?")
}

func TestAGhostKeepsItsOwnPaceAndPausesWithTheGame(t *testing.T) {
	ghost, _ := recordOpening(t)
	p := startWith(t, render.Config{Session: new2048(t, nil, 0), Rival: &render.Rival{Ghost: ghost}})
	for key := range strings.FieldsSeq(opening) {
		p.press("esc")
		p.wait(time.Hour)
		p.press("esc")
		p.wait(time.Second - p.session.Clock()%time.Second)
		p.press(key)
		if boards := p.settle().Boards; !sameTiles(boards[0], boards[1]) {
			t.Fatalf("at %v the ghost is not in step", p.session.Clock())
		}
	}
}

func TestAGhostPlaysOnForAsLongAsThePlayerMight(t *testing.T) {
	ghost, scores := recordOpening(t)
	for limit, want := range map[time.Duration]string{0: scores[8], 4500 * time.Millisecond: scores[4]} {
		p := startWith(t, render.Config{Session: new2048(t, nil, limit), Rival: &render.Rival{Ghost: ghost}})
		p.press("esc")
		p.click("End match")
		if text := p.settle().Dialog.Text[1]; text != "Record: "+want+" points" || scores[4] == scores[8] {
			t.Errorf("with limit %v: %q, want %s of %v", limit, text, want, scores)
		}
	}
}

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

func TestKeysMeantForTheBoardDoNotAnswerAResult(t *testing.T) {
	keeper := new(fakeKeeper)
	p := startWith(t, render.Config{Session: new2048(t, map[string]string{"size": "2"}, 0), Keeper: keeper})
	p.press(strings.Repeat(opening+" enter space ", 10))
	for p.wait(time.Millisecond).Dialog == nil {
		p.press("right enter")
	}
	p.wait(100 * time.Millisecond)
	p.press("right enter")
	if d := p.settle().Dialog; d == nil || d.Focus != 0 || len(keeper.kept) != 1 || p.Done() {
		t.Fatalf("late keys left the dialog %+v and %d games", d, len(keeper.kept))
	}
	p.press("space")
	p.wantDialog("Game over")
	p.press("enter")
	p.wantDialog("")
}

func TestADoublePressAnswersOneDialog(t *testing.T) {
	p := startWith(t, render.Config{Session: new2048(t, nil, 0)})
	p.press(opening + " esc right enter")
	p.wait(100 * time.Millisecond)
	p.press("enter")
	p.wantDialog("Start a new game?")
	p.press("enter")
	p.wantDialog("")
}

func TestAButtonOfAClosedDialogDoesNothing(t *testing.T) {
	p := startWith(t, render.Config{Session: new2048(t, nil, 0)})
	p.press(opening + " n")
	yes := p.button("Yes, start anew").Action
	p.press("esc")
	p.Handle(yes, p.now)
	p.settle()
	p.wantStat("Score", fmt.Sprint(p.session.State().Score))
}

func TestDialogsStack(t *testing.T) {
	p := startWith(t, render.Config{Session: new2048(t, nil, 0)})
	var ids []int
	for _, step := range [][2]string{{"esc", "Paused"}, {"?", "How to play"}, {"esc", "Paused"}, {"esc", ""}} {
		p.press(step[0])
		p.wantDialog(step[1])
		ids = append(ids, p.wait(0).ScreenID)
	}
	if p.press(opening); len(slices.Compact(slices.Clone(ids))) != 4 || p.settle().ScreenID != ids[3] {
		t.Errorf("the IDs are %v, and after some moves %d", ids, p.settle().ScreenID)
	}
}

func TestButtonsUnderADialogAreDisabled(t *testing.T) {
	for _, keys := range []string{"esc", "?", "left n", "left right"} {
		p := startGame(t, twenty48.Rules{}, map[string]string{"target": "16"}, "4 4 8 .")
		p.press(keys)
		scene := p.settle()
		usable := func(b render.Button) bool { return !b.Disabled }
		if scene.Dialog == nil || slices.ContainsFunc(scene.Buttons, usable) || slices.ContainsFunc(render.Fewer(scene.Buttons, 2), usable) {
			t.Errorf("after %q, %+v lie under %+v", keys, scene.Buttons, scene.Dialog)
		}
	}
}

func TestALossCanBeUndoneWithThePointerAlone(t *testing.T) {
	p := loseSmallGame(t, nil)
	if p.button("Undo").Disabled {
		t.Fatal("the result has no Undo")
	}
	p.click("Undo")
	p.wantDialog("")
}

package render_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
)

// opening scores some points in any game of 2048.
const opening = "left down right up left down right up"

func TestUndoAndRedoNeverRerollATile(t *testing.T) {
	p := startWith(t, render.Config{Session: new2048(t, nil, 0)})
	if !p.button("Undo").Disabled || !p.button("Redo").Disabled {
		t.Error("there is something to undo or redo before the first move")
	}
	start := p.board()
	p.press(opening)
	end := p.board()
	p.press(strings.Repeat("u ", 20))
	p.wantBoard(start)
	p.wantStat("Score", "0")
	p.press(strings.Repeat("y ", 20))
	p.wantBoard(end)
	p.press(strings.Repeat("u ", 20) + opening)
	p.wantBoard(end)
	p.click("Undo")
	p.click("Redo")
	p.wantBoard(end)
}

func TestUndoTakesBackTheEnd(t *testing.T) {
	p := startWith(t, render.Config{Session: new2048(t, map[string]string{"size": "2"}, 0)})
	p.press(strings.Repeat(opening+" ", 10))
	p.wantDialog("Game over")
	p.press("u")
	p.wantDialog("")
}

func TestNoStrayKeyLosesAGame(t *testing.T) {
	keeper := new(fakeKeeper)
	p := startWith(t, render.Config{Session: new2048(t, nil, 0), Keeper: keeper})
	p.press(opening)
	for _, keys := range []string{"n n n esc", "n enter", "n space", "n u esc"} {
		p.press(keys)
		if p.wantDialog(""); len(keeper.kept) != 1 || p.session.State().Moves != 8 {
			t.Fatalf("%q touched the game", keys)
		}
	}
	p.press("n")
	p.wantDialog("Start a new game?")
	p.press("y")
	p.wantStat("Score", "0")
	if !slices.Equal(keeper.scores, []int{p.session.State().Score}) || len(keeper.kept) != 2 {
		t.Errorf("after giving up: %+v", keeper)
	}
	p.press("n") // with no move made, nothing is at stake
	p.wantDialog("")
}

func TestBestFollowsAHigherScore(t *testing.T) {
	p := startTimed(t, render.Config{Session: new2048(t, nil, time.Minute), Keeper: &fakeKeeper{best: 3}})
	p.wantStat("Best", "3")
	p.wantStat("Target", "2048")
	p.press(opening)
	p.settle()
	p.wantStat("Best", fmt.Sprint(p.session.State().Score))
	p.wait(time.Minute)
	if text := p.settle().Dialog.Text; !slices.Contains(text, "A new best!") {
		t.Errorf("the end says %q", text)
	}
}

func TestTheClockStopsWhenTheGameDoes(t *testing.T) {
	for _, stop := range []render.Action{render.Pause, render.Away, render.Help, render.More} {
		p := startTimed(t, render.Config{Session: new2048(t, nil, 90*time.Second)})
		p.wait(10 * time.Second)
		p.Handle(stop, p.now)
		p.Handle(render.Away, p.now)
		if scene := p.wait(time.Hour); len(scene.Boards[0].Sprites) > 0 {
			t.Errorf("after %s, the board can be studied", stop)
		}
		p.press("esc")
		p.wantStat("Time", "1:20")
		p.wait(79 * time.Second)
		p.wantStat("Time", "0:01")
	}
}

func TestThePauseButtonPausesWithATileInHand(t *testing.T) {
	session, err := match.NewSession(startGame(t, jewels.Rules{}, nil, "").session.Game(), match.Terms{Limit: time.Minute})
	check(t, err)
	p := startTimed(t, render.Config{Session: session})
	p.press("space")
	p.click("Pause")
	p.wantDialog("Paused")
}

func TestNothingIsPlayedOnceTimeIsUp(t *testing.T) {
	keeper := new(fakeKeeper)
	p := startTimed(t, render.Config{Session: new2048(t, nil, time.Minute), Keeper: keeper})
	p.press(opening)
	end := p.board()
	p.now = p.now.Add(time.Minute) // with no scene in between
	p.press("left down u")
	p.wantBoard(end)
	p.wantDialog("Game over")
	if len(keeper.scores) != 1 {
		t.Errorf("scores = %v", keeper.scores)
	}
}

func TestLeavingAGameWithoutAClockDoesNotPauseIt(t *testing.T) {
	p := startWith(t, render.Config{Session: new2048(t, nil, 0)})
	p.Handle(render.Away, p.now)
	p.wantDialog("")
}

func TestMoreOffersWhatFewerDrops(t *testing.T) {
	p := startWith(t, render.Config{Session: new2048(t, nil, 0)})
	p.press(opening)
	few := render.Fewer(p.settle().Buttons, 3)
	if len(few) != 3 || few[0].Action != render.NewGame || few[2].Action != render.Quit {
		t.Fatalf("three buttons are %v", few)
	}
	p.Handle(few[1].Action, p.now)
	p.click("Undo")
	if p.wantDialog(""); p.session.State().Moves != 7 {
		t.Errorf("%d moves stand, want 7", p.session.State().Moves)
	}
	p.Handle(render.More, p.now)
	p.press("right enter")
	p.wantDialog("Start a new game?")
}

func TestPaceSetsHowLongAMoveTakes(t *testing.T) {
	frames := func(pace float64) (n int, waves []time.Duration) {
		settings := render.DefaultSettings()
		settings.Pace = pace
		p := startWith(t, render.Config{Session: startGame(t, jewels.Rules{}, nil, twoWaves).session, Settings: &settings})
		p.drag(mid(1, 3), mid(0, 3))
		for p.wait(time.Second / 60).Animating {
			n++
		}
		p.wantStat("Score", "000009")
		for _, tone := range p.heard {
			if tone.Voice == render.Beep {
				waves = append(waves, tone.Delay)
			}
		}
		return n, waves
	}
	slow, _ := frames(0.5)
	fast, _ := frames(2)
	none, waves := frames(0)
	if none != 0 || fast == 0 || slow <= fast {
		t.Errorf("slow, fast and none take %d, %d and %d frames", slow, fast, none)
	}
	if len(waves) != 2 || waves[1] <= waves[0] {
		t.Errorf("with no animation, the waves sound after %v", waves)
	}
}

func TestVolumeScalesEveryTone(t *testing.T) {
	loudness := func(volume float64) (sum float64) {
		settings := render.DefaultSettings()
		settings.Volume = volume
		p := startWith(t, render.Config{Session: new2048(t, nil, 0), Settings: &settings})
		p.press(opening)
		p.settle()
		for _, tone := range p.heard {
			sum += tone.Gain
		}
		return sum
	}
	if full := loudness(1); full == 0 || math.Abs(loudness(0.25)-full/4) > 1e-9 || loudness(0) != 0 {
		t.Errorf("loudness at 1, 0.25 and 0: %v, %v, %v", full, loudness(0.25), loudness(0))
	}
}

func TestEachSpecialHasItsOwnBlastAndSound(t *testing.T) {
	blasts, sounds := map[string]bool{}, map[string]bool{}
	for _, special := range []string{"A:flame", "A:star", "A:nova", "*:hyper"} {
		p := startGame(t, jewels.Rules{}, map[string]string{"specials": "true"}, "B C B C/A A D "+special+"/C B C B")
		p.drag(mid(3, 1), mid(2, 1))
		var beams []render.Beam
		for scene := p.wait(0); scene.Animating; scene = p.wait(time.Second / 60) {
			beams = append(beams, scene.Boards[0].Beams...)
		}
		if len(beams) == 0 {
			t.Errorf("%s has no blast", special)
		}
		blasts[fmt.Sprint(beams)], sounds[fmt.Sprint(p.heard)] = true, true
	}
	if len(blasts) != 4 || len(sounds) != 4 {
		t.Errorf("four specials have %d blasts and %d sounds", len(blasts), len(sounds))
	}
}

func TestAReloadOffersAFreshStartWhereTheOpeningIsGone(t *testing.T) {
	for want, p := range map[string]*player{
		"Reloaded": startWith(t, render.Config{Session: new2048(t, nil, 0)}),
		"The new rules go on from a saved position. For a fresh start, press n": startGame(t, twenty48.Rules{}, nil, "2 . ."),
	} {
		p.Reload(func() (match.Rules, error) { return twenty48.Rules{}, nil })
		if got := p.wait(0).Notice; got != want {
			t.Errorf("the notice is %q, want %q", got, want)
		}
	}
}

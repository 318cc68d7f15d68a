package render_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// walks has seven levels, each won by walking to the right edge.
const walks = `game("Walks", levels=[level("1" + "." * n, name="Walk %d" % n, stars=[n + 4, n + 2, n]) for n in range(1, 8)])
def on_swipe(g, d):
    g.need(g.slide(d, steps=1))
    if g[g.width - 1, 0]: g.win()`

// A levelKeeper has set results, and starts each level afresh.
type levelKeeper struct {
	fakeKeeper
	results []service.LevelResult
}

func (k *levelKeeper) Levels(*match.Game, time.Duration) []service.LevelResult { return k.results }

func (k *levelKeeper) BeginLevel(game *match.Game, terms match.Terms) (*match.Session, error) {
	return match.NewSession(game, terms)
}

func startWalks(t *testing.T, terms match.Terms) (*player, *levelKeeper) {
	keeper := &levelKeeper{results: make([]service.LevelResult, 7)}
	keeper.results[0], keeper.results[3] = service.LevelResult{Won: true, Moves: 1}, service.LevelResult{Won: true, Moves: 6}
	return startWith(t, render.Config{Session: scriptSession(t, walks, terms), Keeper: keeper}), keeper
}

func TestTheLevelMenuShowsWhatIsWonAndOpen(t *testing.T) {
	p, _ := startWalks(t, match.Terms{})
	p.wantStat("Best", "1")
	p.click("Levels")
	s := p.settle()
	var got []string
	for _, item := range s.Menu.Items {
		got = append(got, fmt.Sprint(item.Title, "|", item.Note, "|", item.Stars.Earned, item.Done, item.Locked, item.Picture != nil))
	}
	want := []string{
		"Walk 1|1 move|3 true false true", "Walk 2||0 false false true", "Walk 3||0 false false true", "Walk 4|6 moves|2 true false true",
		"Walk 5||0 false false true", "Walk 6||0 false true false", "Walk 7||0 false true false",
	}
	if !slices.Equal(got, want) || s.Subtitle != "2 of 7 won" || s.Menu.Items[2].Picture.Size.W != 4 {
		t.Errorf("%q has the items %q", s.Subtitle, got)
	}
}

func TestChoosingALevelLeavesTheOldOneSaved(t *testing.T) {
	p, keeper := startWalks(t, match.Terms{})
	p.press("v")
	p.Handle(input.MenuColumns(3), p.now)
	if p.press("right down down enter"); p.settle().Menu == nil || p.settle().Menu.Focus != 6 {
		t.Fatalf("a locked level was opened, or the focus is wrong: %+v", p.settle().Menu)
	}
	p.press("up enter right v")
	p.Handle(p.settle().Menu.Items[1].Action, p.now)
	if p.wantStat("Level", "2/7"); len(keeper.scores) > 0 || !slices.Equal(keeper.resumes, []bool{true, true}) {
		t.Errorf("the keeper has %+v", keeper.fakeKeeper)
	}
}

func TestTheLevelMenuStopsTheClock(t *testing.T) {
	p, _ := startWalks(t, match.Terms{Limit: time.Minute})
	p.press("enter v")
	p.wait(time.Hour)
	p.press("esc")
	p.wantWaiting("1:00")
}

func TestTheLastLevelLeadsToTheFirst(t *testing.T) {
	p := startWith(t, render.Config{Session: scriptSession(t, walks, match.Terms{})})
	p.press("v down down down down down down enter right right right right right right right")
	if d := p.wantText("You win!|After 7 moves"); d.Stars != (scene.Stars{Earned: 3, Of: 3}) {
		t.Errorf("the stars are %v", d.Stars)
	}
	p.press("enter")
	p.wantStat("Level", "1/7")
}

func TestARestartIsNoGiveUpAndCanBeUndone(t *testing.T) {
	p, keeper := startWalks(t, match.Terms{})
	p.press("v right right enter right right r")
	p.wantDialog("")
	p.wantStat("Moves", "0")
	p.press("right z z")
	if p.wantStat("Moves", "2"); len(keeper.scores) > 0 {
		t.Errorf("the scores are %v", keeper.scores)
	}

	endless := startWith(t, render.Config{Session: new2048(t, nil, 0)})
	endless.press(opening + " r")
	endless.wantMoves(8, 8)
}

func TestThereIsAWayBackToTheDaily(t *testing.T) {
	today := match.DailyTerms(time.Unix(1e9, 0))
	keeper := new(levelKeeper)
	session, err := match.NewSession(new2048(t, nil, 0).Game(), today)
	check(t, err)
	p := startWith(t, render.Config{Session: session, Keeper: keeper})
	if p.press("n"); p.settle().Title != "2048" {
		t.Fatalf("a new game is titled %q", p.settle().Title)
	}
	p.click("Daily")
	s := p.settle()
	offered := slices.ContainsFunc(s.Buttons, func(b render.Button) bool { return b.Label == "Daily" })
	if s.Title != "2048 daily" || keeper.kept[2].Terms().Seed != today.Seed || offered {
		t.Errorf("the way back leads to %q, with the buttons %v", s.Title, s.Buttons)
	}
}

func TestPageKeysLeapThroughTheLevels(t *testing.T) {
	p, _ := startWalks(t, match.Terms{})
	p.press("v")
	p.Handle(input.MenuColumns(2), p.now)
	for _, step := range []struct {
		key   string
		focus int
	}{{"pagedown", 6}, {"pagedown", 6}, {"end", 4}, {"pageup", 0}, {"right", 1}, {"home", 0}} {
		if p.press(step.key); p.settle().Menu.Focus != step.focus {
			t.Errorf("%s leads to item %d, want %d", step.key, p.settle().Menu.Focus, step.focus)
		}
	}
}

package render_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// A fakeCoach plays the first legal move, and gives the hints and forecasts that a test sends it.
type fakeCoach struct {
	hints     chan render.Advice
	forecasts chan []float64 // nil for a game without any
	calls     atomic.Int32
}

func (f *fakeCoach) Move(_ context.Context, game *match.Game, s match.State) (render.Advice, error) {
	f.calls.Add(1)
	legal, err := game.Legal(s)
	return render.Advice{Move: legal[0]}, err
}

func (f *fakeCoach) Hint(ctx context.Context, _ *match.Game, _ match.State, give func(render.Advice)) error {
	for {
		select {
		case advice := <-f.hints:
			if advice.WinsIn < 0 {
				panic("the coach broke")
			}
			give(advice)
		case <-ctx.Done():
			give(render.Advice{}) // too late
			return nil
		}
	}
}

func (f *fakeCoach) Forecasts(*match.Game) bool { return f.forecasts != nil }

func (f *fakeCoach) Forecast(ctx context.Context, _ *match.Game, _ match.State) []float64 {
	select {
	case chances := <-f.forecasts:
		return chances
	case <-ctx.Done():
		return []float64{0.5} // too late
	}
}

// withCoach runs a test of a game with a coach. No task may outlive the controller.
func withCoach(t *testing.T, cfg render.Config, forecasts bool, test func(p *player, f *fakeCoach)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		f := &fakeCoach{hints: make(chan render.Advice)}
		if cfg.Coach = f; forecasts {
			f.forecasts = make(chan []float64)
		}
		p := startWith(t, cfg)
		defer func() { p.Close(p.now) }()
		test(p, f)
	})
}

// watch draws frames for some time, with all tasks done between one and the next.
func (p *player) watch(d time.Duration) (scene render.Scene) {
	for end := p.now.Add(d); p.now.Before(end); {
		synctest.Wait()
		scene = p.wait(10 * time.Millisecond)
	}
	return scene
}

func (p *player) wantRemark(want string) {
	p.t.Helper()
	if got := p.watch(time.Second).Remark; got != want {
		p.t.Fatalf("remark = %q, want %q", got, want)
	}
}

func (p *player) wantAssists(want ...match.Assist) {
	p.t.Helper()
	if got := p.session.Record().Assists; !slices.Equal(got, want) {
		p.t.Fatalf("assists = %v, want %v", got, want)
	}
}

func (p *player) wantMoves(least, most int) {
	p.t.Helper()
	if got := p.session.State().Moves; got < least || got > most {
		p.t.Fatalf("%d moves were made, want %d to %d", got, least, most)
	}
}

func TestAGuessGivesWayToAProofAndNeverOutlivesItsPosition(t *testing.T) {
	withCoach(t, render.Config{Session: new2048(t, nil, 0)}, false, func(p *player, f *fakeCoach) {
		p.press("i " + opening)
		p.wantRemark("")
		p.wantAssists()
		p.click("Hint")
		f.hints <- render.Advice{Guess: true}
		p.wantRemark("A guess: left. Thinking on...")
		p.wantAssists(match.Hinted)
		f.hints <- render.Advice{Move: match.Move{Dir: grid.Up}, WinsIn: 12}
		p.wantRemark("Hint: up, wins in 12 moves")
		f.hints <- render.Advice{Hopeless: true}
		p.wantRemark("This cannot be won any more: undo")
		p.press("u")
		p.wantRemark("")
	})
}

func TestAHintDrawsEachGesture(t *testing.T) {
	for text, want := range map[string]string{
		"down":             "0,3>down 1,3>down 2,3>down 3,3>down",
		"swap 1,1 2,1":     "2,1 1,1 1,1>right",
		"tap 2,3":          "2,3",
		"column 2":         "2,0 2,0>down 2,1>down 2,2>down",
		"drag 0,1 left 2":  "2,1 2,1>left 1,1>left",
		"path 0,0 1,0 1,1": "1,1 1,0 0,0 0,0>right 1,0>down",
	} {
		withCoach(t, render.Config{Session: new2048(t, nil, 0)}, false, func(p *player, f *fakeCoach) {
			move, err := match.ParseMove(text)
			check(p.t, err)
			p.press("i")
			f.hints <- render.Advice{Move: move}
			var got []string
			board := p.watch(time.Second).Boards[0]
			for _, m := range board.Marks {
				got = append(got, m.At.String())
			}
			for _, a := range board.Arrows {
				got = append(got, fmt.Sprint(a.From, ">", a.Dir))
			}
			if strings.Join(got, " ") != want {
				p.t.Fatalf("%s is drawn as %q, want %q", text, got, want)
			}
		})
	}
}

func TestAnIdleHintWaits(t *testing.T) {
	settings := render.DefaultSettings()
	settings.IdleHint = 3 * time.Second
	withCoach(t, render.Config{Session: new2048(t, nil, 0), Settings: &settings}, false, func(p *player, f *fakeCoach) {
		p.watch(2 * time.Second)
		p.press(opening)
		p.watch(2 * time.Second)
		select {
		case f.hints <- render.Advice{}:
			p.t.Fatalf("the coach was asked too soon")
		default:
		}
		p.watch(2 * time.Second)
		f.hints <- render.Advice{}
		p.wantRemark("Hint: left")
	})
}

func TestAPanicInATaskReachesTheRenderer(t *testing.T) {
	withCoach(t, render.Config{Session: new2048(t, nil, 0)}, false, func(p *player, f *fakeCoach) {
		defer func() {
			if cause := fmt.Sprint(recover()); !strings.Contains(cause, "the coach broke") {
				p.t.Fatalf("the panic was %q", cause)
			}
		}()
		p.press("i")
		f.hints <- render.Advice{WinsIn: -1}
		p.watch(time.Second)
	})
}

func TestAutoplayKeepsItsSpeedAndYields(t *testing.T) {
	session := new2048(t, map[string]string{"size": "8", "target": "8"}, 0)
	withCoach(t, render.Config{Session: session, Auto: true}, false, func(p *player, f *fakeCoach) {
		if synctest.Wait(); f.calls.Load() > 0 {
			p.t.Fatalf("the coach thought before the first frame")
		}
		p.press("- - - -")
		p.watch(9500 * time.Millisecond)
		p.wantMoves(10, 10)
		p.wantAssists(match.Autoplayed)
		p.press("esc")
		p.watch(5 * time.Second)
		p.wantMoves(10, 10)
		p.press("esc + + + + + + +")
		p.heard = nil
		scene := p.watch(time.Second)
		p.wantMoves(300, 320)
		if s := p.session.State(); !s.Won || scene.Boards[0].Stats[0].Value != fmt.Sprint(s.Score) || len(p.heard) > 30 {
			p.t.Fatalf("at a score of %d the screen shows %v, and %d tones sounded", s.Score, scene.Boards[0].Stats, len(p.heard))
		}
		p.press("down")
		made := p.session.State().Moves
		p.wantRemark("")
		p.wantMoves(made, made)
	})
}

func TestAutoplayStopsAtTheEnd(t *testing.T) {
	keeper := new(fakeKeeper)
	withCoach(t, render.Config{Session: new2048(t, map[string]string{"size": "2"}, 0), Keeper: keeper}, false, func(p *player, _ *fakeCoach) {
		p.click("Auto")
		p.watch(10 * time.Second)
		if p.wantDialog("Game over"); len(keeper.scores) != 1 || !p.button("Auto").Disabled {
			p.t.Fatalf("at the end: %+v", keeper)
		}
	})
}

func TestTheForecastClaimsNoFalseCertainty(t *testing.T) {
	withCoach(t, render.Config{Session: new2048(t, nil, 0)}, true, func(p *player, f *fakeCoach) {
		for chance, want := range map[float64]string{1: "100%", 0.99999: ">99.9%", 0.999: "99.9%", 0.4242: "42.4%", 1e-9: "<0.1%"} {
			p.press(opening)
			p.watch(time.Second)
			p.wantStat("Survival", "-")
			f.forecasts <- []float64{1, chance}
			p.wantRemark("")
			p.wantStat("Survival", want)
		}
		p.press(opening)
		p.watch(time.Second)
		f.forecasts <- []float64{1, 0.1, 0, 0}
		p.wantRemark("Whatever you do, the game ends within 2 moves")
		p.wantStat("Survival", "0%")
		p.wantAssists()
	})
}

func TestABotKeepsItsPaceAndPlaysOutItsTime(t *testing.T) {
	for limit, want := range map[time.Duration]string{time.Minute: "Bot wins", 3 * time.Second: "You win!"} {
		keeper, rival := new(fakeKeeper), &render.Rival{Bot: &render.Opponent{Name: "Bot", Pace: time.Second, Mover: new(fakeCoach)}}
		withCoach(t, render.Config{Session: new2048(t, nil, limit), Rival: rival, Keeper: keeper}, true, func(p *player, _ *fakeCoach) {
			p.press("enter")
			start := p.watch(900 * time.Millisecond).Boards
			if moved := p.watch(900 * time.Millisecond).Boards; !sameTiles(start[0], start[1]) || sameTiles(moved[0], moved[1]) {
				p.t.Fatalf("the bot's first move is not at one second")
			}
			p.press(opening + " " + opening + " i p esc")
			p.click("End match")
			p.watch(time.Second)
			p.wantDialog(want)
			if p.wantAssists(); !slices.Equal(keeper.scores, []int{p.session.State().Score}) {
				p.t.Fatalf("scores = %v, want the player's alone", keeper.scores)
			}
		})
	}
}

func TestBestLeavesOutAnAutoplayedScore(t *testing.T) {
	withCoach(t, render.Config{Session: new2048(t, nil, 0), Keeper: &fakeKeeper{best: 3}, Auto: true}, false, func(p *player, _ *fakeCoach) {
		if p.watch(10 * time.Second); p.session.State().Score <= 3 {
			p.t.Fatalf("autoplay scored only %d", p.session.State().Score)
		}
		p.wantStat("Best", "3")
	})
}

func TestHintKeepsAKeyWhenAButtonTakesIt(t *testing.T) {
	const source = `game("Bag", size=2, buttons={"Items": "i", "Name": "n"})
def on_tap(g, p): g[p] = 2
def on_button(g, name): g.score += 1
`
	withCoach(t, render.Config{Session: scriptSession(t, source, match.Terms{})}, false, func(p *player, f *fakeCoach) {
		if p.press("i"); p.session.State().Score != 1 || p.button("Items").Key != "i" || p.button("Hint").Key+p.button("New Game").Key != "" {
			t.Fatalf("the score is %d, with the buttons %+v", p.session.State().Score, p.settle().Buttons)
		}
		p.press("?")
		if d := p.settle().Dialog; !slices.Contains(d.Keys, render.KeyHelp{Keys: "i", Does: "Hint"}) || !strings.Contains(d.Text[len(d.Text)-1], "press Esc first") {
			t.Errorf("the help is %+v", d)
		}
		p.press("esc esc i")
		f.hints <- render.Advice{Move: match.Move{Gesture: match.Tap}}
		synctest.Wait()
		if s := p.settle(); s.Dialog != nil || !strings.HasPrefix(s.Remark, "Hint") || p.session.State().Score != 1 {
			t.Errorf("after Esc and i, the remark is %q, the dialog %+v and the score %d", s.Remark, s.Dialog, p.session.State().Score)
		}
	})
}

func TestAutoplayOwnsUpThatItsStarsAreNotKept(t *testing.T) {
	const source = `game("Easy", levels=[level("2.", stars=[3, 2, 1])])` + "\ndef on_tap(g, p): g.win()\n"
	for keys, want := range map[string]bool{"p": true, "space": false} {
		withCoach(t, render.Config{Session: scriptSession(t, source, match.Terms{})}, false, func(p *player, _ *fakeCoach) {
			for p.press(keys); p.wait(time.Second).Dialog == nil; {
				synctest.Wait()
			}
			if d := p.settle().Dialog; slices.Contains(d.Text, "Stars won by autoplay are not kept.") != want || d.Stars.Earned != 3 {
				t.Errorf("a win by %s gives %+v", keys, d)
			}
		})
	}
}

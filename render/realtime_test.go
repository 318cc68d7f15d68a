package render_test

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

const frame = 10 * time.Millisecond

// faller is a game in which one tile falls for ever. Its button lays a row on the floor and clears it, twice.
const faller = `game("Faller", size=(21, 30), tick=%v, buttons={"Drop": "space", "Nothing": "p"}, vars={"at": pos(10, 0)})
def setup(g):
    g[g.v.at] = 2
def go(g, p):
    g.move(g.v.at, p)
    g.v.at = p
def on_swipe(g, d):
    g.need(g.v.at + d in g)
    go(g, g.v.at + d)
def on_button(g, name):
    for _ in range(2 if name == "Drop" else 0):
        for p in g.edge(DOWN):
            g[p] = "red"
        g.score += len(g.clear(g.edge(DOWN)))
def on_tick(g):
    go(g, pos(g.v.at.x, (g.v.at.y + 1) %% 28))
`

func newFaller(t failer, tick float64, limit time.Duration) *match.Session {
	return scriptSession(t, fmt.Sprintf(faller, tick), match.Terms{Limit: limit})
}

func startFaller(t failer, tick float64) *player {
	return startTimed(t, render.Config{Session: newFaller(t, tick, 0)})
}

// run draws frames for some time, and returns the last.
func (p *player) run(d time.Duration) (scene render.Scene) {
	for range d / frame {
		scene = p.wait(frame)
	}
	return scene
}

// movesOf returns a session's moves, each with its time in milliseconds.
func movesOf(s *match.Session) string {
	var moves []string
	for _, m := range s.Record().Moves {
		moves = append(moves, fmt.Sprint(m.Move, " ", m.When.Milliseconds()))
	}
	return strings.Join(moves, ", ")
}

func (p *player) wantPlayed(want string) {
	p.t.Helper()
	if got := movesOf(p.session); got != want {
		p.t.Fatalf("moves = %q, want %q", got, want)
	}
}

func (p *player) ticks() int { return strings.Count(movesOf(p.session), "tick") }

func TestTicksComeInOrderWithKeysAndMakeNoSound(t *testing.T) {
	p := startFaller(t, 0.2)
	if p.run(450 * time.Millisecond); len(p.heard) > 0 {
		t.Errorf("ticks play %v", p.heard)
	}
	p.now = p.now.Add(170 * time.Millisecond) // with no scene between the tick and the key
	p.press("left")
	p.wantPlayed("tick 200, tick 400, tick 600, left 620")
	if p.wait(0); len(p.heard) == 0 {
		t.Error("the key makes no sound in its first frame")
	}
}

func TestARealTimeGameRunsOnlyWhileItsTilesShow(t *testing.T) {
	for name, stop := range map[string]func(*player){
		"Paused":      func(p *player) { p.Handle(render.Away, p.now) },
		"How to play": func(p *player) { p.press("?") },
		"Ready?": func(p *player) {
			p.Reload(func() (match.Rules, error) { return p.session.Game().Rules(), nil })
			p.wait(0)
		},
	} {
		keeper := new(fakeKeeper)
		p := startWith(t, render.Config{Session: newFaller(t, 0.2, 0), Keeper: keeper})
		p.wantDialog("Ready?")
		p.press("x")
		p.run(300 * time.Millisecond)
		stop(p)
		p.wantDialog(name)
		if tiles := p.run(time.Second).Boards[0].Sprites; len(tiles) > 0 {
			t.Errorf("%s: tiles show", name)
		}
		p.press("enter")
		p.run(110 * time.Millisecond)
		p.session = keeper.kept[len(keeper.kept)-1]
		p.wantPlayed("tick 200, tick 400")
	}
}

func TestAStallPlaysNoBurstOfTicks(t *testing.T) {
	p := startFaller(t, 0.05)
	if p.wait(3 * time.Second); p.ticks() != 3 {
		t.Fatalf("a short stall plays %d ticks", p.ticks())
	}
	p.wait(time.Hour)
	if p.wantDialog("Paused"); p.ticks() != 3 {
		t.Errorf("a long stall plays %d ticks", p.ticks()-3)
	}
}

func TestASlowTickIsNoStall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := startFaller(t, 30)
		for began := time.Now(); p.ticks() == 0; began = time.Now() {
			if p.wait(0).Dialog != nil {
				t.Fatal("the game pauses")
			}
			<-p.Due()
			p.now = p.now.Add(time.Since(began))
		}
		p.wantPlayed("tick 30000")
	})
}

func TestThePictureKeepsUpWithTicksAndKeys(t *testing.T) {
	for _, tick := range []float64{0.01, 0.05, 0.5} {
		p := startFaller(t, tick)
		for i := range 25 {
			before := p.wait(time.Duration(tick * float64(time.Second) * 0.7)).Boards[0].Sprites[0].At
			p.press([]string{"left", "right"}[i%2])
			got, tile := p.wait(0).Boards[0].Sprites[0].At, p.session.State().Board.Find(match.Tile.IsPiece)[0]
			if got.Cell() != tile || before.Y < float64(tile.Y)-0.5 {
				t.Fatalf("at %v s a tick, the tile at %v shows at %v before a key and at %v after it", tick, tile, before, got)
			}
		}
	}
}

func TestFastTicksJoinIntoASteadyFall(t *testing.T) {
	p := startFaller(t, 0.05)
	last := p.run(100 * time.Millisecond).Boards[0].Sprites[0].At.Y
	for range 50 {
		y := p.wait(16 * time.Millisecond).Boards[0].Sprites[0].At.Y
		if y-last < 0.319 || y-last > 0.321 {
			t.Fatalf("a frame takes the tile from %v to %v", last, y)
		}
		last = y
	}
}

func TestATickWaitsForACascadeInPlayAndInAReplay(t *testing.T) {
	p := startFaller(t, 0.05)
	p.press("space")
	bursts := func(p *player) (frames int) {
		for range 150 {
			if slices.ContainsFunc(p.wait(frame).Boards[0].Sprites, func(s render.Sprite) bool { return s.Flash > 0 }) {
				frames++
			}
		}
		return frames
	}
	if frames := bursts(p); frames < 28 || p.ticks() < 15 || p.ticks() > 22 {
		t.Errorf("two waves show for %d frames, and leave time for %d ticks", frames, p.ticks())
	}
	recording := &render.Recording{Record: p.session.Record(), Rules: p.session.Game().Rules()}
	watcher := startWith(t, render.Config{Replay: recording})
	if frames := bursts(watcher); frames < 28 {
		t.Errorf("in a replay they show for %d frames", frames)
	}
	watcher.run(200 * time.Millisecond)
	if watcher.wantStat("Move", "1/1"); !sameTiles(watcher.settle().Boards[0], restingBoard(t, p.session)) {
		t.Error("the replay ends elsewhere")
	}
}

func restingBoard(t failer, s *match.Session) render.Board {
	return startTimed(t, render.Config{Session: match.NewSessionAt(s.Game(), s.State())}).wait(0).Boards[0]
}

func TestAFaultyTickIsShownAndTriedAgainOnlyAfterAMove(t *testing.T) {
	const source = `game("Faulty", size=3, tick=0.1)
def on_tap(g, p): g[p] = 2
def on_tick(g): g.score = 1 // g.moves
`
	p := startTimed(t, render.Config{Session: scriptSession(t, source, match.Terms{})})
	if panel := p.run(time.Second).Panel; panel == nil || panel.Fault == nil {
		t.Fatal("no fault shows")
	}
	p.press("space")
	p.run(150 * time.Millisecond)
	p.wantPlayed("tap 1,1 100, tick 100, tick 200")
}

// A zigzagger makes two moves between ticks.
type zigzagger struct{ fakeCoach }

func (z *zigzagger) Move(context.Context, *match.Game, match.State) (render.Advice, error) {
	m, err := match.ParseMove([]string{"tick", "left", "right"}[z.calls.Add(1)%3])
	return render.Advice{Move: m}, err
}

func TestAutoplayKeepsTheGamesPace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := startWith(t, render.Config{Session: newFaller(t, 0.5, 1200*time.Millisecond), Coach: new(zigzagger), Auto: true})
		defer func() { p.Close(p.now) }()
		p.press("+ + + i")
		for range 130 {
			p.wait(frame)
			synctest.Wait()
		}
		p.wantPlayed("left 150, right 300, tick 500, left 500, right 650, tick 1000, left 1000, right 1150")
		p.wantAssists(match.Autoplayed)
		p.wantDialog("Game over")
	})
}

func TestRivalsPlayTheirTicks(t *testing.T) {
	earlier := startFaller(t, 0.2)
	earlier.run(2 * time.Second)
	for name, rival := range map[string]*render.Rival{
		"a friend": {},
		"a record": {Ghost: &render.Recording{Record: earlier.session.Record(), Rules: earlier.session.Game().Rules()}},
		"a bot":    {Bot: &render.Opponent{Name: "Bot", Pace: 20 * time.Millisecond, Mover: new(zigzagger)}},
	} {
		synctest.Test(t, func(t *testing.T) {
			p := startTimed(t, render.Config{Session: newFaller(t, 0.2, 2*time.Second), Rival: rival})
			defer func() { p.Close(p.now) }()
			watch := func(d time.Duration) (scene render.Scene) {
				for range d / frame {
					scene = p.wait(frame)
					synctest.Wait()
				}
				return scene
			}
			if boards := watch(1190 * time.Millisecond).Boards; p.ticks() != 5 || !sameTiles(boards[0], boards[1]) {
				t.Errorf("%s: after %d ticks the tiles are %v and %v", name, p.ticks(), boards[0].Sprites, boards[1].Sprites)
			}
			watch(time.Second)
			p.wantDialog("A draw")
		})
	}
}

func TestTheSameInputGivesTheSameScenesAndARecordThatReplays(t *testing.T) {
	keys := rapid.SampledFrom(strings.Fields("left right down up space left right esc enter"))
	rapid.Check(t, func(t *rapid.T) {
		a, b := startFaller(t, 0.07), startFaller(t, 0.07)
		for range 8 {
			key, pause := keys.Draw(t, "key"), time.Duration(rapid.IntRange(0, 400_000).Draw(t, "µs"))*time.Microsecond
			a.press(key)
			b.press(key)
			if !reflect.DeepEqual(a.wait(pause), b.wait(pause)) {
				t.Fatal("the scenes differ")
			}
		}
		replayed, err := a.session.Record().Replay(a.session.Game().Rules())
		if check(t, err); !replayed.State().Equal(a.session.State()) {
			t.Fatal("the record leads elsewhere")
		}
	})
}

package render_test

import (
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
)

func (p *player) keyDown(in render.Input) {
	p.Handle(input.Hold{Of: in, Down: true}, p.now)
	p.Handle(in, p.now)
}

func (p *player) keyUp(in render.Input) { p.Handle(input.Hold{Of: in}, p.now) }

func TestAHeldKeyRepeatsAtTheGamesOwnRate(t *testing.T) {
	for in, want := range map[render.Input]string{
		render.KeyLeft:  "left 0, left 170, left 220, left 270",
		render.Key("D"): "right 0, right 170, right 220, right 270",
		render.Down:     "down 0, down 170, down 220, down 270", // from a gamepad
		render.KeyUp:    "up 0",
		render.Key("p"): "button Nothing 0",
	} {
		p := startFaller(t, 10)
		p.press("j")
		p.keyDown(in)
		for range 10 {
			p.run(30 * time.Millisecond)
			p.Handle(in, p.now) // the system's repeat
		}
		p.keyUp(in)
		p.run(time.Second)
		p.wantPlayed("down 0, " + want)
	}
}

func TestOfTwoOppositeKeysTheLaterRepeats(t *testing.T) {
	p := startFaller(t, 10)
	p.keyDown(render.KeyLeft)
	p.keyDown(render.KeyDown)
	p.run(100 * time.Millisecond)
	p.keyDown(render.KeyRight)
	p.run(180 * time.Millisecond)
	p.keyUp(render.KeyDown)
	p.keyUp(render.KeyRight)
	p.run(180 * time.Millisecond)
	p.wantPlayed("left 0, down 0, right 100, down 170, down 220, down 270, right 270, left 450")
}

func TestAHeldKeyStopsAtAPauseAndMakesUpNoLostTime(t *testing.T) {
	p := startFaller(t, 10)
	p.keyDown(render.KeyLeft)
	p.wait(time.Second)
	p.Handle(render.Away, p.now)
	p.press("esc")
	p.run(time.Second)
	p.wantPlayed("left 0, left 1000")
}

func TestAHeldKeyRestsQuietlyAtAWall(t *testing.T) {
	p := startFaller(t, 10)
	p.keyDown(render.KeyLeft)
	if scene := p.run(time.Second); scene.Animating || p.session.State().Moves != 10 {
		t.Errorf("after %d moves, animating is %v", p.session.State().Moves, scene.Animating)
	}
}

func TestAHeldArrowMovesTheCursorInRealTime(t *testing.T) {
	const source = `game("Taps", size=(21, 3), tick=10)
def on_tap(g, p): g[p] = 2
def on_tick(g): pass
`
	p := startTimed(t, render.Config{Session: scriptSession(t, source, match.Terms{})})
	p.keyDown(render.KeyRight)
	p.run(330 * time.Millisecond)
	p.keyDown(render.KeySpace)
	p.press("space")
	p.wantPlayed("tap 14,1 330")
}

func TestATurnBasedGameKeepsTheSystemsRepeats(t *testing.T) {
	p := startWith(t, render.Config{Session: scriptSession(t, `game("Swipes", size=3)`+"\ndef on_swipe(g, d): g.score += 1\n", match.Terms{})})
	p.keyDown(render.KeyUp)
	p.run(500 * time.Millisecond)
	p.press("up")
	p.wantPlayed("up 0, up 500")
}

func TestWithoutReleasesAHeldButtonIsKnownByItsRhythm(t *testing.T) {
	for want, gaps := range map[int][]time.Duration{2: {500, 30, 30, 40, 30}, 4: {200, 130, 120}, 5: {0, 0, 30, 30}} {
		p := startFaller(t, 10)
		p.press("p")
		for _, gap := range gaps {
			p.wait(gap * time.Millisecond)
			p.press("p")
		}
		if got := p.session.State().Moves; got != want {
			t.Errorf("gaps of %d ms make %d moves, want %d", gaps, got, want)
		}
	}
}

// A stroke takes a finger some cells of 40 pixels on, in some milliseconds.
type stroke struct {
	x, y float64
	ms   int
}

func (p *player) touch(strokes ...stroke) {
	at := mid(10, 5)
	send := func(phase render.PointerPhase) {
		p.Handle(render.Pointer{Phase: phase, Cell: at, Pixel: at.Scale(40)}, p.now)
	}
	send(render.Press)
	for _, s := range strokes {
		for range s.ms / 10 {
			p.wait(frame)
			if way := (render.Vec{X: s.x, Y: s.y}); way != (render.Vec{}) {
				at = at.Add(way.Scale(10 / float64(s.ms)))
				send(render.Drag)
			}
		}
	}
	send(render.Release)
}

func TestAFingerSteers(t *testing.T) {
	times := regexp.MustCompile(` \d+`)
	for name, test := range map[string]struct {
		strokes []stroke
		want    string
	}{
		"a tap":               {[]stroke{{0.1, 0.1, 80}}, "up"},
		"sideways, askew":     {[]stroke{{3, 1, 300}}, "right, right, right"},
		"there and back":      {[]stroke{{-2, 0, 100}, {1, 0, 200}}, "left, left, right"},
		"a wavering finger":   {[]stroke{{0.7, 0, 100}, {-0.2, 0, 100}, {0.2, 0, 100}}, "right"},
		"a short swipe":       {[]stroke{{-0.55, 0, 50}}, "left"},
		"slowly down":         {[]stroke{{0.5, 3, 600}}, "down, down, down"},
		"fast down, and stop": {[]stroke{{0, 3, 100}, {0, 0, 150}}, "down, down, down"},
		"a long drag down":    {[]stroke{{0, 6, 400}}, "down, down, down, down, down, down"},
		"a flick":             {[]stroke{{1, 3, 100}}, "button Drop"},
		"aim, and flick":      {[]stroke{{2, 0, 200}, {0, 0, 200}, {0, 3, 100}}, "right, right, button Drop"},
		"up":                  {[]stroke{{0, -3, 200}}, "up"},
	} {
		p := startFaller(t, 10)
		p.press("down")
		p.touch(test.strokes...)
		if got := times.ReplaceAllString(movesOf(p.session), ""); got != "down, "+test.want {
			t.Errorf("%s plays %q, want %q", name, got, test.want)
		}
	}
}

func TestButtonsHaveTheirKeysAheadOfTheUsualOnes(t *testing.T) {
	p := startTimed(t, render.Config{Session: newFaller(t, 10, 0), Coach: new(fakeCoach)})
	p.press("P space 2")
	p.Handle(render.Pick, p.now) // a gamepad's A
	p.wantPlayed("button Nothing 0, button Drop 0, button Nothing 0, button Drop 0")
	for label, key := range map[string]string{"Drop": "Space", "Nothing": "p", "Auto": ""} {
		if b := p.button(label); b.Key != key || b.ShowsKey != (key != "") {
			t.Errorf("the button is %+v, want the key %q", b, key)
		}
	}
	p.press("?")
	if help := p.settle().Dialog.Keys; !slices.Contains(help, render.KeyHelp{Keys: "Space", Does: "Drop"}) {
		t.Errorf("the help has %v", help)
	}
}

func TestTwoPlayersEachHaveKeysForTheButtons(t *testing.T) {
	p := startTimed(t, render.Config{Session: newFaller(t, 10, 0), Rival: new(render.Rival)})
	for label, key := range map[string]string{"P1 Drop": "Space", "P2 Drop": "Enter", "P1 Nothing": "2", "P2 Nothing": "7"} {
		if got := p.button(label).Key; got != key {
			t.Errorf("%s has the key %q, want %q", label, got, key)
		}
	}
	p.press("space enter enter")
	p.keyDown(render.Key("a"))
	p.keyDown(render.KeyRight)
	boards := p.run(3 * time.Second).Boards
	for i, want := range []struct {
		score string
		x     float64
	}{{"42", 0.5}, {"84", 20.5}} {
		if score, x := boards[i].Stats[0].Value, boards[i].Sprites[0].At.X; score != want.score || x != want.x {
			t.Errorf("player %d has %s points and is at %v, want %v", i+1, score, x, want)
		}
	}
}

func TestASwapStaysWithATileThatATickMoves(t *testing.T) {
	const source = `game("Rising", size=3, tick=0.5)
def setup(g): g[(1, 1)] = 2
def on_swap(g, a, b): g.swap(a, b)
def on_tick(g): g.slide(UP)
`
	p := startTimed(t, render.Config{Session: scriptSession(t, source, match.Terms{})})
	p.press("space")
	p.run(600 * time.Millisecond)
	p.press("right")
	p.wantBoard(". . 2/. . ./. . .")
}

func TestAKeyThatIsStillHeldDoesNotAnswerTheResult(t *testing.T) {
	p := startTimed(t, render.Config{Session: newFaller(t, 10, time.Second)})
	p.keyDown(render.KeyEnter)
	p.run(3 * time.Second)
	p.press("enter")
	p.wantDialog("Game over")
	p.keyUp(render.KeyEnter)
	p.keyDown(render.KeyEnter)
	p.wantDialog("Ready?")
}

package render_test

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
)

func (p *player) wantWaiting(clock string) {
	p.t.Helper()
	p.wantDialog("Ready?")
	p.Handle(render.Away, p.now)
	if sprites := p.wait(time.Hour).Boards[0].Sprites; len(sprites) > 0 {
		p.t.Fatalf("%d tiles show before the clock runs", len(sprites))
	}
	p.wantStat("Time", clock)
}

func TestATimedGameWaitsForThePlayer(t *testing.T) {
	for name, start := range map[string]func(*player){
		"an arrow":       func(p *player) { p.press("left") },
		"an unbound key": func(p *player) { p.press("x") },
		"a swipe":        func(p *player) { p.drag(mid(3, 0), mid(0, 0)) },
		"the button":     func(p *player) { p.click("Start") },
	} {
		p := startWith(t, render.Config{Session: new2048(t, nil, time.Minute)})
		p.wantWaiting("1:00")
		start(p)
		if scene := p.wait(10 * time.Second); len(scene.Boards[0].Sprites) == 0 || p.session.State().Moves != 0 {
			t.Fatalf("%s: %d tiles show, after %d moves made blind", name, len(scene.Boards[0].Sprites), p.session.State().Moves)
		}
		p.Reload(func() (match.Rules, error) { return twenty48.Rules{}, nil })
		p.wantWaiting("0:50")
		p.press("n")
		p.wantWaiting("1:00")
	}
}

func TestAWinDoesNotStopTheClock(t *testing.T) {
	p := startTimed(t, render.Config{Session: new2048(t, map[string]string{"target": "8"}, time.Minute)})
	for !p.session.State().Won {
		p.press("left down right up")
	}
	if scene := p.wait(time.Second); scene.Dialog != nil || !strings.HasPrefix(scene.Notice, "You win!") {
		t.Errorf("the win shows as %+v and %q", scene.Dialog, scene.Notice)
	}
	p.wantStat("Time", "0:59")
}

func TestTheClockRunsExactlyWhileTheTilesShow(t *testing.T) {
	keys := rapid.SampledFrom(strings.Fields("left down right up left down esc enter space ? u m"))
	rapid.Check(t, func(t *rapid.T) {
		p := startWith(t, render.Config{Session: new2048(t, map[string]string{"target": "8"}, time.Hour), NoQuit: true})
		for range 30 {
			p.press(keys.Draw(t, "key"))
			if d := p.wait(0).Dialog; d != nil && d.Focus > 0 {
				p.press("left left left") // away from New Game, which would leave this session
			}
			before := p.session.Clock()
			shown := len(p.wait(time.Second).Boards[0].Sprites) > 0
			if ran := p.session.Clock() > before; ran != shown {
				t.Fatalf("the clock ran: %v; the tiles showed: %v", ran, shown)
			}
		}
	})
}

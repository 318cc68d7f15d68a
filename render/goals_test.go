package render_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// startTaps begins a game on a board of red gems, whose move runs a body.
func startTaps(t *testing.T, args, body string) *player {
	source := `game("Taps", levels=[level("rrrrr " * 5, stars=[1, 2, 3])], legend={"r": "red"}, ` + args + ")\ndef on_tap(g, p): " + body
	return startWith(t, render.Config{Session: scriptSession(t, source, match.Terms{})})
}

func TestGoalsCountDownAsTheirTilesBurst(t *testing.T) {
	p := startTaps(t, `vars={"goals": {"red": 2, "blue": 1}}, hud=[goals("goals")]`,
		`g.clear(p); g.v.goals["red"] -= 1; g.fall("green"); g.clear(p); g.v.goals["blue"] -= 3`)
	goals := func(s render.Scene) (text string) {
		for _, stat := range s.Boards[0].Stats {
			if stat.Goal != nil {
				text += fmt.Sprintf("%s %s %v;", stat.Goal.Look.Shape, stat.Value, stat.Goal.Done)
			}
		}
		return text
	}
	p.press("space")
	if got := goals(p.wait(100 * time.Millisecond)); got != "square 2 false;diamond 1 false;" {
		t.Errorf("before the burst the goals are %s", got)
	}
	if got := goals(p.wait(100 * time.Millisecond)); got != "square 1 false;diamond 1 false;" {
		t.Errorf("at the burst the goals are %s", got)
	}
	if got := goals(p.settle()); got != "square 1 false;diamond 0 true;" {
		t.Errorf("at rest the goals are %s", got)
	}
}

func TestAGrandEffectIsLargerAndLonger(t *testing.T) {
	for _, name := range []string{"flame", "star", "nova", "hyper", "glow"} {
		var light [2]float64
		var lasts [2]int
		for i, grand := range []string{"False", "True"} {
			p := startTaps(t, "", fmt.Sprintf("g.effect(%q, p, g.near(p), %s); g.clear(p)", name, grand))
			p.press("space")
			for frame := range 30 {
				for _, beam := range p.wait(50 * time.Millisecond).Boards[0].Beams {
					light[i], lasts[i] = light[i]+beam.Width*beam.Alpha, frame
				}
			}
		}
		if light[0] == 0 || light[1] < 2*light[0] || lasts[1] <= lasts[0] {
			t.Errorf("%s, plain and grand, gives the light %.1f until the frames %d", name, light, lasts)
		}
	}
}

func TestAKeyOrATouchSkipsToTheResult(t *testing.T) {
	for name, skip := range map[string]func(*player){
		"enter": func(p *player) { p.press("enter") }, "an arrow": func(p *player) { p.press("left") },
		"a touch": func(p *player) { p.drag(mid(0, 0)) },
	} {
		p := startTaps(t, "", "g.score += 2; [g.pause(1) for _ in range(9)]; g.win()")
		if p.press("space"); p.wait(2*time.Second).Dialog != nil {
			t.Fatal("the result did not wait for the finale")
		}
		skip(p)
		if d := p.wait(310 * time.Millisecond).Dialog; d == nil || d.Stars.Earned != 2 {
			t.Errorf("after %s the dialog is %+v", name, d)
		}
	}
}

func TestTheBestDoesNotGiveAFinaleAway(t *testing.T) {
	source := "game('G')\ndef on_tap(g, p): g.score += 1; g.pause(1); g.score += 5; g.win()"
	p := startWith(t, render.Config{Session: scriptSession(t, source, match.Terms{}), Keeper: new(fakeKeeper)})
	p.press("space")
	if best := p.wait(500 * time.Millisecond).Boards[0].Stats[1]; best.Label != "Best" || best.Value != "1" {
		t.Errorf("during the move the stat is %+v", best)
	}
	p.settle()
	p.wantStat("Best", "6")
}

func TestOnlyAWinningMoveQuickens(t *testing.T) {
	for ending, over := range map[string]bool{"g.win()": true, "g.lose()": false} {
		p := startTaps(t, "", "[g.pause(1) for _ in range(12)]; "+ending)
		if p.press("space"); (p.wait(9*time.Second).Dialog != nil) != over {
			t.Errorf("with %s, the result should show after 9 of 12 seconds: %v", ending, over)
		}
	}
}

func TestIceThatGoesFliesApart(t *testing.T) {
	p := startTaps(t, `layers=["floor", "tile", "cover"]`, `g.layer("cover")[p] = None if g.moves > 1 else "ice"
def look(t): return {"shape": "ice"} if t == "ice" else None`)
	for _, breaks := range []bool{false, true} {
		p.press("space")
		if debris := p.wait(100 * time.Millisecond).Boards[0].Debris; (len(debris) > 0) != breaks {
			t.Errorf("the debris is %v", debris)
		}
	}
}

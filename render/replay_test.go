package render_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

func TestAReplayRunsPausesAndChangesSpeed(t *testing.T) {
	recording, scores := recordOpening(t)
	p := startWith(t, render.Config{Replay: recording})
	p.wait(2500 * time.Millisecond)
	p.wantStat("Move", "2/8")
	p.press("space")
	p.wait(time.Hour)
	p.press("space +")
	p.wantStat("Speed", "2x")
	p.wait(time.Second)
	p.wantStat("Move", "4/8")
	p.Handle(render.Away, p.now)
	p.wait(time.Hour)
	p.wantStat("Move", "4/8")
	p.click("Play")
	p.wait(time.Hour)
	p.settle()
	p.wantStat("Score", scores[8])
	p.click("Play") // at the end, from the start
	p.wait(500 * time.Millisecond)
	p.wantStat("Move", "1/8")
}

func TestAReplayStepsBothWays(t *testing.T) {
	recording, scores := recordOpening(t)
	p := startWith(t, render.Config{Replay: recording})
	p.press("left right right right right right right left")
	p.wait(time.Hour)
	p.wantStat("Move", "5/8")
	p.wantStat("Score", scores[5])
	p.Handle(render.More, p.now)
	p.click("Step")
	p.wantStat("Move", "6/8")
	p.click("Rewind")
	p.wantStat("Move", "0/8")
}

func TestAReplayCutsLongThoughtsShort(t *testing.T) {
	recording, _ := recordOpening(t)
	for i := range recording.Record.Moves {
		recording.Record.Moves[i].When *= 3600
	}
	p := startWith(t, render.Config{Replay: recording})
	p.wait(2 * time.Second)
	p.wantStat("Move", "1/8")
}

func TestAReplayRestsAtAnIllegalMove(t *testing.T) {
	recording, _ := recordOpening(t)
	recording.Record.Moves[3].Move = match.Move{Gesture: match.Tap}
	for name, cfg := range map[string]render.Config{
		"watched": {Replay: recording}, "raced": {Session: new2048(t, nil, 0), Rival: &render.Rival{Ghost: recording}},
	} {
		synctest.Test(t, func(t *testing.T) {
			p := startWith(t, cfg)
			p.wait(time.Minute)
			p.settle()
			if panel := p.wait(time.Minute).Panel; panel == nil || !strings.Contains(panel.Fault.Message, "move 4") {
				t.Errorf("%s: the panel is %+v", name, panel)
			}
			select {
			case <-p.Due():
				t.Errorf("%s: another scene is due", name)
			case <-time.After(time.Hour):
			}
		})
	}
}

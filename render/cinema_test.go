package render_test

import (
	"testing"
	"time"

	"github.com/puzzles/puzzles/render"
)

func TestAReplayRunsPausesAndChangesSpeed(t *testing.T) {
	recording, scores := recordOpening(t)
	p := sitAt(t, render.Config{Replay: recording})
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
	p := sitAt(t, render.Config{Replay: recording})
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
	p := sitAt(t, render.Config{Replay: recording})
	p.wait(2 * time.Second)
	p.wantStat("Move", "1/8")
}

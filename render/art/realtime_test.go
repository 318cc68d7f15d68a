package art

import (
	"slices"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/render"
)

// BenchmarkFallingKeyToFrame is all the work from a key to its frame at 20 ticks a second, short of the canvas.
func BenchmarkFallingKeyToFrame(b *testing.B) {
	rules, err := script.Load("falling.star", `game("Falling", size=(7, 13), tick=0.05)
def setup(g): g.fill(["red", "green", "blue", "yellow"])
def on_swipe(g, d): g.rotate(g.line((0, 0), d))
def on_tick(g): g.rotate(g.line((3, 0), DOWN))
`, nil)
	if err != nil {
		b.Fatal(err)
	}
	c, session := play(b, rules)
	var painter Painter
	now, view := epoch, View{Size: NaturalSize(c.Scene(epoch))}
	c.Handle(render.KeyEnter, now)
	var took []time.Duration
	for b.Loop() {
		start := time.Now()
		now = now.Add(time.Second / 60)
		c.Handle(render.KeyLeft, now)
		painter.Paint(nowhere{}, c.Scene(now), view)
		took = append(took, time.Since(start))
	}
	ticks := slices.DeleteFunc(session.Record().Moves, func(m match.TimedMove) bool { return m.Gesture != match.Tick })
	if len(ticks) < b.N/3-1 || session.State().Moves != b.N {
		b.Fatalf("%d frames played %d ticks and %d moves", b.N, len(ticks), session.State().Moves)
	}
	slices.Sort(took)
	b.ReportMetric(took[len(took)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
}

package assist

import (
	"context"
	"fmt"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// A Forecast follows the chances of making one more move, two, and so on.
type Forecast struct {
	task   ui.Task
	latest []float64 // of the game's position, or nil
	shown  []float64 // of the position on screen, or nil
}

// Ask asks the coach about the game's position, unless that has been done.
func (f *Forecast) Ask(host ui.Host, coach service.Coach, session *match.Session) {
	if f.task.Started() {
		return
	}
	game, s := session.Game(), session.State()
	f.task = host.Start(func(ctx context.Context, deliver func(func())) {
		if chances := coach.Forecast(ctx, game, s); len(chances) > 0 {
			deliver(func() { f.latest = chances })
		}
	})
}

// Drop forgets the game's position. What is shown stays until Show.
func (f *Forecast) Drop() {
	f.task.Cancel()
	*f = Forecast{shown: f.shown}
}

// Show makes the latest forecast the one on screen. Call it when the tiles have landed.
func (f *Forecast) Show() { f.shown = f.latest }

// Stat returns the chance of the longest run of moves. There is one at all times, so that
// nothing moves as forecasts come and go.
func (f *Forecast) Stat() scene.Stat {
	stat := scene.Stat{Label: "Survival", Value: scene.NoValue, Widest: ">99.9%", Occasional: true}
	if f.shown != nil {
		stat.Value = percent(f.shown[len(f.shown)-1])
	}
	return stat
}

// CertainEnd says when the game must end, if that is proved.
func (f *Forecast) CertainEnd() string {
	if most := slices.Index(f.shown, 0); most > 0 {
		return "Whatever you do, the game ends within " + words.Count(most, "move")
	}
	return ""
}

// percent never rounds a chance to a certainty.
func percent(chance float64) string {
	switch {
	case chance == 0, chance == 1:
		return fmt.Sprintf("%g%%", 100*chance)
	case chance > 0.999:
		return ">99.9%"
	case chance < 0.001:
		return "<0.1%"
	}
	return fmt.Sprintf("%.1f%%", 100*chance)
}

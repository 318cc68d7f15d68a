package render

import (
	"context"
	"fmt"
	"slices"
	"time"
)

// A forecast holds the chances of making one more move from the player's position, two, and so on.
type forecast struct {
	thought
	chances []float64 // or nil
	before  []float64 // those of the position one move back
}

func (t *table) forecasts() bool {
	return t.coach() != nil && t.c.settings.Forecast && t.coach().Forecasts(t.player().session.Game())
}

// foresee asks for the forecast of a new position.
func (t *table) foresee() {
	if !t.forecasts() || t.forecast.begun() || t.over() || t.pilot.blurs() || !t.c.mayThink() {
		return
	}
	coach, game, s := t.coach(), t.player().session.Game(), t.player().session.State()
	t.forecast.thought = t.c.think(func(ctx context.Context, deliver func(func(time.Time))) {
		if chances := coach.Forecast(ctx, game, s); len(chances) > 0 {
			deliver(func(time.Time) { t.forecast.chances = chances })
		}
	})
}

// forecastStats is one stat throughout a game that has forecasts, so that nothing moves as they come and go.
func (t *table) forecastStats() []Stat {
	if !t.forecasts() {
		return nil
	}
	stat, chances := Stat{Label: "Survival", Value: "-", Widest: ">99.9%"}, t.forecast.chances
	if chances == nil && t.busy() { // like the score, it may wait for the tiles to land
		chances = t.forecast.before
	}
	if chances != nil {
		stat.Value = percent(chances[len(chances)-1])
	}
	return []Stat{stat}
}

// doom says when the game must end, if that is proved.
func (f forecast) doom() string {
	if most := slices.Index(f.chances, 0); most > 0 {
		return "Whatever you do, the game ends within " + count(most, "move")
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

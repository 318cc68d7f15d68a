package anim

import (
	"fmt"
	"strconv"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
)

// Score returns the score as far as the animation has come.
func (v *View) Score() int { return v.shown.Score }

// FormatScore returns a score as the game shows it.
func (v *View) FormatScore(score int) string {
	return fmt.Sprintf("%0*d", v.game.Info().ScoreDigits, score)
}

// stats returns the stats of a board, which gets those that are pieces as regions.
func (v *View) stats(b *scene.Board, now time.Time) []scene.Stat {
	info := v.game.Info()
	stats := []scene.Stat{{Label: "Score", Value: v.FormatScore(v.shown.Score)}}
	if info.Unscored {
		stats[0] = scene.Stat{Label: "Moves", Value: strconv.Itoa(v.shown.Moves)}
	}
	if info.Levels > 1 {
		stats = append(stats, scene.Stat{Label: "Level", Value: fmt.Sprintf("%d/%d", v.game.Level(), info.Levels)})
	}
	for _, own := range v.game.Stats(v.shown) {
		if v.showPieces(b, own) {
			continue
		}
		if own.Goals != nil {
			for _, goal := range own.Goals {
				stats = append(stats, v.goalStat(goal, now))
			}
			continue
		}
		stat := scene.Stat{Label: words.Printable(own.Label), Value: words.Printable(own.Value), Bar: own.Bar}
		for _, tile := range own.Tiles {
			stat.Tiles = append(stat.Tiles, v.looks.Tile(tile))
		}
		stats = append(stats, stat)
	}
	return stats
}

// A goalCount is what a goal last showed, and since when.
type goalCount struct {
	left    int
	changed time.Time
}

// goalStat returns the stat of a goal, which pulses when its count has just fallen.
func (v *View) goalStat(goal match.Goal, now time.Time) scene.Stat {
	const pulseTime = 260 * time.Millisecond
	count := v.goals[goal.Tile]
	if goal.Left < count.left && !v.effects.off {
		count.changed = now
		v.effects.add(now, pulseTime, func(*scene.Board, float64) {}) // so that frames keep coming
	}
	count.left = goal.Left
	v.goals[goal.Tile] = count
	shown := &scene.Goal{Look: v.looks.Tile(goal.Tile), Done: goal.Left <= 0}
	if age := now.Sub(count.changed); age < pulseTime {
		shown.Pulse = hump(Progress(age, pulseTime))
	}
	return scene.Stat{Label: words.Printable(goal.Tile.String()), Value: strconv.Itoa(goal.Left), Goal: shown}
}

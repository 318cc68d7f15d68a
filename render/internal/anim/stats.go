package anim

import (
	"fmt"
	"strconv"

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
func (v *View) stats(b *scene.Board) []scene.Stat {
	info := v.game.Info()
	stats := []scene.Stat{{Label: "Score", Value: v.FormatScore(v.shown.Score)}}
	if info.Unscored {
		stats[0] = scene.Stat{Label: "Moves", Value: strconv.Itoa(v.shown.Moves)}
	}
	if info.Levels > 1 {
		stats = append(stats, scene.Stat{Label: "Level", Value: fmt.Sprintf("%d/%d", v.game.Level(), info.Levels)})
	}
	for _, own := range v.game.Stats(v.shown) {
		if v.displayPieces(b, own) {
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

package tune

import (
	"slices"

	"github.com/puzzles/puzzles/match/bot"
)

// suggestStars returns goals by which about every win of the bot earns one star, half of them
// two, and a fifth three. They are scores, or most moves if unscored. With nothing to go by, it returns nil.
func suggestStars(results []bot.Result, unscored bool) []int {
	var wins []int
	for _, r := range results {
		if r.Won && unscored {
			wins = append(wins, r.Moves)
		} else if r.Won {
			wins = append(wins, r.Score)
		}
	}
	if slices.Sort(wins); len(wins) == 0 || !unscored && wins[len(wins)-1] <= 0 {
		return nil
	}
	n := len(wins)
	if unscored {
		three := wins[n/5]
		two := max(wins[n/2], three+max(1, three/10))
		return []int{max(wins[n-1], two+max(1, two/10)), two, three}
	}
	three := roundDown(wins[n*4/5])
	two := roundDown(min(wins[n/2], three-max(1, three/10)))
	return []int{roundDown(min(wins[0]-wins[0]/5, two-max(1, two/10))), two, three}
}

// roundDown keeps the first two digits of a score.
func roundDown(score int) int {
	unit := 1
	for score/unit >= 100 {
		unit *= 10
	}
	return score / unit * unit
}

package film

import (
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// A real-time game is filmed at its own pace: a move does not wait for the tiles to rest, and
// several may fall in one frame.

func inRealTime(r render.Recording) bool { return r.Rules.Info().Tick != 0 }

// realGap returns the time in the film from move i to the next. Only a very long wait is cut short.
func realGap(r match.Record, i int) time.Duration {
	const longest = 5 * time.Second
	return min(r.Move(i+1).When-r.Move(i).When, longest)
}

// realSpan returns the moves that fit in a film, from one on or, for 0, up to the end.
func realSpan(r match.Record, from int) (first, end int) {
	length := frameTime
	fits := func(i int) bool {
		length += realGap(r, i)
		return length <= lastMoveTime-frameTime
	}
	if from > 0 {
		for end = from; end < r.Len() && fits(end-1); {
			end++
		}
		return from - 1, end
	}
	for first = max(r.Len()-1, 0); first > 0 && fits(first-1); {
		first--
	}
	return first, r.Len()
}

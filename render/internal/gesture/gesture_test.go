package gesture

import (
	"testing"

	"github.com/puzzles/puzzles/match"
)

func TestEachGestureHasAWholeRow(t *testing.T) {
	for _, g := range allGestures() {
		k := kinds[g]
		if k.describe == nil || k.sketch == nil || k.lead == nil || k.refuse == nil {
			t.Errorf("%v lacks its file, or a part of its row", g)
		}
		if k.recognizer == nil && g != match.Button && g != match.Choose && g != match.Tick {
			t.Errorf("neither keys nor the pointer can make a %v", g)
		}
	}
}

func allGestures() (all []match.Gesture) {
	for g := match.Swipe; g.String() != ""; g++ {
		all = append(all, g)
	}
	return all
}

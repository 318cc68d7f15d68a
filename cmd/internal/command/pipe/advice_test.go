package pipe_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/puzzles/puzzles/match/jewels"
)

func TestAHintDoesNotDependOnTheGenerator(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // in which thinking takes no time, so no deadline cuts it short
		var requests, hints []string
		for seed := range 4 {
			requests = append(requests, fmt.Sprintf(`{"seed":%d,"board":["A B A C","B A C A","C B A B","A C B C"],"hint":true}`, seed))
		}
		for _, line := range serve(t, jewels.Rules{}, nil, requests...) {
			var reply struct{ Hint string }
			if err := json.Unmarshal([]byte(line), &reply); err != nil || reply.Hint == "" {
				t.Fatalf("no hint in %s (%v)", line, err)
			}
			hints = append(hints, reply.Hint)
		}
		if len(slices.Compact(slices.Clone(hints))) != 1 {
			t.Errorf("the hints differ: %q", hints)
		}
	})
}

package matchtest_test

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/matchtest"
	"github.com/puzzles/puzzles/match/twenty48"
)

func Example() {
	fmt.Println(matchtest.TestRules(twenty48.Rules{}, map[string]string{"size": "3"}))
	// Output: <nil>
}

type hiddenState struct {
	twenty48.Rules
	calls *int
}

func (r hiddenState) Play(t *match.Turn, m match.Move) error {
	*r.calls++
	t.AddScore(*r.calls)
	return r.Rules.Play(t, m)
}

type shortList struct{ twenty48.Rules }

func (shortList) Legal(*match.Turn) iter.Seq[match.Move] {
	return slices.Values([]match.Move{{Gesture: match.Swipe}})
}

type unwritableTile struct{ twenty48.Rules }

func (r unwritableTile) Setup(t *match.Turn) error {
	t.Spawn(match.Tile{Kind: "two words"}, nil)
	return nil
}

func TestFindsBrokenPromises(t *testing.T) {
	for want, rules := range map[string]match.Rules{
		"two different games": hiddenState{calls: new(int)},
		"disagree":            shortList{},
		"cannot be saved":     unwritableTile{},
	} {
		err := matchtest.TestRules(rules, nil)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "seed 0") {
			t.Errorf("%T: got %v, want %q and the seed", rules, err, want)
		}
	}
}

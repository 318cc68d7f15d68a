package script

import (
	"strings"
	"testing"
)

func TestFallReshuffleAndListsOfTiles(t *testing.T) {
	for line, want := range map[string]string{
		`g.resize(2, 2); g[0, 0] = "rock"; print(g.fall(7, fixed=g.cells("rock")), len(g.cells(7)))`: "True 3",
		`g.resize(3, 2); g.fall([7], sources=pos(0, 0)); print(len(g.cells(7)))`:                     "3",
		`g.resize(1, 2); print(g.fall(None), g.fall(7, sources=[]))`:                                 "False False",
		`g.fall(7, sources=[(5, 5)])`:   "cell 5,5 is off the 3x1 board",
		`g.fall([])`:                    "the list of tiles is empty",
		`print(g.reshuffle(g.cells()))`: "False",
		`g.resize(4, 1); g.fill(1); g[0, 0] = 2; g.reshuffle(g.cells()); print(g[0, 0].value, g[3, 0].value)`: "1 1",
		`g.reshuffle(g.cells(), 1)`: "at least 2",
		`g[0, 0] = 2; print([p.x for p in g.cells([1, 2, 1])], g.cells([]))`: "[0, 1, 2] []",
	} {
		got, err := printed(line)
		if err != nil {
			got = err.Error()
		}
		if got != want && (err == nil || !strings.Contains(got, want)) {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

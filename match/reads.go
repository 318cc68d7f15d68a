package match

import "github.com/puzzles/puzzles/match/internal/query"

// noting returns the same game, for one goroutine, which notes in r what its rules read.
func (g *Game) noting(r *query.Reads) *Game {
	other := *g
	other.reads = r
	return &other
}

// noteChance follows a call to the rules, which began with the generator before.
func (t *Turn) noteChance(before Rand) {
	if t.game.reads != nil && t.state.Rand != before {
		t.game.reads.Chance = true
	}
	t.noteSteps()
}

func (t *Turn) noteSteps() {
	if t.game.reads != nil {
		t.game.reads.Steps += t.cost()
	}
}

// watcher returns the function that wants to hear this turn's queries, or nil.
func (t *Turn) watcher() func(query.Query) {
	if t.game.reads == nil {
		return nil
	}
	return t.game.reads.Watcher
}

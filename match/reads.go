package match

// Reads say what rules have made use of beyond the boards, the variables and the
// score, also in moves that they rejected. A search needs that to tell which positions
// are alike.
type Reads struct {
	Moves  bool // the number of moves played
	Chance bool // the generator
	Steps  int  // of work, as [Turn.Spend] counts them

	// Watcher, unless it is nil, hears the queries of a script's moves and of its evaluate.
	Watcher func(Query)
}

// Noting returns the same game, for one goroutine, which notes in r what its rules read.
func (g *Game) Noting(r *Reads) *Game {
	noting := *g
	noting.reads = r
	return &noting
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

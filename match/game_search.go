package match

// attempt is the first half of [Game.Next]: it makes the move, but does not look for one
// that can follow. That saves a search half its work. If it then finds no move in the
// position, it must call [Game.settle].
func (g *Game) attempt(s State, m Move) (State, error) {
	t := g.turn(s)
	if err := t.attempt(m); err != nil {
		t.discard()
		return s, err
	}
	return t.finish(), nil
}

// attemptRandom is [Game.RandomMove] and then [Game.attempt], but plays the move only once.
func (g *Game) attemptRandom(s State, r *Rand) (Move, State, error) {
	m, t, err := g.randomTrial(s, r)
	switch {
	case err != nil:
		return m, s, err
	case t != nil:
		return m, t.finish(), nil
	}
	s, err = g.attempt(s, m)
	return m, s, err
}

// settle is the second half of [Game.Next]: it rescues or ends a game that has no move left.
func (g *Game) settle(s State) (State, error) {
	t := g.turn(s)
	if err := t.settle(nil); err != nil {
		return s, err
	}
	return t.state, nil
}

package match

import "sync"

// Most turns are trials that are thrown away, so a turn and its copy of the board are used again.
// Giving one back is optional.
var idleTurns = sync.Pool{New: func() any { return new(Turn) }}

func (g *Game) turn(s State) *Turn {
	t := idleTurns.Get().(*Turn)
	t.game, t.state = g, s
	return t
}

// finish gives the turn back, and returns the position that it has reached.
func (t *Turn) finish() State {
	s := t.state
	t.giveBack(t.spare)
	return s
}

// discard gives the turn back with its board, so nothing may still hold its position.
func (t *Turn) discard() {
	if t.owns.board {
		t.giveBack(t.state.Board)
	} else {
		t.giveBack(t.spare)
	}
}

func (t *Turn) giveBack(spare Board) {
	*t = Turn{}
	t.spare = spare
	idleTurns.Put(t)
}

// copyBoard returns a copy of the turn's board, in the spare one if that fits.
func (t *Turn) copyBoard() Board {
	board := t.spare
	if t.spare = (Board{}); board.Size() != t.Size() {
		return t.state.Board.Clone()
	}
	copy(board.RawValues(), t.state.Board.RawValues())
	return board
}

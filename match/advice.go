package match

import (
	"errors"
	"fmt"
)

// An Adviser gives its own hints, where reasoning finds a move that no search would. It is
// asked only if [Info].Advises is set.
type Adviser interface {
	// Advise returns a legal move and a few words on why, or [ErrIllegal] to leave the position to
	// the bots. What it changes is thrown away.
	Advise(t *Turn) (m Move, why string, err error)
}

// Advise returns the hint of an [Adviser]. If there is none, the error matches [ErrIllegal].
// Like the player, the adviser sees neither the secrets nor the game's generator.
func (g *Game) Advise(s State) (m Move, why string, err error) {
	adviser, ok := g.rules.(Adviser)
	if !ok || !g.info.Advises || s.Over || g.choices(s) != nil {
		return Move{}, "", ErrIllegal
	}
	s = g.visible(s)
	t := g.turn(s)
	m, why, err = adviser.Advise(t)
	if err = t.outcome(err); err == nil && errors.Is(g.turn(s).attempt(m), ErrIllegal) {
		err = fmt.Errorf("the game's own hint is %s, which is not a legal move", quote(m.String()))
	}
	return m, why, err
}

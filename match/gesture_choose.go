package match

import (
	"slices"
)

// Choose answers the question of [Turn.Ask] with the choice that has the Name.
const Choose Gesture = 7

// Its candidates depend on the position and not on the board, so [Game.plainCandidates] yields them.
func init() {
	gestures[Choose] = gestureRow{
		name: "choose", example: `"choose NAME"`,
		text:       func(m Move) string { return "choose " + m.Name },
		read:       func(r *moveReader) Move { return Move{Gesture: Choose, Name: r.rest()} },
		fits:       func(*Game, Move, Board) bool { return false }, // unless a question waits; see [Game.fits]
		candidates: func(*Game, State, func(Move) bool) bool { return true },
	}
}

// choices returns the answers to the question that waits in s, or nil.
func (g *Game) choices(s State) []string {
	if !g.asks {
		return nil
	}
	_, choices := s.Question()
	return choices
}

// answers reports whether m picks one of choices.
func (m Move) answers(choices []string) bool {
	return m.Gesture == Choose && len(m.Cells) == 0 && slices.Contains(choices, m.Name)
}

// offersPaths reports whether paths are among the moves to try in s.
func (g *Game) offersPaths(s State) bool {
	return slices.Contains(g.info.Gestures, Path) && g.choices(s) == nil
}

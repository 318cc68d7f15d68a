package match

import (
	"errors"
	"strconv"
)

// The engine keeps the turn and the winner among the variables, as it does a question.
const (
	playerVar = "match.player"
	winnerVar = "match.winner"
)

// errTimedTurns is the error for a time limit on a game of two sides.
var errTimedTurns = errors.New("a game for two players has no time limit, since one could use up the other's time")

// TwoSided reports whether two players take turns; see [Info.Players].
func (g *Game) TwoSided() bool { return len(g.info.Players) > 0 }

// Player returns the side that is to move, 0 or 1. It is 0 in a game for one.
func (s State) Player() int {
	if s.Vars[playerVar] == "1" {
		return 1
	}
	return 0
}

// Winner returns the side that has won a game for two. If none has and the game is over, it is a draw.
func (s State) Winner() (player int, ok bool) {
	if s.Vars[winnerVar] == "1" {
		return 1, true
	}
	return 0, s.Won
}

// Player returns the side that is to move, which during [Rules.Play] is the one that makes the move.
func (t *Turn) Player() int { return t.state.Player() }

// SetPlayer says which side moves next. Without it, the turn passes after each move.
func (t *Turn) SetPlayer(player int) {
	if t.isSide(player) {
		if t.playerSet = true; player != t.Player() {
			t.SetVar(playerVar, strconv.Itoa(player))
		}
	}
}

// WinFor ends a game for two with a winner. [State.Won] is then set only if that is the
// first side. [Turn.End] alone is a draw.
func (t *Turn) WinFor(player int) {
	if !t.isSide(player) || t.state.Over {
		return
	}
	if player == 0 {
		t.Win()
	} else {
		t.SetVar(winnerVar, "1")
	}
	t.End()
}

// isSide reports whether the game has such a player, and fails the turn if not.
func (t *Turn) isSide(player int) bool {
	ok := player >= 0 && player < len(t.game.info.Players)
	if !ok {
		t.fail("the game has no player %d", player)
	}
	return ok
}

// playSide is [Rules.Play] in a game for two.
func (t *Turn) playSide(m Move) error {
	t.playerSet = false
	err := t.outcome(t.game.rules.Play(t, m))
	if err == nil && !t.playerSet {
		t.SetPlayer(1 - t.Player())
	}
	return err
}

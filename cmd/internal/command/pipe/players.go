package pipe

import (
	"encoding/json"
	"strconv"

	"github.com/puzzles/puzzles/match"
)

// sides is the part of a reply that only a game for two has.
type sides struct {
	Player *int            `json:"player,omitempty"`
	Winner json.RawMessage `json:"winner,omitempty"` // once the game is over; null for a draw
}

func describeSides(game *match.Game, s match.State) (d sides) {
	if !game.TwoSided() {
		return d
	}
	d.Player = new(s.Player())
	if winner, ok := s.Winner(); ok {
		d.Winner = json.RawMessage(strconv.Itoa(winner))
	} else if s.Over {
		d.Winner = json.RawMessage("null")
	}
	return d
}

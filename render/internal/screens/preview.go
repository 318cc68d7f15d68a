package screens

import (
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/scene"
)

// blankBoard is shown where there is no game to show.
var blankBoard = scene.Board{Size: grid.Size{W: 4, H: 4}, Field: match.Tray}

// previewOf returns a position that is some moves old, since many games open on a bare board.
func previewOf(game *match.Game) (match.State, error) {
	s, err := game.Start(1)
	if err != nil || game.Level() > 0 {
		return s, err
	}
	// A larger board gets fewer moves, as each costs more. They are counted and not
	// timed, so that the picture is the same on every machine.
	const mostMoves, mostCells = 40, 1024
	dice, area := match.NewRand(1), s.Board.Size().Area()
	for range min(mostMoves, mostCells/area) {
		if 3*len(s.Board.Find(match.Tile.IsPiece)) >= 2*area {
			break
		}
		m, err := game.RandomMove(s, &dice)
		if err != nil { // a fault shows when the game is played
			break
		}
		if next, err := game.Next(s, m); err == nil && !next.Over {
			s = next
		}
	}
	return s, nil //nolint:nilerr // a move that fails only ends the preview early
}

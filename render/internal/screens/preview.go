package screens

import (
	"context"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/anim"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// blankBoard is shown where there is no game to show.
var blankBoard = scene.Board{Size: grid.Size{W: 4, H: 4}, Field: match.Tray}

// pictureOf returns a view's board, without what stands around it.
func pictureOf(view *anim.View, now time.Time) *scene.Board {
	b := view.Board(now)
	b.Stats, b.Regions = nil, nil
	return &b
}

// A preview is the picture that stands for a game.
type preview struct {
	board *scene.Board
	theme *scene.Theme
}

// previewOf paints a game in the theme of some name. Any goroutine may call it.
func previewOf(ctx context.Context, game *match.Game, seed uint64, theme string) (preview, error) {
	s, err := game.Start(seed)
	if err != nil {
		return preview{}, err
	}
	// A first level is bare, so one from the middle stands for them all.
	if middle, err := game.AtLevel((game.Info().Levels + 1) / 2); err == nil && game.Level() > 0 {
		if opening, err := middle.Start(seed); err == nil {
			game, s = middle, opening
		}
	}
	view := anim.NewView(game, playedOn(ctx, game, s), noOutput{}, 0)
	return preview{pictureOf(view, time.Time{}), new(view.Theme(theme))}, nil
}

// playedOn returns a position that is some moves older, since many games open on a bare board.
// The moves are counted and not timed, so that the picture is the same on every machine.
func playedOn(ctx context.Context, game *match.Game, s match.State) match.State {
	const fewMoves, mostMoves, mostCells = 8, 120, 8192 // a larger board gets fewer moves, as each costs more
	area := s.Board.Size().Area()
	moves := min(mostMoves, mostCells/area)
	switch full := 3*len(s.Board.Find(match.Tile.IsPiece)) >= 2*area; {
	case game.Info().Unscored || game.TwoSided():
		moves = min(moves, fewMoves)
	case full:
		return s
	}
	dice := match.NewRand(1)
	for ; moves > 0 && ctx.Err() == nil; moves-- {
		m, err := game.RandomMove(s, &dice)
		if err != nil { // a fault shows when the game is played
			break
		}
		next, err := game.Next(s, m)
		if err != nil {
			break
		}
		if !next.Over {
			s = next
		}
	}
	return s
}

// noOutput drops a view's sounds, speech and faults. A look that fails is reported when the game is played.
type noOutput struct{}

func (noOutput) Sound([]service.Tone) {}
func (noOutput) Say(string, bool)     {}
func (noOutput) Fail(error)           {}

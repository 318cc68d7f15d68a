package service

import (
	"context"

	"github.com/puzzles/puzzles/match"
)

// A Mover chooses moves. It is called off the renderer's goroutine, and a call may
// begin before a cancelled one has returned.
//
// In a real-time game it gives the next step at a human pace, which is [match.Tick] if it would wait.
type Mover interface {
	Move(ctx context.Context, game *match.Game, s match.State) (Advice, error)
}

// A Coach helps a lone player, and its moves are those of autoplay. All but
// Forecasts is called as a [Mover] is.
type Coach interface {
	Mover
	// Hint gives advice at once, and again if longer thought proves more.
	Hint(ctx context.Context, game *match.Game, s match.State, give func(Advice)) error
	// Forecasts reports, without thinking, whether a game has forecasts.
	Forecasts(game *match.Game) bool
	// Forecast returns the chance, with best play, of making one more move, two,
	// and so on. It returns nil if it has nothing to say of s.
	Forecast(ctx context.Context, game *match.Game, s match.State) []float64
}

// An OpponentFinder is a [Coach] that also has bots for the second side of a game for two.
// Without one, or a [Rival] that names a bot, two people play.
type OpponentFinder interface {
	// Opponent returns the bot that is named as in [match.Terms].Versus.
	Opponent(game *match.Game, versus string) (*Opponent, error)
}

// Advice is a legal move, and what is proved about the position before it.
type Advice struct {
	Move     match.Move
	WinsIn   int    // the moves of a certain win that begins with this one, or 0
	Hopeless bool   // no moves win
	Guess    bool   // a proof was sought, and none has been found
	Why      string // the game's own reason for the move, or ""
}

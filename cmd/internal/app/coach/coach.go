// Package coach puts the bots at a player's service: hints, autoplay, forecasts and
// opponents. It uses no files and no command line, so that it also runs in a browser.
package coach

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
	"github.com/puzzles/puzzles/render"
)

const (
	// hintTime leaves room to draw a hint within 200 ms of its key.
	hintTime = 130 * time.Millisecond
	// These efforts about fill that time. A search that is planned for far more is cut
	// short before it has compared its moves.
	hintEffort, expectimaxEffort = 10, 100
	// guessTime is the longest wait for the last word of a hint in a game with secrets, which is safe only once it has survived many deals.
	guessTime = 3 * time.Second
	// ponderTime is the longest search for a proof.
	ponderTime = 15 * time.Second
	// forecastTime is long past the moment when a player would still look.
	forecastTime = 5 * time.Second
	// crowded is the most empty cells on a board that gets a forecast.
	crowded = 4
)

// newSeed is the source of all chance in this package. Tests replace it.
var newSeed = rand.Uint64

// A Coach is the [render.Coach] of the strongest bots. The zero Coach is ready, and
// loads nothing until it is asked to think.
type Coach struct {
	mu   sync.Mutex
	game *match.Game
	// The bots are kept for as long as the game is, so that a solution is found once.
	careful, brisk *bot.Bot
	unsolvedAt     int // one more than the moves of a position that was pondered in vain, or 0
}

func strongest(game *match.Game) bot.Kind {
	kinds := bot.Kinds(game)
	return kinds[len(kinds)-1]
}

func hasSecrets(game *match.Game) bool { return len(game.Info().Secret) > 0 }

// longestThought returns the usual time, or in a game with secrets that which its deals need.
func longestThought(game *match.Game, usual time.Duration) time.Duration {
	if hasSecrets(game) {
		return guessTime
	}
	return usual
}

// take readies the bots of a game. The caller holds the lock.
func (c *Coach) take(game *match.Game) error {
	if game == c.game {
		return nil
	}
	thorough, usual := bot.Options{Effort: hintEffort}, bot.Options{}
	switch strongest(game) {
	case bot.Expectimax:
		thorough.Effort = expectimaxEffort
	case bot.Solver: // solving is left to the careful one
		usual.Kind = bot.Search
	}
	careful, err := bot.New(game, thorough, 0)
	if err != nil {
		return err
	}
	brisk, err := bot.New(game, usual, newSeed())
	if err != nil {
		return err
	}
	c.game, c.careful, c.brisk, c.unsolvedAt = game, careful, brisk, 0
	return nil
}

// advise thinks carefully, for no longer than some time.
func (c *Coach) advise(ctx context.Context, game *match.Game, s match.State, limit time.Duration) (render.Advice, error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.take(game); err != nil {
		return render.Advice{}, err
	}
	choice, err := c.careful.Choose(ctx, s)
	return render.Advice{
		Move: choice.Move, WinsIn: choice.WinsIn, Hopeless: choice.Hopeless, Why: choice.Why,
		Guess: choice.Guess || c.careful.Kind() == bot.Solver && choice.WinsIn == 0 && !choice.Hopeless && !choice.Advised && !s.Won,
	}, err
}

// Glance returns a hint for a program, which would rather have the same move each time
// than a slightly better one. So it thinks as much as usual, with new dice.
func (c *Coach) Glance(ctx context.Context, game *match.Game, s match.State) (match.Move, error) {
	b, err := bot.New(game, bot.Options{}, 0)
	if err != nil {
		return match.Move{}, err
	}
	if b.Kind() == bot.Solver {
		advice, err := c.advise(ctx, game, s, hintTime)
		return advice.Move, err
	}
	ctx, cancel := context.WithTimeout(ctx, longestThought(game, hintTime))
	defer cancel()
	choice, err := b.Choose(ctx, s)
	return choice.Move, err
}

// Hint implements [render.Coach].
func (c *Coach) Hint(ctx context.Context, game *match.Game, s match.State, give func(render.Advice)) error {
	advice, err := c.advise(ctx, game, s, hintTime)
	if err != nil {
		return err
	}
	if give(advice); !advice.Guess || strongest(game) == bot.Random {
		return nil
	}
	// With secrets, even a guess is the better for more deals.
	advice, err = c.advise(ctx, game, s, longestThought(game, ponderTime))
	if err == nil && ctx.Err() == nil && (!advice.Guess || hasSecrets(game)) {
		give(advice)
	}
	return err
}

// Move implements [render.Mover]. Where a proof is sought in vain, the later moves do without.
func (c *Coach) Move(ctx context.Context, game *match.Game, s match.State) (render.Advice, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.take(game); err != nil {
		return render.Advice{}, err
	}
	chooser, thinking := c.brisk, ctx
	if c.careful.Kind() == bot.Solver && !s.Won && (c.unsolvedAt == 0 || s.Moves < c.unsolvedAt) {
		var cancel context.CancelFunc
		thinking, cancel = context.WithTimeout(ctx, ponderTime)
		defer cancel()
		chooser, c.unsolvedAt = c.careful, 0
	}
	choice, err := chooser.Choose(thinking, s)
	if chooser == c.careful && choice.WinsIn == 0 && !choice.Hopeless && ctx.Err() == nil {
		c.unsolvedAt = s.Moves + 1
	}
	return render.Advice{Move: choice.Move, WinsIn: choice.WinsIn, Hopeless: choice.Hopeless}, err
}

// Forecasts implements [render.Coach].
func (*Coach) Forecasts(game *match.Game) bool {
	_, err := bot.Forecast(context.Background(), game, match.State{Over: true}, 1) // which needs no thought
	return err == nil
}

// Forecast implements [render.Coach].
func (*Coach) Forecast(ctx context.Context, game *match.Game, s match.State) []float64 {
	if len(s.Board.Find(func(t match.Tile) bool { return t == match.Empty })) > crowded {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, forecastTime)
	defer cancel()
	chances, _ := bot.Forecast(ctx, game, s, bot.MaxForecast) // without one, there is nothing to show
	return chances
}

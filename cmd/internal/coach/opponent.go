package coach

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
	"github.com/puzzles/puzzles/render"
)

// MatchTime is how long a match against a bot lasts, unless the player chooses.
const MatchTime = 3 * time.Minute

// Opponent returns the bot of a strength: easy, normal or hard. None means normal.
func Opponent(game *match.Game, strength string) (*render.Opponent, error) {
	pace := usualPace(game)
	switch cmp.Or(strings.ToLower(strength), "normal") {
	case "easy":
		return &render.Opponent{Name: "Easy bot", Pace: pace * 5 / 3, Mover: amateur{blunders: 0.5}}, nil
	case "normal":
		return &render.Opponent{Name: "Bot", Pace: pace, Mover: &shortSighted{}}, nil
	case "hard":
		return &render.Opponent{Name: "Hard bot", Pace: pace / 2, Mover: new(Coach)}, nil
	}
	return nil, fmt.Errorf("a bot is easy, normal or hard, not %q", strength)
}

// usualPace is about how long a person takes over a move. A cell takes longer to
// find than a direction, and a level takes thought.
func usualPace(game *match.Game) time.Duration {
	swipes, puzzle := slices.Contains(game.Info().Gestures, match.Swipe), game.Info().Unscored
	switch {
	case swipes && puzzle:
		return 2400 * time.Millisecond
	case swipes:
		return 600 * time.Millisecond
	case puzzle:
		return 6 * time.Second
	}
	return 3 * time.Second
}

// An amateur takes what gains most at once, but for a share of moves that are random.
type amateur struct{ blunders float64 }

func (a amateur) Move(ctx context.Context, game *match.Game, s match.State) (render.Advice, error) {
	kind := bot.Greedy
	if rand.Float64() < a.blunders {
		kind = bot.Random
	}
	b, err := bot.New(game, bot.Options{Kind: kind}, rand.Uint64())
	if err != nil {
		return render.Advice{}, err
	}
	choice, err := b.Choose(ctx, s)
	return render.Advice{Move: choice.Move}, err
}

// shortSighted is the strongest kind of bot, looking one move ahead. It does solve a level, at its own pace.
type shortSighted struct{ solver Coach }

func (m *shortSighted) Move(ctx context.Context, game *match.Game, s match.State) (render.Advice, error) {
	b, err := bot.New(game, bot.Options{Depth: 1}, rand.Uint64())
	if err != nil {
		return render.Advice{}, err
	}
	if b.Kind() == bot.Solver {
		return m.solver.Move(ctx, game, s)
	}
	choice, err := b.Choose(ctx, s)
	return render.Advice{Move: choice.Move}, err
}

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
		return inTime(game, &render.Opponent{Name: "Easy bot", Pace: pace * 5 / 3, Mover: amateur{bot.Greedy, 0.7}}, 0.1, 0.75), nil
	case "normal":
		return inTime(game, &render.Opponent{Name: "Bot", Pace: pace, Mover: regular(game)}, 0.04, 0.55), nil
	case "hard":
		return inTime(game, &render.Opponent{Name: "Hard bot", Pace: pace / 2, Mover: new(Coach)}, 0, 0), nil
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

// An amateur looks one move ahead, and makes a share of its moves at random.
type amateur struct {
	kind     bot.Kind
	blunders float64
}

func (a amateur) Move(ctx context.Context, game *match.Game, s match.State) (render.Advice, error) {
	if rand.New(rand.NewPCG(newSeed(), 0)).Float64() < a.blunders || len(game.Info().Secret) > 0 && !game.Info().Guesses {
		a.kind = bot.Random
	}
	b, err := bot.New(game, bot.Options{Kind: a.kind, Depth: 1}, newSeed())
	if err != nil {
		return render.Advice{}, err
	}
	choice, err := b.Choose(ctx, s)
	return render.Advice{Move: choice.Move}, err
}

// regular returns a mover of about a practised person's skill.
func regular(game *match.Game) render.Mover {
	if len(game.Info().Secret) > 0 { // a move at random may lose at once
		return amateur{kind: bot.Greedy}
	}
	switch strongest(game) {
	case bot.Solver: // one slip may lose a level, so only its pace holds it back
		return new(Coach)
	case bot.Expectimax: // a greedy bot would jam its board before the match is over
		return amateur{kind: bot.Expectimax}
	default:
		return amateur{bot.Greedy, 0.4}
	}
}

package coach

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/service"
)

const (
	// beat is the pause before a bot's move in a game for two, so that the eye can follow it.
	beat = 400 * time.Millisecond
	// sideTime is the longest that such a bot thinks. Its effort is counted, so this matters only on a slow or busy machine.
	sideTime = 200 * time.Millisecond
	// pageSideTime is that in a browser, where the same effort takes far longer.
	pageSideTime = 2 * time.Second
)

// A Side is a bot of some strength for one side of a game for two.
type Side struct {
	Name    string // for the player
	Versus  string // as [match.Terms] has it
	Options bot.Options
}

// SideOf returns the bot that is named as in --versus: bot, bot:easy, bot:normal or bot:hard.
func SideOf(game *match.Game, versus string) (side Side, err error) {
	switch strings.ToLower(cmp.Or(versus, "bot")) {
	case "bot:easy":
		side = Side{"Easy bot", "bot:easy", bot.Options{Kind: bot.Greedy, Slips: 0.4}}
	case "bot", "bot:", "bot:normal":
		side = Side{"Bot", "bot", bot.Options{Kind: bot.Search, Effort: 0.5, Depth: 2, Slips: 0.05}}
	case "bot:hard":
		side = Side{"Hard bot", "bot:hard", bot.Options{Kind: bot.Search, Effort: 1.5}}
	default:
		return side, fmt.Errorf("a bot is bot:easy, bot or bot:hard, not %q", versus)
	}
	if strongest(game) == bot.Random {
		side.Options.Kind = bot.Random
	}
	return side, nil
}

// Move implements [render.Mover].
func (side Side) Move(ctx context.Context, game *match.Game, s match.State) (render.Advice, error) {
	b, err := bot.New(game, side.Options, newSeed())
	if err != nil {
		return render.Advice{}, err
	}
	limit := sideTime
	if runtime.GOOS == "js" {
		limit = pageSideTime
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	choice, err := b.Choose(ctx, s)
	return render.Advice{Move: choice.Move}, err
}

var _ service.OpponentFinder = (*Coach)(nil)

// Opponent implements [service.OpponentFinder], with the bot of [SideOf].
func (*Coach) Opponent(game *match.Game, versus string) (*render.Opponent, error) {
	side, err := SideOf(game, versus)
	if err != nil {
		return nil, err
	}
	return &render.Opponent{Name: side.Name, Pace: beat, Mover: side}, nil
}

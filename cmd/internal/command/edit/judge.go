package edit

import (
	"context"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/command/sim"
	"github.com/puzzles/puzzles/cmd/internal/system/plural"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

const (
	// strokePause is waited before any work, as the next cell of a stroke would cancel it.
	strokePause = 60 * time.Millisecond
	// The bot plays this many games, each for at most so many moves, and reports after each batch.
	botGames, botMoves, botBatch = 200, 1000, 10
)

// Judge implements [service.Draft].
func (d *Draft) Judge(level int) func(context.Context, func(service.Verdict)) {
	f, ls := d.file, d.levels()
	return func(ctx context.Context, give func(service.Verdict)) {
		select {
		case <-ctx.Done():
			return
		case <-time.After(strokePause):
		}
		game, err := f.gameOf(ls, level)
		if err == nil {
			err = judge(ctx, game, give)
		}
		if err != nil && ctx.Err() == nil {
			give(refusal(err))
		}
	}
}

func refusal(err error) service.Verdict {
	v := service.Verdict{Title: "The script refuses it", Detail: err.Error(), Mood: scene.Defeat}
	if fault, ok := errors.AsType[*match.SourceError](err); ok {
		v.Detail = fmt.Sprintf("%s, at line %d: %s", fault.Message, fault.Line, strings.TrimSpace(fault.Source))
		if own, ok := strings.CutPrefix(fault.Message, "fail: "); ok { // whose line would only repeat it
			v.Detail = own
		}
	}
	if errors.Is(err, match.ErrTimeout) {
		v.Title, v.Mood = "No verdict", scene.Plain
	}
	return v
}

// judge asks the solver, or else has a bot play.
func judge(ctx context.Context, game *match.Game, give func(service.Verdict)) error {
	start, err := game.Start(1)
	if err != nil {
		return err
	}
	if info := game.Info(); game.TwoSided() || info.Tick != 0 || len(info.Secret) > 0 || start.Rand != match.NewRand(1) {
		return rate(ctx, game, give)
	}
	if start.Won {
		give(service.Verdict{Title: "Won before a move", Detail: "The level is over as it opens.", Mood: scene.Defeat})
		return nil
	}
	solutions := new(bot.Solutions)
	switch win, err := solutions.Solve(ctx, game, start, 1); {
	case err == nil && triesAll(game) && !countsMoves.MatchString(game.Info().Script):
		give(service.Verdict{Title: "Shortest win: " + plural.Count(len(win), "move"), Detail: "The solver has proved that none is shorter.", Mood: scene.Triumph})
	case err == nil:
		give(someWin(len(win)))
	case errors.Is(err, bot.ErrUnwinnable) && triesAll(game):
		give(service.Verdict{Title: "Cannot be won", Detail: "The solver has tried every way.", Mood: scene.Defeat})
	case errors.Is(err, bot.ErrChance):
		return rate(ctx, game, give)
	case errors.Is(err, bot.ErrGaveUp), errors.Is(err, bot.ErrUnwinnable):
		give(service.Verdict{Title: "Thinking...", Detail: "There are too many ways to try all. Looking for any win."})
		return findAnyWin(ctx, game, start, solutions, give)
	default:
		return err
	}
	return nil
}

// triesAll reports whether the solver tries every move of a game; see [bot.Solve].
func triesAll(game *match.Game) bool {
	return game.Info().Mark == "" && !slices.Contains(game.Info().Gestures, match.Path)
}

// countsMoves matches a script that may read g.moves, for which the solver may settle for a longer win.
var countsMoves = regexp.MustCompile(`\.\s*moves\b|getattr`)

func someWin(length int) service.Verdict {
	return service.Verdict{Title: "Can be won in " + plural.Count(length, "move"), Detail: "A quicker win may exist.", Mood: scene.Triumph}
}

func findAnyWin(ctx context.Context, game *match.Game, start match.State, solutions *bot.Solutions, give func(service.Verdict)) error {
	solver, err := bot.New(game, bot.Options{Kind: bot.Solver, Solutions: solutions}, 1)
	if err != nil || ctx.Err() != nil {
		return err
	}
	switch choice, err := solver.Choose(ctx, start); {
	case err != nil && !errors.Is(err, match.ErrIllegal):
		return err
	case choice.WinsIn > 0:
		give(someWin(choice.WinsIn))
	default:
		give(service.Verdict{Title: "No win found", Detail: "The solver gave up, so there may still be one."})
	}
	return nil
}

// rate gives a bot's win rate, ever more exactly. The seeds are the same for each map, so that rates compare well.
func rate(ctx context.Context, game *match.Game, give func(service.Verdict)) error {
	kind := bot.Greedy
	if !slices.Contains(bot.Kinds(game), kind) {
		kind = bot.Random
	}
	player, err := bot.New(game, bot.Options{Kind: kind}, 1)
	if err != nil {
		return err
	}
	for games, wins := 1, 0; games <= botGames; games++ {
		result, err := player.Play(ctx, uint64(games), botMoves)
		if err != nil {
			return err
		}
		if result.Won {
			wins++
		}
		if games%botBatch == 0 {
			mood := scene.Plain
			if wins > 0 {
				mood = scene.Triumph
			}
			likely := sim.Wilson(float64(wins)/float64(games), float64(games))
			give(service.Verdict{
				Title: fmt.Sprintf("The bot wins %.0f%%", 100*float64(wins)/float64(games)), Mood: mood,
				Detail: fmt.Sprintf("The %s bot won %d of %d games. Its true rate is likely %.0f to %.0f%%.", kind, wins, games, math.Floor(100*likely[0]), math.Ceil(100*likely[1])),
			})
		}
	}
	return nil
}

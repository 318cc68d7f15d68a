package tune

import (
	"context"
	"fmt"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
)

// A player plays the games of one level, and counts what they cost.
type player struct {
	*run
	index    int                 // of the level in the plan
	variants map[int]*match.Game // by value; the solver knows a game by its address
	played   int                 // games in all
	games    int                 // on the budget
	took     atomic.Int64        // nanoseconds on the budget
}

// A fault is a script's failure in one game.
type fault struct{ error }

// play returns the results of n games with the var at a value. Their seeds count up from the plan's plus first.
func (p *player) play(ctx context.Context, value, first, n int) ([]bot.Result, error) {
	game := p.variants[value]
	if game == nil {
		game = p.Levels[p.index].WithVar(p.Var, strconv.Itoa(value))
		p.variants[value] = game
	}
	results, faults := make([]bot.Result, n), make([]error, n)
	var workers sync.WaitGroup
	var claimed atomic.Int64
	for range min(n, p.Jobs) {
		workers.Go(func() {
			b, err := bot.New(game, p.Bot, 0)
			for i := int(claimed.Add(1) - 1); i < n; i = int(claimed.Add(1) - 1) {
				if err == nil {
					results[i], err = p.playOne(ctx, b, p.Seed+uint64(first+i))
				}
				faults[i] = err
			}
		})
	}
	workers.Wait()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	for i, err := range faults {
		if err != nil {
			return nil, fault{fmt.Errorf("%w\nThat was after move %d of --seed %d%s, with %s starting at %d",
				err, results[i].Moves, p.Seed+uint64(first+i), atLevel(game), p.Var, value)}
		}
	}
	p.played, p.games = p.played+n, p.games+n
	p.advance(p.index, p.spent())
	return results, nil
}

func (p *player) playOne(ctx context.Context, b *bot.Bot, seed uint64) (bot.Result, error) {
	p.jobs <- struct{}{}
	defer func(began time.Time) {
		p.took.Add(int64(time.Since(began)))
		<-p.jobs
	}(time.Now())
	return b.Play(ctx, seed, p.MaxMoves)
}

// leastGames are played at a level however long they take, since fewer would say nothing.
const leastGames = 60

// spent returns the share of the level's games or of its time that is used, whichever is more.
func (p *player) spent() float64 {
	share := float64(p.games) / float64(p.Games)
	if p.Budget > 0 {
		share = max(share, min(float64(p.took.Load())/float64(p.Budget), float64(p.games)/leastGames))
	}
	return share
}

func (p *player) renewBudget() {
	p.games = 0
	p.took.Store(0)
}

// batch returns how many games to play before looking again. It does not depend on the jobs, so neither does a result.
func (p *player) batch() int { return max(4, p.games/48*2) }

package bot

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/mods"
)

var (
	mostMoves = flag.Int("moves", 300, "where BenchmarkDefaultAgainstGreedy stops a game")
	firstSeed = flag.Uint64("seed", 1, "the seed of its first game")
)

// A sample is a figure from each of some games.
type sample []float64

func (s sample) mean() (mean float64) {
	for _, x := range s {
		mean += x / float64(len(s))
	}
	return mean
}

// margin is half the width of the mean's 95% interval, by Student's t.
func (s sample) margin() float64 {
	mean, squares, free := s.mean(), 0.0, float64(len(s)-1)
	for _, x := range s {
		squares += (x - mean) * (x - mean)
	}
	t := 1.96 + 2.37/free + 2.82/(free*free) + 2.56/(free*free*free) // within 1% from four games on
	return t * math.Sqrt(squares/free/float64(len(s)))
}

// A tally is how one kind of bot did in some games.
type tally struct {
	kind         Kind
	wins, scores sample
	moves        int
	took         time.Duration
	bots         map[*match.Game]*Bot
}

// play adds a game. One for two is played against greedy.
func (t *tally) play(tb testing.TB, game *match.Game, seed uint64, maxMoves int) {
	if t.bots[game] == nil {
		t.bots[game] = must(New(game, Options{Kind: t.kind}, 0))
	}
	var r Result
	began := time.Now()
	switch {
	case game.TwoSided():
		r = must(t.bots[game].PlayAgainst(tb.Context(), must(New(game, Options{Kind: Greedy}, 0)), seed, maxMoves))
	case inRealTime(game):
		r = playByTheClock(tb, t.bots[game], seed)
	default:
		r = must(t.bots[game].Play(tb.Context(), seed, maxMoves))
	}
	won := 0.0
	if r.Won {
		won = 100
	}
	t.wins, t.scores = append(t.wins, won), append(t.scores, float64(r.Score))
	t.moves, t.took = t.moves+r.Moves, t.took+time.Since(began)
}

// playByTheClock plays two minutes of a real-time game. A limit on moves would not be fair
// there: a bot that lets pieces fall where they will gets more of them for its moves.
func playByTheClock(tb testing.TB, b *Bot, seed uint64) Result {
	b.seed(seed)
	s := must(b.game.Start(seed))
	for left := 2 * time.Minute; left > 0 && !s.Over; {
		move := must(b.Choose(tb.Context(), s)).Move
		if move.Gesture == match.Tick {
			left -= b.game.TickInterval(s)
		}
		s = must(b.game.Next(s, move))
	}
	return Result{Score: s.Score, Moves: s.Moves, Won: s.Won, Over: s.Over}
}

// A contest has the default bot and greedy play the same seeds, on a game's first levels in turn.
type contest struct {
	levels        []*match.Game
	usual, greedy tally
}

func newContest(line string) *contest {
	const mostLevels = 5
	game := newGame(line)
	c := &contest{levels: []*match.Game{game}, usual: tally{bots: map[*match.Game]*Bot{}}, greedy: tally{kind: Greedy, bots: map[*match.Game]*Bot{}}}
	for level := 2; level <= min(game.Info().Levels, mostLevels); level++ {
		c.levels = append(c.levels, must(game.AtLevel(level)))
	}
	return c
}

// playNext plays the next seed.
func (c *contest) playNext(tb testing.TB, maxMoves int) {
	i := len(c.usual.wins)
	for _, t := range []*tally{&c.usual, &c.greedy} {
		t.play(tb, c.levels[i%len(c.levels)], *firstSeed+uint64(i), maxMoves)
	}
}

// lead returns by how much one sample is above another, game by game.
func lead(s, other sample) sample {
	lead := make(sample, len(s))
	for i := range s {
		lead[i] = s[i] - other[i]
	}
	return lead
}

func compare(s, other sample) string {
	return fmt.Sprintf("%.0f : %.0f (%+.0f ± %.0f)", s.mean(), other.mean(), lead(s, other).mean(), lead(s, other).margin())
}

// BenchmarkDefaultAgainstGreedy prints a row for each bundled game, on its first five levels: the share
// won and the mean score of both bots, and the default's lead with its 95% interval. Give the number
// of games, as in -benchtime 20x.
func BenchmarkDefaultAgainstGreedy(b *testing.B) {
	for _, name := range append([]string{"2048", "jewels", "jewels specials=true"}, mods.Names()...) {
		b.Run(name, func(b *testing.B) {
			c := newContest(name)
			for b.Loop() {
				c.playNext(b, *mostMoves)
			}
			b.Logf("| %s | %d | won %s | score %s |", name, b.N, compare(c.usual.wins, c.greedy.wins), compare(c.usual.scores, c.greedy.scores))
			for _, t := range []tally{c.usual, c.greedy} {
				b.ReportMetric(t.took.Seconds()*1000/float64(t.moves), string(cmp.Or(t.kind, "default"))+"-ms/move")
			}
		})
	}
}

func TestTheDefaultBotWinsMoreThanGreedy(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games for seconds")
	}
	for name, games := range map[string]int{"pop": 16, "jelly": 25} {
		c := newContest(name)
		for range games {
			c.playNext(t, 100)
		}
		if lead(c.usual.wins, c.greedy.wins).mean() <= 0 {
			t.Errorf("%s: won %s, score %s", name, compare(c.usual.wins, c.greedy.wins), compare(c.usual.scores, c.greedy.scores))
		}
	}
}

// The left cell leads to more points, but loses a game whose end is past the beam's sight.
func TestSearchKeepsAWinThatGreedyWouldReach(t *testing.T) {
	game := twoTaps(`g[0, 0] = g[0, 0].value + (2 if p.x else 1)
    g.score += 2 * p.x
    if not p.x: g[1, 0] = 1
    elif g[1, 0]: g[1, 0] = None; g.score += 10
    if g.moves == 30: g.win() if g[0, 0].value == 60 else g.lose()`)
	for _, kind := range []Kind{Greedy, Search} {
		if r := must(must(New(game, Options{Kind: kind}, 0)).Play(t.Context(), 1, 30)); !r.Won {
			t.Errorf("%s played to %+v", kind, r)
		}
	}
	if r := must(must(New(game, Options{Kind: Search, Depth: 4}, 0)).Play(t.Context(), 1, 30)); r.Won || r.Score <= 60 {
		t.Errorf("four moves of sight came to %+v, so the game sets no trap", r)
	}
}

func TestTheDefaultBotOutscoresGreedyByTheClock(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games for seconds")
	}
	c := newContest("twins")
	if c.playNext(t, 0); c.usual.scores[0] <= c.greedy.scores[0] {
		t.Errorf("it scores %g, and greedy %g", c.usual.scores[0], c.greedy.scores[0])
	}
}

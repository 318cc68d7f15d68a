package bot

import (
	"fmt"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
)

// oftenStuck returns games of four cells that are soon left without a move.
func oftenStuck() map[string]*match.Game {
	const tap = "def on_tap(g, p):\n  g.need(not g[p])\n  g[p] = g.pick([1, 2])\n  g.score += p.x\n"
	games := map[string]*match.Game{}
	for name, source := range map[string]string{
		"ends":     ")\n" + tap,
		"rescued":  ")\n" + tap + "def on_stuck(g):\n  g.clear(g.cells(g.pick([1, 2])))\n  g.score += 3",
		"wins":     ")\n" + tap + "def on_stuck(g):\n  if len(g.cells(1)) == 2: g.win()",
		"fails":    ")\n" + tap + "def on_stuck(g):\n  g.score = 1 // 0",
		"marks":    ", mark='Flag')\n" + tap + "def on_mark(g, p):\n  g.floor[p] = None if g.floor[p] else 'flag'",
		"by luck":  ")\n" + tap + "  g.need(g.pick(range(3)))",
		"bad move": ")\n" + tap + "  g.score += 1 // (3 - len(g.cells(1)))",
	} {
		games[name] = must(match.NewGame(must(script.Load("t.star", "game('T', size=2"+source, nil)), nil))
	}
	return games
}

// eachSimpleGame runs a test on the games for one that have neither secrets nor a clock.
func eachSimpleGame(t *testing.T, test func(t *testing.T, game *match.Game, seed uint64)) {
	for name, game := range oftenStuck() {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(20) {
				test(t, game, seed)
			}
		})
	}
	if testing.Short() {
		return
	}
	for _, name := range mods.Names() {
		if game := newGame(name); !game.TwoSided() && !hasSecrets(game) && !inRealTime(game) {
			t.Run(name, func(t *testing.T) { test(t, game, 1) })
		}
	}
}

func TestPlayingUnsettledGivesTheSameGame(t *testing.T) {
	eachSimpleGame(t, func(t *testing.T, game *match.Game, seed uint64) {
		for kind, moves := range map[Kind]int{Random: 40, Greedy: 4 + int(seed)} {
			quick, plain, s := must(New(game, Options{Kind: kind}, seed)), must(New(game, Options{Kind: kind}, seed)), must(game.Start(seed))
			got, gotErr := quick.playUnsettled(t.Context(), s, moves)
			want, wantErr := plain.playByChoices(t.Context(), plain, s, moves)
			if !got.Equal(want) || fmt.Sprint(gotErr) != fmt.Sprint(wantErr) {
				t.Errorf("%s, seed %d: got %+v, %v\nwant %+v, %v", kind, seed, got, gotErr, want, wantErr)
			}
		}
	})
}

func TestGreedyAgreesWithSettlingEveryTrial(t *testing.T) {
	eachSimpleGame(t, func(t *testing.T, game *match.Game, seed uint64) {
		dice, clock := match.NewRand(seed), newClock(t.Context())
		for s := must(game.Start(seed)); !s.Over && s.Moves < 6; {
			model, same := plainModel{game, s.Won}, dice
			got, gotErr := model.greediest(s, &dice, clock)
			want, wantErr := choose(settlingModel{model}, s, plan{depth: 1}, &same, clock)
			if !got.Equal(want) || fmt.Sprint(gotErr) != fmt.Sprint(wantErr) {
				t.Fatalf("seed %d, move %d: got %v, %v, want %v, %v", seed, s.Moves, got, gotErr, want, wantErr)
			}
			var err error
			if s, err = game.Next(s, got); err != nil || gotErr != nil {
				return
			}
		}
	})
}

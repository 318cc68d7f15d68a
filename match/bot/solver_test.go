package bot

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/puzzles/puzzles/match"
)

// countedRules count the moves that they are given.
type countedRules struct {
	match.Rules
	played *atomic.Int64
}

func (r countedRules) Play(t *match.Turn, m match.Move) error {
	r.played.Add(1)
	return r.Rules.Play(t, m)
}

func TestBotsThatShareSolutionsSolveOnce(t *testing.T) {
	var played atomic.Int64
	game := must(must(match.NewGame(countedRules{newGame("crates").Rules(), &played}, nil)).AtLevel(2))
	s := must(game.Start(1))
	must(Solve(t.Context(), game, s, 1))
	once := played.Swap(0)

	var shared Solutions
	var bots sync.WaitGroup
	for range 4 {
		bots.Go(func() {
			if c := must(must(New(game, Options{Kind: Solver, Solutions: &shared}, 0)).Choose(t.Context(), s)); c.WinsIn != 19 {
				t.Errorf("chose %+v", c)
			}
		})
	}
	bots.Wait()
	if win := must(shared.Solve(t.Context(), game, s, 1)); len(win) != 19 || played.Load() >= 2*once {
		t.Errorf("found a win in %d with %d moves played, where one search plays %d", len(win), played.Load(), once)
	}
}

func TestASearchThatWasStoppedIsNotKept(t *testing.T) {
	game := newGame("crates")
	s := must(game.Start(1))
	var shared Solutions
	if _, err := shared.Solve(&expiring{context.Background(), 5}, game, s, 1); !errors.Is(err, ErrGaveUp) {
		t.Fatal(err)
	}
	if win, err := shared.Solve(t.Context(), game, s, 1); len(win) != 13 {
		t.Errorf("got %v, %v", win, err)
	}
}

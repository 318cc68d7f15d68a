package bot

import (
	"context"
	"errors"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

// twoTaps returns a game of two cells, whose on_tap is body.
func twoTaps(body string) *match.Game {
	return must(match.NewGame(must(script.Load("t.star", "game('T', size=(2, 1))\ndef on_tap(g, p):\n    "+body, nil)), nil))
}

func TestTheSolverMindsAllThatAHookReads(t *testing.T) {
	for _, c := range []struct {
		body   string
		length int
		err    error
	}{
		{"if g.moves == 3: g.win()", 3, nil},
		{"if g.score == 3: g.win()\n    g.score += p.x", 4, nil},
		{"if g.floor[p] == 2: g.win()\n    g.floor[p] = g.floor[p].value + 1", 3, nil},
		// Counting up wins in five moves, and waiting in three.
		{"g[p] = g[p].value + 1 if p.x else None\n    if g[p] == 5 or g.moves == 3 and not g[1, 0]: g.win()", 3, nil},
		{"if g.moves == 9: g.lose()", 0, ErrUnwinnable},
		{"if g.moves < 0: g.win()", 0, ErrGaveUp},
		{"pass", 0, ErrUnwinnable},
		{"if p.x: g.need(g.pick(range(1000)) == 7); g.win()", 0, ErrChance},
	} {
		game := twoTaps(c.body)
		if win, err := Solve(t.Context(), game, must(game.Start(1)), 0.002); len(win) != c.length || !errors.Is(err, c.err) {
			t.Errorf("%s\ngives %v, %v", c.body, win, err)
		}
	}
}

func TestASolutionIsRememberedWithItsNumberOfMoves(t *testing.T) {
	game := twoTaps("if g.moves == 3: g.win()")
	b, s := must(New(game, Options{Kind: Solver}, 0)), must(game.Start(1))
	for left := 3; left > 0; left-- {
		c := must(b.Choose(t.Context(), s))
		if c.WinsIn != left || c.Hopeless {
			t.Fatalf("after %d moves it chose %+v", s.Moves, c)
		}
		s = must(game.Next(s, c.Move))
	}
}

// expiring is a context that ends after it has been asked so many times.
type expiring struct {
	context.Context
	left int
}

func (c *expiring) Err() error {
	if c.left--; c.left < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestAMoveIsLegalWhereChanceDecidesThat(t *testing.T) {
	game := twoTaps("g.need(g.pick(range(3)) != p.x)\n    g.score += 1")
	for _, kind := range Kinds(game) {
		for seed := range 40 {
			s := must(game.Start(uint64(seed)))
			c, err := must(New(game, Options{Kind: kind}, uint64(seed))).Choose(&expiring{t.Context(), seed / 2}, s)
			if err == nil {
				_, err = game.Next(s, c.Move)
			}
			if err != nil {
				t.Fatalf("%s, seed %d: %v", kind, seed, err)
			}
		}
		if r := must(must(New(game, Options{Kind: kind, Effort: 0.1}, 0)).Play(t.Context(), 1, 30)); r.Over || r.Moves != 30 {
			t.Errorf("%s played to %+v", kind, r)
		}
	}
}

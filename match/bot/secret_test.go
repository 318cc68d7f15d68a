package bot

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

const shells = `
game("Shells", size=(6, 1), vars={"pea": -1}, secret=["pea"])
def setup(g): g.v.pea = g.pick(range(6))
def on_tap(g, p): g.win() if p.x == g.v.pea else g.lose()
`

const shellsGuess = `
def on_guess(g):
    if g.v.pea != -1: fail("it saw the secret")
    g.v.pea = g.pick(range(12))
    g.need(g.v.pea < 6)
`

func scripted(source string) *match.Game {
	return must(match.NewGame(must(script.Load("t.star", source, nil)), nil))
}

func TestABotsChoiceDoesNotDependOnTheSecret(t *testing.T) {
	for source, kinds := range map[string]int{shells: 1, shells + shellsGuess: 4} {
		game := scripted(source)
		if len(Kinds(game)) != kinds {
			t.Errorf("the bots are %v, want %d", Kinds(game), kinds)
		}
		for _, kind := range Kinds(game) {
			chosen := map[string]bool{}
			for pea := range 6 {
				s := must(game.Start(1))
				s.Vars = map[string]string{"pea": fmt.Sprint(pea)}
				c := must(must(New(game, Options{Kind: kind}, 1)).Choose(t.Context(), s))
				if chosen[c.Move.String()] = true; !c.Guess || c.WinsIn > 0 {
					t.Errorf("%s is sure of %+v", kind, c)
				}
			}
			if len(chosen) > 1 {
				t.Errorf("%s follows the pea: %v", kind, chosen)
			}
		}
		if _, err := Solve(t.Context(), game, must(game.Start(1)), 1); !errors.Is(err, ErrSecret) {
			t.Errorf("solving gives %v", err)
		}
	}
	if _, err := New(scripted(shells), Options{Kind: Greedy}, 1); err == nil || !strings.Contains(err.Error(), "on_guess") {
		t.Errorf("greedy without on_guess gives %v", err)
	}
}

func TestBotsCannotSeeMines(t *testing.T) {
	game := newGame("mines size=6 mines=18")
	for _, kind := range Kinds(game) {
		s := must(game.Next(must(game.Start(3)), must(match.ParseMove("tap 2,2"))))
		other := must(game.Guess(s, new(match.NewRand(1))))
		if maps.Equal(s.Vars, other.Vars) {
			t.Fatal("the mines have not moved")
		}
		o := Options{Kind: kind, Effort: 0.05}
		got, want := must(must(New(game, o, 1)).Choose(t.Context(), s)), must(must(New(game, o, 1)).Choose(t.Context(), other))
		if !got.Move.Equal(want.Move) {
			t.Errorf("%s plays %v, but %v where the mines lie elsewhere", kind, got.Move, want.Move)
		}
	}
	wins := 0
	for seed := range uint64(10) {
		if must(must(New(game, Options{Kind: Greedy}, 0)).Play(t.Context(), seed, 100)).Won {
			wins++
		}
	}
	if wins > 3 {
		t.Errorf("greedy won %d of 10 games on a board that is half mines", wins)
	}
}

// safeCells returns the turf that hides no mine however the mines are laid, by trying every way.
func safeCells(board match.Board, mines int) []grid.Point {
	turf := board.Find(func(t match.Tile) bool { return t.String() == "turf" })
	safe := slices.Clone(turf)
	var lay func(from int, laid []grid.Point)
	lay = func(from int, laid []grid.Point) {
		if len(laid) < mines {
			for i := from; i < len(turf); i++ {
				lay(i+1, append(laid, turf[i]))
			}
			return
		}
		for p, tile := range board.All() {
			near := 0
			for _, q := range laid {
				if max(p.X-q.X, q.X-p.X, p.Y-q.Y, q.Y-p.Y) == 1 {
					near++
				}
			}
			if tile.String() != "turf" && near != tile.Value {
				return
			}
		}
		safe = slices.DeleteFunc(safe, func(p grid.Point) bool { return slices.Contains(laid, p) })
	}
	lay(0, nil)
	return safe
}

func TestInMinesABotDigsASafeCellOrSaysThatItGuesses(t *testing.T) {
	game := newGame("mines size=5x4 mines=4")
	said := map[bool]int{}
	for seed := range uint64(8) {
		b, s := must(New(game, Options{}, seed)), must(game.Next(must(game.Start(seed)), must(match.ParseMove("tap 0,0"))))
		for !s.Over {
			c, safe := must(b.Choose(t.Context(), s)), safeCells(s.Board, 4)
			if said[c.Guess]++; c.Guess != (len(safe) == 0) || !c.Guess && !slices.Contains(safe, c.Move.At) {
				t.Fatalf("in %q it chose %+v, and %v are safe", match.FormatBoard(s.Board), c, safe)
			}
			s = must(game.Next(s, c.Move))
		}
	}
	if said[true] == 0 || said[false] == 0 {
		t.Errorf("want both guesses and safe cells, got %v", said)
	}
}

// BenchmarkMines reports the share of games won, and the time of a move.
func BenchmarkMines(b *testing.B) {
	game := newGame("mines")
	bot, wins, moves, seed := must(New(game, Options{}, 0)), 0, 0, uint64(0)
	for ; b.Loop(); seed++ {
		r := must(bot.Play(b.Context(), seed, 1000))
		if moves += r.Moves; r.Won {
			wins++
		}
	}
	b.ReportMetric(100*float64(wins)/float64(seed), "%won")
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(moves), "ms/move")
}

package bot

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/match/twenty48"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// newGame returns a game by its name and options, as in "jewels size=8".
func newGame(line string) *match.Game {
	words, options := strings.Fields(line), map[string]string{}
	for _, word := range words[1:] {
		name, value, _ := strings.Cut(word, "=")
		options[name] = value
	}
	rules, native := map[string]match.Rules{"2048": twenty48.Rules{}, "jewels": jewels.Rules{}}[words[0]]
	if !native {
		source, _ := mods.Source(words[0])
		rules = must(script.Load(words[0]+".star", source, nil))
	}
	return must(match.NewGame(rules, options))
}

func position(game *match.Game, rows ...string) match.State {
	return must(game.StartAt(match.State{}, must(match.ParseBoard(rows...))))
}

func TestEveryBotPlaysEveryGameBlindToWhatComes(t *testing.T) {
	scripts := mods.Names()
	if testing.Short() {
		scripts = []string{"crates"}
	}
	for _, line := range append(scripts, "2048", "2048 size=3x5", "jewels", "jewels size=6 specials=true") {
		game := newGame(line)
		for _, kind := range Kinds(game) {
			t.Run(line+"/"+string(kind), func(t *testing.T) {
				o := Options{Kind: kind, Effort: 0.002}
				if kind == Search {
					o.Effort = 0.2
				}
				a, b, s := must(New(game, o, 1)), must(New(game, o, 1)), must(game.Start(5))
				for s.Moves < 2 && !s.Over {
					other := s
					other.Rand = match.NewRand(99)
					got, want := must(a.Choose(t.Context(), s)), must(b.Choose(t.Context(), other))
					if !got.Move.Equal(want.Move) {
						t.Fatalf("it plays %v, but %v where other tiles are to come", got.Move, want.Move)
					}
					s = must(game.Next(s, got.Move))
				}
			})
		}
	}
}

func TestABotWithNoTimeStillMoves(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, line := range []string{"2048", "2048 size=5", "jewels", "crates", "trail"} {
		game := newGame(line)
		s := must(game.Start(1))
		if _, err := game.Next(s, must(must(New(game, Options{}, 1)).Choose(ctx, s)).Move); err != nil {
			t.Errorf("%s: %v", line, err)
		}
	}
}

func TestStrongerKindsScoreMore(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games for seconds")
	}
	for line, kinds := range map[string][]Kind{
		"2048 size=3":            {Random, Search},
		"2048 size=3x4":          {Greedy, Heuristic},
		"jewels size=8 moves=20": {Random, Greedy, Search},
	} {
		game, last := newGame(line), 0
		for _, kind := range kinds {
			b, total := must(New(game, Options{Kind: kind, Effort: 0.3}, 0)), 0
			for seed := range uint64(8) {
				total += must(b.Play(t.Context(), seed, 400)).Score
			}
			if total <= last {
				t.Errorf("%s: %s scores %d, and a weaker bot %d", line, kind, total, last)
			}
			last = total
		}
	}
}

func TestTheBuiltInNetworkWins(t *testing.T) {
	if size := len(builtInFile) + len(builtInEndgameFile); size > 8e6 {
		t.Errorf("the networks have %d bytes", size)
	}
	must(ReadNetwork(strings.NewReader(builtInFile)))
	b := must(New(newGame("2048"), Options{Depth: 2}, 0))
	if r := must(b.Play(t.Context(), 1, 2500)); !r.Won || r.Top < 4096 {
		t.Errorf("the game came to %+v", r)
	}
}

func TestExpectimaxPastThePackedRange(t *testing.T) {
	game := newGame("2048")
	for _, big := range []int{32768, 65536, 1 << 40} {
		// Only the two large tiles can merge.
		s := position(game, fmt.Sprintf("%d %[1]d 4 2", big), "2 4 8 16", "4 8 16 32", "8 16 32 64")
		c := must(must(New(game, Options{}, 0)).Choose(t.Context(), s))
		if next := must(game.Next(s, c.Move)); next.Score != 2*big {
			t.Errorf("%v scores %d with two of %d", c.Move, next.Score, big)
		}
	}
}

// boards2048 have any size up to 5x5, few kinds of tile, and sometimes a wall.
func boards2048(gaps, walls bool) *rapid.Generator[match.Board] {
	return rapid.Custom(func(t *rapid.T) match.Board {
		side := rapid.SampledFrom([]int{4, 4, 4, 1, 2, 3, 5})
		board := grid.New[match.Tile](grid.Size{W: side.Draw(t, "width"), H: side.Draw(t, "height")})
		top := rapid.SampledFrom([]int{6, 10, 15, 17}).Draw(t, "top")
		for p := range board.All() {
			rank := rapid.OneOf(rapid.IntRange(1, top), rapid.IntRange(top-3, top)).Draw(t, "rank")
			board.Set(p, match.Number(1<<rank))
			switch oddity := rapid.IntRange(0, 30).Draw(t, "oddity"); {
			case oddity%5 == 4 && gaps:
				board.Set(p, match.Empty)
			case oddity == 30 && walls:
				board.Set(p, match.Wall)
			}
		}
		return board
	})
}

func TestExpectimaxMovesLegallyOnAnyBoard(t *testing.T) {
	game := newGame("2048")
	b := must(New(game, Options{Effort: 0.1}, 0))
	rapid.Check(t, func(t *rapid.T) {
		s := must(game.StartAt(match.State{}, boards2048(true, true).Draw(t, "board")))
		c, err := b.Choose(t.Context(), s)
		if err == nil {
			_, err = game.Next(s, c.Move)
		}
		if (err != nil) != s.Over {
			t.Fatalf("%v on %q: %v", c.Move, match.FormatBoard(s.Board), err)
		}
	})
}

// lasting is the forecast by the plain rules, with no short cut.
func lasting(game *match.Game, board match.Board, moves int) (best float64) {
	if moves == 0 {
		return 1
	}
	for _, d := range grid.Dirs() {
		after, err := game.Next(match.State{Board: board, NoRefill: true}, match.Move{Dir: d})
		if err != nil {
			continue
		}
		gaps, chance := after.Board.Find(func(t match.Tile) bool { return t == match.Empty }), 0.0
		for _, p := range gaps {
			for value, odds := range map[int]float64{2: 0.9, 4: 0.1} {
				next := after.Board.Clone()
				next.Set(p, match.Number(value))
				chance += odds * lasting(game, next, moves-1) / float64(len(gaps))
			}
		}
		if best = max(best, chance); best > 1-1e-12 {
			break
		}
	}
	return best
}

func TestForecastAgreesWithThePlainRules(t *testing.T) {
	game := newGame("2048")
	rapid.Check(t, func(t *rapid.T) {
		board := boards2048(rapid.Bool().Draw(t, "gaps"), false).Draw(t, "board")
		for k, got := range must(Forecast(t.Context(), game, must(game.StartAt(match.State{}, board)), 3)) {
			if want := lasting(game, board, k+1); math.Abs(got-want) > 1e-9 {
				t.Fatalf("%q lasts %d moves by %g, want %g", match.FormatBoard(board), k+1, got, want)
			}
		}
	})
}

const counter = `
game("Counter", size=(1, 1), levels=["."], vars={"n": 1}, buttons=["add", "double"])
def on_button(g, name):
    g.v.n = g.v.n + %s if name == "add" else 2 * g.v.n
    g.need(g.v.n <= 100)
    if g.v.n == %d:
        g.win()
`

func TestSolve(t *testing.T) {
	for _, c := range []struct {
		step         string
		goal, length int
		effort       float64
		err          error
	}{
		{"1", 100, 8, 1, nil}, // 1100100 in binary: six doublings and two additions
		{"1", 100, 0, 0.00004, ErrGaveUp},
		{"3", 99, 0, 1, ErrUnwinnable}, // no multiple of three is ever reached
		{"g.pick([1, 2])", 100, 0, 1, ErrChance},
	} {
		game := must(match.NewGame(must(script.Load("counter.star", fmt.Sprintf(counter, c.step, c.goal), nil)), nil))
		s := must(game.Start(1))
		moves, err := Solve(t.Context(), game, s, c.effort)
		if len(moves) != c.length || !errors.Is(err, c.err) {
			t.Errorf("%+v: got %v, %v", c, moves, err)
		}
		b := must(New(game, Options{Kind: Solver, Effort: c.effort}, 0))
		if got := must(b.Choose(t.Context(), s)); got.WinsIn != c.length || got.Hopeless != errors.Is(c.err, ErrUnwinnable) {
			t.Errorf("%+v: chose %+v", c, got)
		}
		if r := must(b.Play(t.Context(), 1, 50)); c.err == nil && (!r.Won || r.Moves != c.length) {
			t.Errorf("%+v: played to %+v", c, r)
		}
	}
}

func TestTheStrongestKindFitsTheGame(t *testing.T) {
	for line, want := range map[string]Kind{"2048 size=5": Expectimax, "jewels": Search, "jelly": Search, "crates": Solver, "mosaic": Search} {
		if got := must(New(newGame(line), Options{}, 0)).Kind(); got != want || !slices.Contains(Kinds(newGame(line)), got) {
			t.Errorf("%s is played by %s, want %s", line, got, want)
		}
	}
}

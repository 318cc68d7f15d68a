package mods_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

var voyageSolids = []string{"block", "stone", "moss"}

func isIced(s match.State, p grid.Point) bool {
	cover := s.Layer("cover")
	return cover.Size().Contains(p) && cover.At(p) != match.Empty
}

// fedCells returns the cells that a new gem can get to from the top of a column.
func fedCells(board match.Board, blocked func(grid.Point) bool) map[grid.Point]bool {
	fed, begun := map[grid.Point]bool{}, map[int]bool{}
	for p, tile := range board.All() {
		if above := p.Step(grid.Up); tile != match.Wall {
			fed[p] = !blocked(p) && (!begun[p.X] || fed[above] || fed[above.Step(grid.Left)] || fed[above.Step(grid.Right)])
			begun[p.X] = true
		}
	}
	return fed
}

// checkAtRest fails unless no gem can fall in, no match stands, and no relic waits on a dock.
func checkAtRest(t *testing.T, s match.State) {
	t.Helper()
	fed := fedCells(s.Board, func(p grid.Point) bool { return isIced(s, p) || slices.Contains(voyageSolids, s.Board.At(p).Kind) })
	for p, tile := range s.Board.All() {
		if fed[p] && tile == match.Empty || tile.Kind == "relic" && s.Floor.At(p).Kind == "dock" {
			t.Fatalf("after %d moves, %v holds %v: %s", s.Moves, p, tile, formatBoard(s.Board))
		}
	}
	for _, line := range grid.Runs(s.Board, 3, match.Tile.Matches) {
		if kind := s.Board.At(line.Start).Kind; kind != "relic" && !slices.Contains(voyageSolids, kind) {
			t.Fatalf("after %d moves, a match stands at %v: %s", s.Moves, line.Start, formatBoard(s.Board))
		}
	}
}

// checkSpecials fails unless each special that a phase clears fires once in it, and no other does. It returns how many did.
func checkSpecials(t *testing.T, s match.State, events []match.Event) (count int) {
	t.Helper()
	for phase := range match.Phases(events) {
		var fired, cleared []grid.Point
		for _, e := range phase {
			switch {
			case e.Type == match.Flashed && e.Tile.Kind != "relic":
				fired = append(fired, e.From)
			case e.Type == match.Cleared:
				cleared = slices.DeleteFunc(slices.Clone(e.Cells), func(p grid.Point) bool { return s.Board.At(p).Special == "" })
			}
		}
		if slices.SortFunc(fired, grid.Point.Compare); !slices.Equal(fired, cleared) {
			t.Fatalf("the specials at %v went, and those at %v fired: %s", cleared, fired, formatBoard(s.Board))
		}
		s, count = s.After(phase), count+len(fired)
	}
	return count
}

// checkGoals fails unless the goals for things count what is on the board.
func checkGoals(t *testing.T, s match.State) {
	t.Helper()
	left := map[string]int{}
	tiles := append(s.Board.Values(), s.Floor.Values()...)
	for _, layer := range s.Layers {
		tiles = append(tiles, layer.Values()...)
	}
	for _, tile := range tiles {
		left[strings.NewReplacer("thick", "jelly", "glacier", "ice", "stone", "block").Replace(tile.Kind)]++
	}
	for _, thing := range []string{"jelly", "ice", "block", "relic", "moss"} {
		if _, rest, isGoal := strings.Cut(s.Vars["goals"], `"`+thing+`": `); isGoal && strings.TrimRight(strings.Fields(rest)[0], ",}") != fmt.Sprint(left[thing]) {
			t.Fatalf("the goals are %s with %d of %s left", s.Vars["goals"], left[thing], thing)
		}
	}
}

func TestVoyageComesToRestAfterEveryMove(t *testing.T) {
	seeds, moves, fired := uint64(2), 0, 0
	if testing.Short() {
		seeds = 1
	}
	for _, game := range levelsOf("voyage") {
		if testing.Short() && game.Level()%5 != 0 {
			continue
		}
		t.Run(game.LevelInfo().Name, func(t *testing.T) {
			for seed := range seeds {
				s, dice := must(game.Start(seed)), match.NewRand(seed)
				if checkAtRest(t, s); s.Over || s.Score != 0 {
					t.Fatalf("seed %d opens with no move, or with points", seed)
				}
				for !s.Over {
					next, events, err := game.Play(s, must(game.RandomMove(s, &dice)))
					if err != nil {
						t.Fatal(err)
					}
					checkAtRest(t, next)
					checkGoals(t, next)
					s, moves, fired = next, moves+1, fired+checkSpecials(t, s, events)
				}
			}
		})
	}
	if fired < moves/20 {
		t.Errorf("only %d specials fired in %d moves", fired, moves)
	}
}

func TestVoyageLevelsFitAndFill(t *testing.T) {
	levels, names := levelsOf("voyage"), map[string]bool{}
	for i, game := range levels {
		s, info := must(game.Start(1)), game.LevelInfo()
		if size, goals := s.Board.Size(), strings.Count(s.Vars["goals"], ":"); size.W > 9 || size.H > 9 || goals < 1 || goals > 3 {
			t.Errorf("%s is %v, with %d goals", info.Name, size, goals)
		}
		for p, fed := range fedCells(s.Board, func(grid.Point) bool { return false }) {
			if !fed {
				t.Errorf("%s: no gem can fall to %v", info.Name, p)
			}
		}
		if names[info.Name] = true; i%10 == 0 && info.Intro == "" {
			t.Errorf("%s opens a chapter, and teaches nothing", info.Name)
		}
	}
	if len(names) != 60 {
		t.Errorf("there are %d names of levels, want 60", len(names))
	}
}

// voyageAt returns a position of 9x9 gems with no line and no swap that makes one, and some other tiles from 4,4 rightward.
func voyageAt(game *match.Game, tiles ...string) match.State {
	colors := []string{"red", "blue", "yellow", "green", "purple"}
	s := must(game.Start(1))
	s.Board, s.NoRefill = grid.New[match.Tile](grid.Size{W: 9, H: 9}), true
	for p := range s.Board.Size().Points() {
		s.Board.Set(p, match.Tile{Kind: colors[(p.X+2*p.Y)%len(colors)]})
	}
	for i, text := range tiles {
		s.Board.Set(grid.Pt(4+i, 4), must(match.ParseTile(text)))
	}
	s.Vars["goals"] = `{"orange": 9}`
	return s
}

func TestVoyagePairsAreGranderThanEitherAlone(t *testing.T) {
	// Alone, from 5,4, a flame covers 9 cells, a star 17, a nova 45, and a hyper about 17.
	game := levelsOf("voyage")[0]
	for pair, want := range map[string]int{
		"red:flame blue:flame": 24, "red:star blue:star": 30, "red:flame blue:star": 44, "red:flame blue:nova": 60,
		"red:star blue:nova": 54, "red:nova blue:nova": 64,
		"*:hyper red:flame": 80, "red:star *:hyper": 81, "*:hyper red:nova": 81, "*:hyper *:hyper": 80,
	} {
		s := voyageAt(game, strings.Fields(pair)...)
		_, events, err := game.Play(s, must(match.ParseMove("swap 4,4 5,4")))
		if err != nil {
			t.Fatal(err)
		}
		checkSpecials(t, s, events)
		blast := events[slices.IndexFunc(events, func(e match.Event) bool { return e.Type == match.Flashed })]
		cleared := events[slices.IndexFunc(events, func(e match.Event) bool { return e.Type == match.Cleared })]
		if !blast.Grand || len(cleared.Cells) != want {
			t.Errorf("%s: grand is %v, and %d gems go, want %d", pair, blast.Grand, len(cleared.Cells), want)
		}
	}
}

func TestVoyageSaysWhyASwapIsRefused(t *testing.T) {
	game := levelsOf("voyage")[0]
	for tile, want := range map[string]string{"red": "three alike", "block": "beside a block", "stone": "twice", "moss": "beside moss", ".": "No gem", "red:flame": "Ice"} {
		s := voyageAt(game, tile)
		if want == "Ice" {
			s.Layers = map[string]match.Board{"cover": grid.New[match.Tile](s.Board.Size())}
			s.Layers["cover"].Set(grid.Pt(4, 4), match.Tile{Kind: "ice"})
		}
		var refusal *match.Refusal
		if _, err := game.Next(s, must(match.ParseMove("swap 4,4 5,4"))); !errors.As(err, &refusal) || !strings.Contains(refusal.Why, want) {
			t.Errorf("%s: got %v, want a refusal with %q", tile, err, want)
		}
	}
}

func TestVoyageShufflesADeadBoard(t *testing.T) {
	game := levelsOf("voyage")[0]
	dead := voyageAt(game)
	if moves := must(game.Legal(dead)); len(moves) > 0 {
		t.Fatalf("the board has the moves %v", moves)
	}
	s := must(engine.Settle(game, dead))
	if checkAtRest(t, s); s.Over || len(must(game.Legal(s))) == 0 {
		t.Errorf("there is still no move: %s", formatBoard(s.Board))
	}
}

func TestVoyageMossSpreadsUnlessSomeIsCleared(t *testing.T) {
	game := levelsOf("voyage")[50]
	count := func(s match.State) int { return len(s.Board.Find(match.Tile{Kind: "moss"}.Matches)) }
	seen := map[bool]bool{}
	states, _ := randomGame(game, 1, 12)
	for i, s := range states[1:] {
		grew := count(s) == count(states[i])+1
		if seen[grew] = true; !grew && count(s) >= count(states[i]) && !s.Over {
			t.Errorf("move %d takes the moss from %d to %d", i+1, count(states[i]), count(s))
		}
	}
	if len(seen) < 2 {
		t.Error("want moves that clear moss, and moves that do not")
	}
}

func TestVoyageSpendsSpareMovesOnBlasts(t *testing.T) {
	game := levelsOf("voyage")[0]
	s := voyageAt(game, "*:hyper", "orange")
	s.Vars["goals"], s.Vars["moves_left"] = `{"orange": 1}`, "8"
	end, events, err := game.Play(s, must(match.ParseMove("swap 4,4 5,4")))
	if fired := checkSpecials(t, s, events); err != nil || !end.Won || end.Vars["moves_left"] != "0" || fired < 1+7 {
		t.Errorf("won is %v (%v), with %s moves left after %d blasts", end.Won, err, end.Vars["moves_left"], fired)
	}
}

// Package twenty48 is the rule set of 2048: slide the tiles, and equal ones merge.
package twenty48

import (
	"errors"
	"fmt"
	"math/bits"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/spawn"
)

// Rules are the rules of 2048.
type Rules struct{}

// Info implements [match.Rules].
func (Rules) Info() match.Info {
	return match.Info{
		Name:     "2048",
		Title:    "2048",
		Revision: "1",
		Summary:  "Slide the tiles and merge equal numbers",
		Help: "Each move slides all tiles as far as they go, and a new tile appears. " +
			"Two equal tiles that meet become their sum. Reach the target before the board jams.",
		Gestures: []match.Gesture{match.Swipe},
		Options: []match.Option{
			match.SizeOption(grid.Size{W: 4, H: 4}, 2, 16),
			{Name: "target", Help: "the tile that wins, a power of two from 8", Default: 2048, Check: checkTarget},
		},
		PlaytestMoves: 100_000,
	}
}

func checkTarget(value any) error {
	if n, _ := value.(int); n < 8 || !powerOfTwo(n) {
		return errors.New("must be a power of two from 8")
	}
	return nil
}

func powerOfTwo(n int) bool { return n >= 2 && bits.OnesCount(uint(n)) == 1 }

// Setup implements [match.Rules].
func (Rules) Setup(t *match.Turn) error {
	for range spawn.Opening {
		addTile(t)
	}
	return nil
}

// Play implements [match.Rules].
func (Rules) Play(t *match.Turn, m match.Move) error {
	target, reached := t.Options().Int("target"), false
	moved := t.Slide(m.Dir, match.Sliding{Merge: func(ahead, behind match.Tile) (match.Tile, bool) {
		if ahead != behind {
			return match.Empty, false
		}
		sum := ahead.Value + behind.Value
		reached = reached || sum >= target
		return match.Number(sum), true
	}})
	if len(moved) == 0 {
		return match.ErrIllegal
	}
	addTile(t)
	if reached {
		t.Win()
	}
	return nil
}

func addTile(t *match.Turn) { t.Spawn(match.Number(1<<spawn.Rank(t.Rand())), nil) }

// Report implements [match.Reporter].
func (Rules) Report(t *match.Turn) []match.Stat {
	return []match.Stat{{Label: "Target", Value: t.Options().Text("target")}}
}

// Validate implements [match.Validator].
func (Rules) Validate(b match.Board) error {
	for p, tile := range b.All() {
		if tile.IsPiece() && (tile != match.Number(tile.Value) || !powerOfTwo(tile.Value)) {
			return fmt.Errorf("the tile %v at %v is not a power of two from 2", tile, p)
		}
	}
	return nil
}

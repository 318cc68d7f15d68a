// Package jewels is a match-three rule set: swap neighbouring gems to line up
// three or more, and ride the cascades.
package jewels

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/gem"
)

// Rules are the rules of jewels.
type Rules struct{}

// Info implements [match.Rules].
func (Rules) Info() match.Info {
	return match.Info{
		Name:     "jewels",
		Title:    "Jewels",
		Revision: "1",
		Summary:  "Swap gems to line up three or more",
		Help: "Swap two neighbouring gems to make a line of three or more of a kind. " +
			"Lines burst and the gems above fall in. Long lines and long cascades score the most.",
		Gestures:    []match.Gesture{match.Swap},
		Field:       match.Chequer,
		ScoreDigits: 6,
		Options: []match.Option{
			match.SizeOption(grid.Size{W: 16, H: 9}, 3, gem.MaxSide),
			match.IntOption("kinds", 6, 4, len(gem.Kinds), "kinds of gem"),
			match.ChoiceOption("scoring", "whether later waves of a cascade score more", "combo", "flat"),
			match.ChoiceOption("mode", "whether having no move ends the game or reshuffles", "classic", "zen"),
			{Name: "moves", Help: "end the game after this many moves; 0 for no limit", Default: 0, Check: checkMoves},
			{Name: "specials", Help: "long and crossing lines leave gems that blast others", Default: false},
		},
		Unwinnable: true,
	}
}

func checkMoves(value any) error {
	if n, _ := value.(int); n < 0 {
		return errors.New("must be 0 or more")
	}
	return nil
}

// Setup implements [match.Rules].
func (Rules) Setup(t *match.Turn) error {
	deal(t)
	return nil
}

// Play implements [match.Rules].
func (Rules) Play(t *match.Turn, m match.Move) error {
	if !canSwap(t.At, m.At, m.To) {
		return match.ErrIllegal
	}
	t.Swap(m.At, m.To)
	options := gem.OptionsOf(t.Options())
	cascade(t, options, []grid.Point{m.At, m.To})
	if options.OutOfMoves(t.Moves()) {
		t.End()
	}
	return nil
}

// cascade clears lines and lets gems fall until the board is still.
func cascade(t *match.Turn, options gem.Options, swapped []grid.Point) {
	for wave := 1; ; wave++ {
		matches := t.Matches(gem.LineLength)
		n := clearWave(t, matches, swapped)
		if n == 0 {
			break
		}
		swapped = nil
		t.AddScore(options.Points(n, wave))
		t.Beep(wave - 1)
		if options.Specials {
			for _, m := range matches {
				t.Set(m.At, specialOf(m))
			}
		}
		t.Slide(grid.Down, match.Sliding{})
		if wave <= gem.LastRefill {
			t.Fill(func(grid.Point) match.Tile { return gem.Kinds[t.Rand().IntN(options.Kinds)] })
		}
	}
	fillCalmly(t)
}

// clearWave clears the matches and all that their specials reach, and counts the cells.
func clearWave(t *match.Turn, matches []match.Match, swapped []grid.Point) int {
	fuse, cells := newFuse(t, swapped)
	for _, m := range matches {
		cells = append(cells, m.Cells...)
	}
	slices.SortFunc(cells, grid.Point.Compare) // specials fire in reading order
	return len(t.Clear(cells, fuse.blast))
}

// Report implements [match.Reporter].
func (Rules) Report(t *match.Turn) []match.Stat {
	if limit := t.Options().Int("moves"); limit > 0 {
		return []match.Stat{{Label: "Moves left", Value: strconv.Itoa(limit - t.Moves())}}
	}
	return nil
}

// Validate implements [match.Validator].
func (Rules) Validate(b match.Board) error {
	for p, tile := range b.All() {
		if _, _, isGem := gem.Parse(tile); tile.IsPiece() && !isGem {
			return fmt.Errorf("the tile %v at %v is not a gem: A to G, alone or with :flame, :star or :nova, or *:hyper", tile, p)
		}
	}
	return nil
}

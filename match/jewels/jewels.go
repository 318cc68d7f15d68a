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
)

// Rules are the rules of jewels.
type Rules struct{}

const (
	lineLength = 3
	// lastRefill is the last wave after which random gems drop in. On a large
	// board with few kinds, nothing else would end a cascade.
	lastRefill = 50
)

var gems = []match.Tile{{Kind: "A"}, {Kind: "B"}, {Kind: "C"}, {Kind: "D"}, {Kind: "E"}, {Kind: "F"}, {Kind: "G"}}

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
			match.SizeOption(grid.Size{W: 16, H: 9}, 3, 32),
			match.IntOption("kinds", 6, 4, len(gems), "kinds of gem"),
			match.ChoiceOption("scoring", "whether later waves of a cascade score more", "combo", "flat"),
			match.ChoiceOption("mode", "whether having no move ends the game or reshuffles", "classic", "zen"),
			{Name: "moves", Help: "end the game after this many moves; 0 for no limit", Default: 0, Check: checkMoves},
			{Name: "specials", Help: "long and crossing lines leave gems that blast others", Default: false},
		},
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
	cascade(t, []grid.Point{m.At, m.To})
	if t.Moves() == t.Options().Int("moves") {
		t.End()
	}
	return nil
}

// cascade clears lines and lets gems fall until the board is still.
func cascade(t *match.Turn, swapped []grid.Point) {
	kinds := kindsInPlay(t)
	for wave := 1; ; wave++ {
		matches := t.Matches(lineLength)
		n := clearWave(t, matches, swapped)
		if n == 0 {
			break
		}
		swapped = nil
		points := n * n / 3
		if t.Options().Text("scoring") == "combo" {
			points *= wave
		}
		t.AddScore(points)
		t.Beep(wave - 1)
		if t.Options().Bool("specials") {
			for _, m := range matches {
				t.Set(m.At, specialOf(m))
			}
		}
		t.Slide(grid.Down, match.Sliding{})
		if wave <= lastRefill {
			t.Fill(func(grid.Point) match.Tile { return kinds[t.Rand().IntN(len(kinds))] })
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

func kindsInPlay(t *match.Turn) []match.Tile { return gems[:t.Options().Int("kinds")] }

// Validate implements [match.Validator].
func (Rules) Validate(b match.Board) error {
	for p, tile := range b.All() {
		isGem := slices.ContainsFunc(gems, tile.Matches) && slices.Contains([]string{"", flame, star, nova}, tile.Special)
		if tile.IsPiece() && !isGem && tile != hyper {
			return fmt.Errorf("the tile %v at %v is not a gem: A to G, alone or with :flame, :star or :nova, or *:hyper", tile, p)
		}
	}
	return nil
}

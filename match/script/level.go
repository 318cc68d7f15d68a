package script

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// A square is what one character of a map stands for.
type square struct{ tile, floor match.Tile }

// A level is a map that has been read.
type level struct{ squares grid.Grid[square] }

func (l level) lay(t *match.Turn) {
	t.Resize(l.squares.Size())
	for p, s := range l.squares.All() {
		t.Set(p, s.tile)
		t.SetFloor(p, s.floor)
	}
}

func (r *Rules) setLevels(maps []string, legend *starlark.Dict) error {
	squares, err := readLegend(legend)
	if err != nil {
		return err
	}
	for i, text := range maps {
		l, badRow, err := readLevel(text, squares)
		if err != nil {
			return r.errorAt(r.lineOf(badRow), fmt.Sprintf("level %d: %v", i+1, err),
				`A map has one character a cell and rows of one length: . is empty, # a wall, and legend={"x": tile} gives the rest.`)
		}
		r.levels = append(r.levels, l)
	}
	r.info.Levels = len(r.levels)
	return nil
}

// lineOf finds a map's row in the source. If that is not certain, it gives the line of game().
func (r *Rules) lineOf(row string) int {
	found := r.line
	for i, line := range strings.Split(r.source, "\n") {
		if row != "" && strings.Trim(line, " \t\",'[]()") == row {
			if found != r.line {
				return r.line
			}
			found = i + 1
		}
	}
	return found
}

func readLegend(legend *starlark.Dict) (map[rune]square, error) {
	squares := map[rune]square{'.': {}, '#': {tile: match.Wall}}
	for digit := range 10 {
		squares['0'+rune(digit)] = square{tile: match.Number(digit)}
	}
	for key, value := range legend.Entries() {
		text, _ := starlark.AsString(key)
		char, size := utf8.DecodeRuneInString(text)
		if size == 0 || size != len(text) {
			return nil, fmt.Errorf("game: each key of legend is one character, not %v", key)
		}
		layers, err := itemsOf(value)
		if err != nil || len(layers) != 2 {
			layers = []starlark.Value{value, starlark.None}
		}
		var s square
		if s.tile, err = asTile(layers[0]); err == nil {
			s.floor, err = asTile(layers[1])
		}
		if err != nil {
			return nil, fmt.Errorf("game: legend[%v]: %w", key, err)
		}
		squares[char] = s
	}
	return squares, nil
}

func readLevel(text string, squares map[rune]square) (l level, badRow string, err error) {
	rows := strings.Fields(text)
	if len(rows) == 0 {
		return l, "", errors.New("the map is empty")
	}
	size := grid.Size{W: utf8.RuneCountInString(rows[0]), H: len(rows)}
	if max(size.W, size.H) > match.MaxSide {
		return l, "", fmt.Errorf("a board has at most %d cells a side, not %v", match.MaxSide, size)
	}
	l.squares = grid.New[square](size)
	for y, row := range rows {
		chars := []rune(row)
		if len(chars) != size.W {
			return l, row, fmt.Errorf("row %d has %d cells, but the first has %d", y+1, len(chars), size.W)
		}
		for x, char := range chars {
			s, ok := squares[char]
			if !ok {
				return l, row, fmt.Errorf("row %d has %q, which is not in the legend", y+1, char)
			}
			l.squares.Set(grid.Pt(x, y), s)
		}
	}
	return l, "", nil
}

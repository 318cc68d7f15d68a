package anim

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
)

// addClues gives a board its boxes, and a region for each edge that has clues.
func (v *View) addClues(b *scene.Board) {
	if rest := v.timeline.rest; b.Field != match.Flat || !rest.Won || !rest.Over { // a finished picture shows whole
		b.Boxes = v.boxes
	}
	for _, edge := range grid.Dirs() {
		if clues := v.shown.Clues(edge); len(clues) > 0 {
			b.Regions = append(b.Regions, clueRegion(edge, clues, b.Size))
			b.PictureSide = 0 // the clues leave no room to spare for sharper pictures
		}
	}
}

// clueRegion returns a region whose cells are as deep as a line of text is high.
func clueRegion(edge grid.Dir, clues []match.Clue, board grid.Size) scene.Region {
	const character, space = 0.5, 0.4 // in those cells
	depth := 1.0
	for i, clue := range clues {
		clues[i].Text = words.Printable(clue.Text)
		parts := strings.Fields(clue.Text)
		length := float64(len(parts))
		if edge.Horizontal() {
			length = character*float64(utf8.RuneCountInString(strings.Join(parts, ""))) + space*length
		}
		depth = max(depth, math.Ceil(length))
	}
	r := scene.Region{Pinned: true, Side: edge, Clues: clues, Size: grid.Size{W: board.W, H: int(depth)}}
	if edge.Horizontal() {
		r.Size = grid.Size{W: int(depth), H: board.H}
	}
	r.Scale = min(0.3+0.04*float64(max(board.W, board.H)), 0.75) // large cells need no large text
	return r
}

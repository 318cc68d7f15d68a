package art

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// These are parts of scenes, each as demanding as a game may make it.

var auras = []match.Aura{match.Flame, match.Spark, match.Nova, match.Hyper, match.Glow}

func chequeredSprite() *image.NRGBA {
	sprite := image.NewNRGBA(image.Rect(0, 0, 8, 8))
	for i := range 64 {
		sprite.Set(i%8, i/8, []color.RGBA{gold, rgb(0x803010)}[(i+i/8)%2])
	}
	return sprite
}

func manyButtons(n int) (buttons []render.Button) {
	labels := []string{"Shuffle", "Mode: column", "Undo", "Redo", "Hint", "Auto", "New Game", "Help", "Quit"}
	for i := range n {
		buttons = append(buttons, render.Button{Label: labels[(i+9*n-n)%9], Action: render.Action(fmt.Sprint("button", i))})
	}
	return buttons
}

func manyStats(n int) (stats []render.Stat) {
	for i := range n {
		stats = append(stats, render.Stat{Label: []string{"Score", "Best", "Ходы", "Στόχος"}[i%4], Value: fmt.Sprint(12345 >> i)})
	}
	return stats
}

func longMenu(focus int) *render.Menu {
	m := &render.Menu{Focus: focus}
	for i := range 20 {
		m.Items = append(m.Items, render.MenuItem{
			Title: fmt.Sprint("Puzzle number ", i), Note: fmt.Sprint("Best ", 731*i), Action: render.Action(fmt.Sprint("item", i)),
			Summary: "Swap neighbouring gems to line up three or more, and clear all the jelly before the moves run out.",
		})
	}
	return m
}

func longHelp() *render.Dialog {
	d := &render.Dialog{
		Title: "How to play", Text: []string{strings.Repeat("Slide the tiles, and join equal numbers. ", 10)},
		Keys: []render.KeyHelp{{Keys: "←↑↓→ wasd hjkl", Does: "Move the cursor, or draw"}}, Buttons: manyButtons(1), Reveal: 1,
	}
	for range 13 {
		d.Keys = append(d.Keys, render.KeyHelp{Keys: "Space", Does: "Sound on or off"})
	}
	return d
}

func faultPanel() *render.Panel {
	return &render.Panel{Lines: []string{"moved left", "score is 12"}, Fault: &match.SourceError{
		File: "mygame.star", Line: 12, Source: "    g.need(g.slid(d, merge=join))",
		Message: "game has no .slid field or method", Hint: "Did you mean .slide? The calls are listed in the reference.",
	}}
}

func emptyBoard(w, h int, kind match.Field, stats int) render.Board {
	return render.Board{Size: grid.Size{W: w, H: h}, Field: kind, Stats: manyStats(stats)}
}

package main

import (
	"bufio"
	"fmt"
	"os"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render"
)

func init() { render.Register("lines", lines{}) }

type lines struct{}

func (lines) Run(c *render.Controller) error {
	keys := bufio.NewScanner(os.Stdin)
	keys.Split(bufio.ScanWords)
	for now := time.Now(); !c.Done(); {
		now = now.Add(time.Minute) // time is ours to give, so skip the animation
		draw(c.Scene(now))
		if !keys.Scan() {
			break
		}
		c.Handle(render.Key(keys.Text()), now)
	}
	return keys.Err()
}

func draw(scene render.Scene) {
	board := scene.Boards[0]
	labels := grid.New[string](board.Size)
	for _, sprite := range board.Sprites {
		labels.Set(sprite.At.Cell(), sprite.Look.Label)
	}
	fmt.Println(scene.Title)
	for p, label := range labels.All() {
		if fmt.Printf("%5s", label); p.X == board.Size.W-1 {
			fmt.Println()
		}
	}
}

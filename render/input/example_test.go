package input_test

import (
	"fmt"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
)

// A renderer says only where the pointer is. The controller finds the swipe in that.
func ExamplePointer() {
	game, _ := match.NewGame(twenty48.Rules{}, nil)
	session, _ := match.NewSession(game, match.Terms{Seed: 1})
	c := render.NewController(render.Config{Session: session})

	const cellPixels = 100
	send := func(phase input.PointerPhase, cell grid.Vec) {
		c.Handle(input.Pointer{Phase: phase, Cell: cell, Pixel: cell.Scale(cellPixels)}, time.Now())
	}
	send(input.Press, grid.Vec{X: 2.5, Y: 1.5})
	send(input.Release, grid.Vec{X: 0.5, Y: 1.5})
	fmt.Println(session.Record().Move(0).Move)
	// Output: left
}

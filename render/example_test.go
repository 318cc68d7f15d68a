package render_test

import (
	"fmt"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
)

// narrator is a renderer that presses one key and reads the board aloud.
type narrator struct{}

func (narrator) Run(c *render.Controller) error {
	now := time.Now()
	c.Handle(render.KeyLeft, now)
	for _, sprite := range c.Scene(now.Add(time.Second)).Boards[0].Sprites {
		fmt.Println(sprite.Look.Label, "at", sprite.At.Cell())
	}
	return nil
}

func Example() {
	render.Register("narrator", narrator{})

	game, _ := match.NewGame(twenty48.Rules{}, nil)
	start, _ := game.Start(1)
	renderer, _ := render.Lookup("narrator")
	_ = renderer.Run(render.NewController(render.Config{Session: match.NewSessionAt(game, start)}))
	// Output:
	// 2 at 0,1
	// 2 at 0,2
	// 2 at 0,3
}

package service_test

import (
	"fmt"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/service"
)

// pitches is a speaker that prints what it should play.
type pitches struct{}

func (pitches) Play(tones ...service.Tone) {
	for _, tone := range tones {
		fmt.Printf("%.0f Hz\n", tone.Hz)
	}
}

func ExampleSpeaker() {
	game, _ := match.NewGame(twenty48.Rules{}, nil)
	session, _ := match.NewSession(game, match.Terms{Seed: 1})
	c, now := render.NewController(render.Config{Session: session, Speaker: pitches{}}), time.Now()
	c.Handle(render.Left, now)
	c.Scene(now.Add(time.Second)) // a sound plays when its moment of the animation has come
	// Output: 240 Hz
}

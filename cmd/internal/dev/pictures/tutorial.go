package main

import (
	"bytes"
	"image/png"
	"os"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/command/film"
	"github.com/puzzles/puzzles/match"
)

// writeTutorial draws the opening of the tutorial's game at its second level.
func writeTutorial(path string) error {
	rules, err := catalog.File("docs/penguins.star").Load(nil)
	if err != nil {
		return err
	}
	game, err := match.Record{Level: 2}.NewGame(rules)
	if err != nil {
		return err
	}
	opening, err := game.Start(1)
	if err != nil {
		return err
	}
	var b bytes.Buffer
	if err := png.Encode(&b, film.Still(game, opening, film.Style{Pixels: 660})); err != nil {
		return err
	}
	return os.WriteFile(path, b.Bytes(), 0o666)
}

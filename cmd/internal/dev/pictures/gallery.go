package main

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/command/film"
	"github.com/puzzles/puzzles/match"
)

// An exhibit is a game, some random moves in.
type exhibit struct {
	name         string
	level, moves int // the level is 0 in a game with none
}

var exhibits = []exhibit{
	{"crates", 3, 0}, {"jelly", 3, 2}, {"discs", 0, 14}, {"grove", 0, 22}, {"lights", 3, 0}, {"pegs", 5, 3},
}

// writeGallery puts the exhibits in a row.
func writeGallery(path string) error {
	const height, gap = 270, 10
	var stills []*image.RGBA
	width := -gap
	for _, e := range exhibits {
		game, position, err := e.play()
		if err != nil {
			return fmt.Errorf("%s: %w", e.name, err)
		}
		size := film.Still(game, position, film.Style{Pixels: height}).Rect.Size()
		still := film.Still(game, position, film.Style{Pixels: height * height / size.Y})
		stills, width = append(stills, still), width+gap+still.Rect.Dx()
	}
	row, left := image.NewRGBA(image.Rect(0, 0, width, height)), 0
	for _, still := range stills {
		draw.Draw(row, still.Rect.Add(image.Pt(left, 0)), still, image.Point{}, draw.Src)
		left += still.Rect.Dx() + gap
	}
	var b bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&b, row); err != nil {
		return err
	}
	return os.WriteFile(path, b.Bytes(), 0o666)
}

func (e exhibit) play() (game *match.Game, s match.State, err error) {
	entry, _ := catalog.New().Find(e.name)
	rules, err := entry.Load(nil)
	if err != nil {
		return nil, s, err
	}
	if game, err = (match.Record{Level: e.level}).NewGame(rules); err != nil {
		return nil, s, err
	}
	s, err = game.Start(1)
	for chance := match.NewRand(1); err == nil && s.Moves < e.moves && !s.Over; {
		var move match.Move
		if move, err = game.RandomMove(s, &chance); err == nil {
			s, err = game.Next(s, move)
		}
	}
	return game, s, err
}

package main

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

// A pose says which position stands for a game: one that is some random moves in.
type pose struct {
	level, moves int // level 0 is the first, if the game has any
	options      map[string]string
}

var usualPose = pose{moves: 6}

var poses = map[string]pose{
	"2048": {moves: 110}, "jewels": {options: map[string]string{"size": "7"}},
	"brood": {level: 4, moves: 4}, "shaft": {moves: 90}, "twins": {moves: 130},
	"crates": {level: 13}, "discs": {moves: 22}, "fibonacci": {moves: 90}, "flood": {moves: 6}, "gravity": {moves: 170},
	"grove": {moves: 110}, "jelly": {level: 3}, "lights": {level: 3}, "loom": {}, "mines": {moves: 9}, "nudge": {moves: 30},
	"mosaic": {level: 5, moves: 7}, "pegs": {level: 2}, "pop": {moves: 4}, "trail": {}, "walls": {level: 2, moves: 110},
	"voyage": {level: 58, moves: 1},
}

const (
	galleryWidth   = 1400 // in pixels
	galleryColumns = 5
	galleryBytes   = 600_000 // at most
)

// writeGallery puts all bundled games side by side, each on its own page.
func writeGallery(path string) error {
	const gap, pitch = 4, galleryWidth / galleryColumns
	const footer = 32 // the room for buttons, which is cut off
	games := catalog.New()
	rows := (len(games) + galleryColumns - 1) / galleryColumns
	card := image.Pt(pitch-gap, pitch+14)
	gallery := image.NewRGBA(image.Rect(0, 0, galleryWidth-gap, rows*(card.Y+gap)-gap))
	for i, entry := range games {
		scene, err := sceneOf(entry)
		if err != nil {
			return fmt.Errorf("%s: %w", entry.Name, err)
		}
		page := image.NewRGBA(image.Rect(0, 0, card.X, card.Y+footer))
		new(art.Painter).Paint(art.Bitmap{RGBA: page}, scene, art.View{Size: page.Rect.Size(), Scale: 0.5})
		row, column := i/galleryColumns, i%galleryColumns
		missing := max((row+1)*galleryColumns-len(games), 0) // from the last row, which goes in the middle
		corner := image.Pt(column*pitch+missing*pitch/2, row*(card.Y+gap))
		draw.Draw(gallery, image.Rectangle{corner, corner.Add(card)}, page, image.Point{}, draw.Src)
	}
	data, err := encodeWithin(gallery, galleryBytes)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

// encodeWithin returns a PNG of at most some bytes, for which it makes img's colours as coarse as it must.
func encodeWithin(img *image.RGBA, most int) ([]byte, error) {
	exact := bytes.Clone(img.Pix)
	for _, step := range []int{1, 3, 5, 15} { // each divides 255, which keeps black and white
		for i, v := range exact {
			img.Pix[i] = uint8((int(v) + step/2) / step * step)
		}
		var b bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&b, img); err != nil || b.Len() <= most {
			return b.Bytes(), err
		}
	}
	return nil, fmt.Errorf("the picture does not fit in %d bytes; make it narrower", most)
}

// sceneOf returns a game in its pose, with only its name and its board.
func sceneOf(entry catalog.Entry) (render.Scene, error) {
	p, ok := poses[entry.Name]
	if !ok {
		p = usualPose
	}
	scene, err := sceneIn(entry, p)
	if err == nil {
		scene.Subtitle, scene.Boards[0].Stats = "", nil
	}
	return scene, err
}

// sceneIn returns a game in a pose, without buttons.
func sceneIn(entry catalog.Entry, p pose) (render.Scene, error) {
	rules, err := entry.Load(nil)
	if err != nil {
		return render.Scene{}, err
	}
	game, err := match.NewGame(rules, p.options)
	if err == nil && p.level > 0 {
		game, err = game.AtLevel(p.level)
	}
	if err != nil {
		return render.Scene{}, err
	}
	position, err := playOn(game, p.moves)
	if err != nil {
		return render.Scene{}, err
	}
	replay := render.Recording{Record: match.NewSessionAt(game, position).Record(), Rules: rules}
	controller, now := render.NewController(render.Config{Replay: &replay, Bare: true}), time.Unix(0, 0)
	controller.Handle(render.Pause, now)
	scene := controller.Scene(now)
	scene.Dialog = nil
	return scene, nil
}

// playOn makes some random moves, and passes over those that would end the game.
func playOn(game *match.Game, moves int) (match.State, error) {
	s, err := game.Start(1)
	chance := match.NewRand(1)
	for tries := 0; err == nil && s.Moves < moves && !s.Over && tries < 10*moves; tries++ {
		var move match.Move
		var next match.State
		if move, err = game.RandomMove(s, &chance); err != nil {
			break
		}
		if next, err = game.Next(s, move); err == nil && !next.Over {
			s = next
		}
	}
	return s, err
}

package main

import (
	"image"
	"image/draw"
	"os"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/render/art"
)

// voyageLevels has one level of each chapter.
var voyageLevels = []int{4, 16, 23, 32, 45, 58}

// writeVoyage puts voyage's chapters side by side, each before its scenery.
func writeVoyage(path string) error {
	const columns, gap, mostBytes = 3, 4, 700_000
	card := image.Pt(508, 380)
	pitch := card.Add(image.Pt(gap, gap))
	sheet := image.NewRGBA(image.Rect(0, 0, columns*pitch.X-gap, len(voyageLevels)/columns*pitch.Y-gap))
	entry, _ := catalog.New().Find("voyage") // it is bundled
	for i, level := range voyageLevels {
		scene, err := sceneIn(entry, pose{level: level, moves: 2})
		if err != nil {
			return err
		}
		page := image.NewRGBA(image.Rectangle{Max: card})
		new(art.Painter).Paint(art.Bitmap{RGBA: page}, scene, art.View{Size: card, Scale: 0.5})
		draw.Draw(sheet, page.Rect.Add(image.Pt(i%columns*pitch.X, i/columns*pitch.Y)), page, image.Point{}, draw.Src)
	}
	data, err := encodeWithin(sheet, mostBytes)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

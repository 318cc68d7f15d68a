package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
)

func desktopEntry() ([]byte, error) {
	return []byte(`[Desktop Entry]
Type=Application
Name=Puzzles
Comment=2048, match-three and more grid puzzles
Exec=puzzles --gui
Icon=puzzles
Terminal=false
Categories=Game;LogicGame;
Keywords=2048;jewels;match;tiles;
StartupWMClass=puzzles
`), nil
}

// icon draws four tiles in a square of 256 pixels.
func icon() ([]byte, error) {
	const side = 128
	img := image.NewRGBA(image.Rect(0, 0, 2*side, 2*side))
	for i, look := range []match.Look{
		{Shape: match.Square, Color: color.RGBA{0xE8, 0x2C, 0x44, 0xFF}},
		{Shape: match.Hexagon, Color: color.RGBA{0x22, 0xC0, 0x5A, 0xFF}},
		{Shape: match.Diamond, Color: color.RGBA{0x2E, 0x8C, 0xF5, 0xFF}},
		{Shape: match.Block, Color: color.RGBA{0xED, 0xC2, 0x2E, 0xFF}, Label: "2048", Ink: color.RGBA{0xFF, 0xFF, 0xFF, 0xFF}},
	} {
		tile := art.Icon(render.Scene{Boards: []render.Board{{Sprites: []render.Sprite{{Look: look}}}}}, side)
		draw.Draw(img, tile.Bounds().Add(image.Pt(i%2*side, i/2*side)), tile, image.Point{}, draw.Over)
	}
	var b bytes.Buffer
	err := png.Encode(&b, img)
	return b.Bytes(), err
}

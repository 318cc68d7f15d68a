package jewels

import (
	"image/color"

	"github.com/puzzles/puzzles/match"
)

// The first four, which every game has, are the easiest to tell apart.
var looks = map[string]match.Look{
	"A": {Shape: match.Square, Color: color.RGBA{0xF0, 0x33, 0x4B, 0xFF}},
	"B": {Shape: match.Diamond, Color: color.RGBA{0x2F, 0x8C, 0xFF, 0xFF}},
	"C": {Shape: match.Star, Color: color.RGBA{0xFF, 0xD2, 0x2E, 0xFF}},
	"D": {Shape: match.Hexagon, Color: color.RGBA{0x27, 0xCE, 0x66, 0xFF}},
	"E": {Shape: match.Triangle, Color: color.RGBA{0xC2, 0x55, 0xF5, 0xFF}},
	"F": {Shape: match.Circle, Color: color.RGBA{0xC6, 0xD6, 0xEA, 0xFF}},
	"G": {Shape: match.Heart, Color: color.RGBA{0xFF, 0x88, 0x24, 0xFF}},
}

// Look implements [match.Stylist].
func (Rules) Look(tile match.Tile) (match.Look, error) { return looks[tile.Kind], nil }

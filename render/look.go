package render

import (
	"cmp"
	"hash/fnv"
	"image/color"
	"math/bits"
	"strconv"

	"github.com/puzzles/puzzles/match"
)

// numberColors are for 2, 4, 8 and so on. Past the last, those from 8192 repeat.
var numberColors = [...]uint32{
	0xEEE4DA, 0xEDE0C8, 0xF2B179, 0xF59563, 0xF67C5F, 0xF65E3B, 0xEDCF72, 0xEDCC61, 0xEDC850, 0xEDC53F, 0xEDC22E,
	0x3C3A32, 0x6B3FA0, 0x2B5FB8, 0x12808A, 0x2E7D32, 0xB0286B, 0x8A4B12, 0x1B2A6B, 0x8E1B1B, 0x55606B,
}

var (
	darkInk  = rgb(0x776E65)
	lightInk = rgb(0xF9F6F2)
)

// A wardrobe gives each tile of a game its complete look.
type wardrobe struct {
	stylist match.Stylist // or nil
	looks   map[match.Tile]match.Look
}

func newWardrobe(rules match.Rules) *wardrobe {
	stylist, _ := rules.(match.Stylist)
	return &wardrobe{stylist, map[match.Tile]match.Look{}}
}

func (w *wardrobe) look(tile match.Tile) match.Look {
	look, ok := w.looks[tile]
	if !ok {
		if w.stylist != nil {
			look = w.stylist.Look(tile)
		}
		look = complete(look, tile)
		w.looks[tile] = look
	}
	return look
}

// complete fills in what a look leaves open.
func complete(look match.Look, tile match.Tile) match.Look {
	usual := kindLook(tile)
	if tile.IsNumber() {
		usual = numberLook(tile.Value)
	}
	look.Shape = cmp.Or(look.Shape, usual.Shape)
	look.Color = cmp.Or(look.Color, usual.Color)
	look.Label = cmp.Or(look.Label, usual.Label)
	look.Ink = cmp.Or(look.Ink, usual.Ink)
	return look
}

func numberLook(n int) match.Look {
	const repeatFrom = 12
	rank := max(bits.Len(uint(max(n, -n)))-2, 0)
	if rank >= len(numberColors) {
		rank = repeatFrom + (rank-repeatFrom)%(len(numberColors)-repeatFrom)
	}
	look := match.Look{Shape: match.Block, Color: rgb(numberColors[rank]), Label: strconv.Itoa(n), Ink: lightInk}
	if rank < 2 {
		look.Ink = darkInk
	}
	return look
}

func kindLook(tile match.Tile) match.Look {
	h := fnv.New32a()
	h.Write([]byte(tile.Kind))
	return match.Look{Shape: match.Circle, Color: rgb(h.Sum32()), Ink: color.RGBA{A: 0xFF}}
}

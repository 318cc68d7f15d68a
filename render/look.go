package render

import (
	"cmp"
	"hash/fnv"
	"image/color"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzles/puzzles/match"
)

// A wardrobe gives each tile of a game its complete look: what the rules say,
// and good defaults for the rest.
type wardrobe struct {
	stylist match.Stylist // or nil
	fail    func(error)
	looks   map[match.Tile]outfit
	wearers [len(costumes)]string // the kind that has each costume
}

// An outfit is a tile's look on the board and as floor.
type outfit struct{ tile, floor match.Look }

func newWardrobe(rules match.Rules, fail func(error)) *wardrobe {
	stylist, _ := rules.(match.Stylist)
	return &wardrobe{stylist: stylist, fail: fail, looks: map[match.Tile]outfit{}}
}

func (w *wardrobe) look(tile match.Tile) match.Look { return w.outfit(tile).tile }

func (w *wardrobe) floorLook(tile match.Tile) match.Look { return w.outfit(tile).floor }

func (w *wardrobe) outfit(tile match.Tile) outfit {
	if o, ok := w.looks[tile]; ok {
		return o
	}
	var own match.Look
	if w.stylist != nil {
		var err error
		if own, err = w.stylist.Look(tile); err != nil {
			w.fail(err)
		}
	}
	usual := w.usualLook(tile, own)
	o := outfit{tile: dress(own, usual)}
	usual.Shape = match.Block
	if tile.Value == 0 {
		usual.Label = ""
	}
	o.floor = dress(own, usual)
	w.looks[tile] = o
	return o
}

// dress fills in what a look leaves open.
func dress(look, usual match.Look) match.Look {
	if look.Color == (color.RGBA{}) {
		look.Color, look.Ink = usual.Color, cmp.Or(look.Ink, usual.Ink)
	}
	look.Shape = cmp.Or(look.Shape, usual.Shape)
	look.Aura = cmp.Or(look.Aura, usual.Aura)
	look.Ink = cmp.Or(look.Ink, inkOn(look.Color))
	look.Label = strings.TrimSpace(printable(cmp.Or(look.Label, usual.Label)))
	return look
}

func inkOn(c color.RGBA) color.RGBA {
	if 299*int(c.R)+587*int(c.G)+114*int(c.B) > 150_000 {
		return rgb(0x2B2530)
	}
	return rgb(0xFFFFFF)
}

// usualLook is the look of a tile that the rules say nothing about. Own is what they did say.
func (w *wardrobe) usualLook(tile match.Tile, own match.Look) match.Look {
	var look match.Look
	switch {
	case tile.IsNumber():
		look = numberLook(tile.Value)
	case tile.Kind == "":
		look = match.Look{Shape: match.Disc, Color: rgb(0xF4F1FF)}
	default:
		look = w.kindLook(tile.Kind)
		if own.Shape != "" || own.Picture != nil {
			look.Label = ""
		}
		if tile.Value != 0 {
			look.Label = strconv.Itoa(tile.Value)
		}
	}
	switch aura := match.Aura(tile.Special); aura {
	case "", match.Flame, match.Spark, match.Nova, match.Hyper:
		look.Aura = aura
	default:
		look.Aura = match.Glow
	}
	return look
}

// powerColors are for 2, 4, 8 and so on. Past the last, those from 8192 repeat.
var powerColors = [...]uint32{
	0xEEE4DA, 0xEDE0C8, 0xF2B179, 0xF59563, 0xF67C5F, 0xF65E3B, 0xEDCF72, 0xEDCC61, 0xEDC850, 0xEDC53F, 0xEDC22E,
	0x3C3A32, 0x6B3FA0, 0x2B5FB8, 0x12808A, 0x2E7D32, 0xB0286B, 0x8A4B12, 0x1B2A6B, 0x8E1B1B, 0x55606B,
}

// otherColors are for all other numbers. There are 17, a prime that tells apart
// the small numbers, the multiples of three and most of Fibonacci's.
var otherColors = [...]uint32{
	0x8FA3B0, 0x9CD3EA, 0xD9A441, 0x6CC4A1, 0xC77DBA, 0x5B9BD5, 0xE58A7B, 0x9B7FD4, 0x4E8F8B,
	0xB5C95A, 0xD4638F, 0x4F7CAC, 0xC98F5A, 0x5DAF6B, 0x7A6BB5, 0xCF5C4F, 0x3FA7B8,
}

func numberLook(n int) match.Look {
	look := match.Look{Shape: match.Block, Label: strconv.Itoa(n)}
	if n < 2 || n&(n-1) != 0 {
		look.Color = rgb(otherColors[uint(n)%uint(len(otherColors))])
		return look
	}
	const repeatFrom = 12
	rank := bits.Len(uint(n)) - 2
	if rank >= len(powerColors) {
		rank = repeatFrom + (rank-repeatFrom)%(len(powerColors)-repeatFrom)
	}
	look.Color, look.Ink = rgb(powerColors[rank]), rgb(0xF9F6F2)
	if rank < 2 {
		look.Ink = rgb(0x776E65)
	}
	return look
}

type costume struct {
	color string
	shape match.Shape
}

// costumes pair colours with shapes. A kind named after one of the colours gets that costume.
var costumes = [...]costume{
	{"red", match.Square}, {"blue", match.Diamond}, {"yellow", match.Star}, {"green", match.Hexagon},
	{"purple", match.Triangle}, {"white", match.Circle}, {"orange", match.Heart}, {"cyan", match.Disc},
	{"pink", match.Cross}, {"brown", match.Ring},
}

// kindLook gives a kind a costume that no other kind has, while there is one. A
// kind that is not a colour also shows its initial.
func (w *wardrobe) kindLook(kind string) match.Look {
	h := fnv.New32a()
	h.Write([]byte(kind))
	start := slices.IndexFunc(costumes[:], func(c costume) bool { return strings.EqualFold(c.color, kind) })
	i := start
	if start < 0 {
		start = int(h.Sum32() % uint32(len(costumes)))
		for i = start; w.wearers[i] != "" && w.wearers[i] != kind; {
			if i = (i + 1) % len(costumes); i == start {
				break
			}
		}
	}
	w.wearers[i] = cmp.Or(w.wearers[i], kind)
	look := match.Look{Shape: costumes[i].shape}
	var named bool
	if look.Color, named = match.ParseColor(kind); !named {
		look.Color, _ = match.ParseColor(costumes[i].color)
		look.Label = strings.ToUpper(string([]rune(kind)[:1]))
	}
	return look
}

// fieldFor returns the field that suits most of the tiles on a board.
func (w *wardrobe) fieldFor(b match.Board) match.Field {
	lead := 0
	for _, p := range b.Find(match.Tile.IsPiece) {
		if w.look(b.At(p)).Shape == match.Block {
			lead++
		} else {
			lead--
		}
	}
	if lead < 0 {
		return match.Chequer
	}
	return match.Tray
}

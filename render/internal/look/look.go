// Package look chooses the colours and shapes of tiles, and of the page around them.
package look

import (
	"cmp"
	"hash/fnv"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/words"
)

// A Set gives each tile of a game its complete look: what the rules say, and good
// defaults for the rest.
type Set struct {
	stylist  match.Stylist // or nil
	fail     func(error)
	looks    map[match.Tile]pair
	owners   [len(symbols)]string // the kind that has each symbol
	animated bool                 // whether any look so far has frames
}

// A pair is a tile's look on the board and as floor.
type pair struct{ tile, floor match.Look }

// NewSet returns the looks of a rule set, which reports its faults to fail.
func NewSet(rules match.Rules, fail func(error)) *Set {
	stylist, _ := rules.(match.Stylist)
	return &Set{stylist: stylist, fail: fail, looks: map[match.Tile]pair{}}
}

// Tile returns how a tile looks on the board.
func (s *Set) Tile(tile match.Tile) match.Look { return s.pair(tile).tile }

// Floor returns how a tile looks as floor.
func (s *Set) Floor(tile match.Tile) match.Look { return s.pair(tile).floor }

func (s *Set) pair(tile match.Tile) pair {
	if p, ok := s.looks[tile]; ok {
		return p
	}
	var own match.Look
	if s.stylist != nil {
		var err error
		if own, err = s.stylist.Look(tile); err != nil {
			s.fail(err)
		}
	}
	own = s.posed(own)
	usual := s.usualLook(tile, own)
	if own.Picture != nil { // where only the shape fits, it is at least of the picture's colour
		usual.Color, usual.Ink = cmp.Or(meanOf(own.Picture), usual.Color), color.RGBA{}
	}
	p := pair{tile: complete(own, usual)}
	usual.Shape = match.Block
	if tile.Value == 0 {
		usual.Label = ""
	}
	p.floor = complete(own, usual)
	s.looks[tile] = p
	return p
}

// Surface completes the look of walls or of the ground, unless it is zero.
func (s *Set) Surface(own match.Look) match.Look {
	if own == (match.Look{}) {
		return own
	}
	own = s.posed(own)
	return complete(own, match.Look{Shape: match.Block, Color: cmp.Or(meanOf(own.Picture), RGB(0x8A8F9C))})
}

// complete fills in what a look leaves open.
func complete(look, usual match.Look) match.Look {
	if look.Color == (color.RGBA{}) {
		look.Color, look.Ink = usual.Color, cmp.Or(look.Ink, usual.Ink)
	}
	look.Shape = cmp.Or(look.Shape, usual.Shape)
	look.Aura = cmp.Or(look.Aura, usual.Aura)
	look.Ink = cmp.Or(look.Ink, inkOn(look.Color))
	look.Label = strings.TrimSpace(words.Printable(cmp.Or(look.Label, usual.Label)))
	return look
}

func inkOn(c color.RGBA) color.RGBA {
	if 299*int(c.R)+587*int(c.G)+114*int(c.B) > 150_000 {
		return RGB(0x2B2530)
	}
	return RGB(0xFFFFFF)
}

// usualLook is the look of a tile that the rules say nothing about. Own is what they did say.
func (s *Set) usualLook(tile match.Tile, own match.Look) match.Look {
	var look match.Look
	switch {
	case tile.IsNumber():
		look = numberLook(tile.Value)
	case tile.Kind == "":
		look = match.Look{Shape: match.Disc, Color: RGB(0xF4F1FF)}
	default:
		look = s.kindLook(tile.Kind)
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

type symbol struct {
	color string
	shape match.Shape
}

// symbols pair colours with shapes. A kind named after one of the colours gets that symbol.
var symbols = [...]symbol{
	{"red", match.Square}, {"blue", match.Diamond}, {"yellow", match.Star}, {"green", match.Hexagon},
	{"purple", match.Triangle}, {"white", match.Circle}, {"orange", match.Heart}, {"cyan", match.Disc},
	{"pink", match.Cross}, {"brown", match.Ring},
}

// kindLook gives a kind a symbol that no other kind has, while there is one. A
// kind that is not a colour also shows its initial.
func (s *Set) kindLook(kind string) match.Look {
	h := fnv.New32a()
	h.Write([]byte(kind))
	start := slices.IndexFunc(symbols[:], func(c symbol) bool { return strings.EqualFold(c.color, kind) })
	i := start
	if start < 0 {
		start = int(h.Sum32() % uint32(len(symbols)))
		for i = start; s.owners[i] != "" && s.owners[i] != kind; {
			if i = (i + 1) % len(symbols); i == start {
				break
			}
		}
	}
	s.owners[i] = cmp.Or(s.owners[i], kind)
	look := match.Look{Shape: symbols[i].shape}
	var named bool
	if look.Color, named = match.ParseColor(kind); !named || look.Color.A != 0xFF {
		look.Color, _ = match.ParseColor(symbols[i].color)
		look.Label = strings.ToUpper(string([]rune(kind)[:1]))
	}
	return look
}

// FieldFor returns the field that suits most of the tiles on a board.
func (s *Set) FieldFor(b match.Board) match.Field {
	lead := 0
	for _, p := range b.Find(match.Tile.IsPiece) {
		if s.Tile(b.At(p)).Shape == match.Block {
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

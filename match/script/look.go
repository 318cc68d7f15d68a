package script

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
)

// Look implements [match.Stylist].
func (r *Rules) Look(t match.Tile) (match.Look, error) {
	if r.hooks[look] == nil {
		return match.Look{}, nil
	}
	answer, err := r.newCall(nil).run(look, tile(t))
	if err != nil {
		return match.Look{}, err
	}
	l, err := readLook(answer)
	if err != nil {
		return match.Look{}, r.errorAt(r.hookLine(look), fmt.Sprintf("look(%v): %v", tile(t), err),
			`Return None, a colour, or a dict such as {"color": "#e04040", "shape": "star", "label": "x2"}.`)
	}
	return l, nil
}

var (
	shapes = []match.Shape{
		match.Block, match.Disc, match.Ring, match.Cross,
		match.Circle, match.Square, match.Diamond, match.Triangle, match.Hexagon, match.Star, match.Heart,
	}
	auras = []match.Aura{match.Flame, match.Spark, match.Nova, match.Hyper, match.Glow}
)

func readLook(v starlark.Value) (match.Look, error) {
	var l match.Look
	fields, ok := v.(*starlark.Dict)
	switch {
	case v == starlark.None:
		return l, nil
	case !ok:
		return l, (*colorArg)(&l.Color).Unpack(v)
	}
	var label starlark.Value
	var shape, aura string
	var sprite stringsArg
	palette := new(starlark.Dict)
	for key := range fields.Entries() {
		if _, ok := key.(starlark.String); !ok {
			return l, fmt.Errorf("%s is not a part of a look", brief(key))
		}
	}
	err := starlark.UnpackArgs("its result", nil, fields.Items(),
		"color??", (*colorArg)(&l.Color), "colour??", (*colorArg)(&l.Color), "ink??", (*colorArg)(&l.Ink),
		"shape??", &shape, "aura??", &aura, "label??", &label, "sprite??", &sprite, "palette??", &palette)
	if err != nil {
		return l, err
	}
	l.Shape, l.Aura = match.Shape(shape), match.Aura(aura)
	if label != nil {
		l.Label = cmp.Or(clip(textOf(label), 12), " ") // a space, since the empty label means the usual one
	}
	if sprite != nil {
		l.Picture, err = readSprite(strings.Join(sprite, "\n"), palette, l.Color)
	}
	return l, cmp.Or(err, oneOf("shape", l.Shape, shapes), oneOf("aura", l.Aura, auras))
}

func oneOf[T ~string](what string, value T, known []T) error {
	if value == "" || slices.Contains(known, value) {
		return nil
	}
	return fmt.Errorf("there is no %s %q; use one of %v", what, value, known)
}

// A colorArg is an argument that is a colour's name or "#rrggbb".
type colorArg color.RGBA

func (c *colorArg) Unpack(v starlark.Value) error {
	text, _ := starlark.AsString(v)
	read, ok := match.ParseColor(text)
	if !ok {
		return fmt.Errorf(`%s is not a colour; use a name such as "red", or "#rrggbb"`, brief(v))
	}
	*c = colorArg(read)
	return nil
}

const largestSprite = 32

// readSprite reads rows of one character a pixel. A dot is clear, # is the
// look's own colour, and the palette gives the rest.
func readSprite(text string, palette *starlark.Dict, own color.RGBA) (*image.NRGBA, error) {
	colors := map[rune]color.RGBA{'.': {}, '#': cmp.Or(own, color.RGBA{0xF0, 0xB0, 0x40, 0xFF})}
	for key, value := range palette.Entries() {
		var c colorArg
		if err := c.Unpack(value); err != nil {
			return nil, err
		}
		char, _ := utf8.DecodeRuneInString(textOf(key))
		colors[char] = color.RGBA(c)
	}
	rows := strings.Fields(text)
	if len(rows) == 0 || len(rows) > largestSprite || utf8.RuneCountInString(rows[0]) > largestSprite {
		return nil, errors.New("a sprite has 1 to 32 pixels a side")
	}
	picture := image.NewNRGBA(image.Rect(0, 0, utf8.RuneCountInString(rows[0]), len(rows)))
	for y, row := range rows {
		if utf8.RuneCountInString(row) != picture.Rect.Dx() {
			return nil, fmt.Errorf("row %d of the sprite is not as long as the first", y+1)
		}
		for x, char := range []rune(row) {
			c, ok := colors[char]
			if !ok {
				return nil, fmt.Errorf("the sprite has %q, which is not in its palette", char)
			}
			picture.Set(x, y, c)
		}
	}
	return picture, nil
}

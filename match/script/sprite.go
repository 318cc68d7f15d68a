package script

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
)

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
			if c != match.Transparent() {
				picture.Set(x, y, c)
			}
		}
	}
	return picture, nil
}

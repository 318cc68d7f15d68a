package match

import (
	"image/color"
	"strconv"
	"strings"
)

// The named colours are tuned to look good as tiles, so they are not the web's.
var namedColors = map[string]string{
	"red": "F0334B", "orange": "FF8824", "yellow": "FFD22E", "green": "27CE66", "blue": "2F8CFF", "purple": "A855F7",
	"pink": "FF7AB8", "cyan": "2BD9E8", "teal": "14A79A", "lime": "A6E22E", "brown": "A0663A", "gold": "E8B22A",
	"white": "D5E0EF", "silver": "B9C2CE", "gray": "8A8F9C", "grey": "8A8F9C", "black": "2A2A33",
	"violet": "8B6CFF", "magenta": "E83CD0", "navy": "28408F",
}

// ParseColor reads "#rrggbb", "#rgb" or a common colour's name, in any letter case.
func ParseColor(text string) (color.RGBA, bool) {
	digits, ok := strings.CutPrefix(text, "#")
	if !ok {
		digits = namedColors[strings.ToLower(text)]
	}
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	n, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		return color.RGBA{}, false
	}
	return color.RGBA{uint8(n >> 16), uint8(n >> 8), uint8(n), 0xFF}, true
}

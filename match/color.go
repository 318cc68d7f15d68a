package match

import (
	"image/color"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// tileColors are tuned to look good as tiles, and come before the web's colours of the same names.
var tileColors = map[string]string{
	"red": "F0334B", "orange": "FF8824", "yellow": "FFD22E", "green": "27CE66", "blue": "2F8CFF", "purple": "A855F7",
	"pink": "FF7AB8", "cyan": "2BD9E8", "teal": "14A79A", "lime": "A6E22E", "brown": "A0663A", "gold": "E8B22A",
	"white": "D5E0EF", "silver": "B9C2CE", "gray": "8A8F9C", "grey": "8A8F9C", "black": "2A2A33",
	"violet": "8B6CFF", "magenta": "E83CD0", "navy": "28408F",
}

// ParseColor reads "#rgb", "#rrggbb", "#rrggbbaa", "transparent" or any name that CSS has, in
// any letter case. "light" or "dark" may stand before a name, as in "dark teal".
func ParseColor(text string) (color.RGBA, bool) {
	if digits, ok := strings.CutPrefix(text, "#"); ok {
		return hexColor(digits)
	}
	text = strings.ToLower(text)
	if c, ok := namedColor(text); ok {
		return c, true
	}
	for prefix, toward := range map[string]int{"light": 0xFF, "dark": 0} {
		name, prefixed := strings.CutPrefix(text, prefix)
		if c, ok := namedColor(strings.TrimLeft(name, " -_")); ok && prefixed {
			shift := func(v uint8) uint8 { return uint8((11*int(v) + 9*toward*int(c.A)/0xFF) / 20) }
			return color.RGBA{shift(c.R), shift(c.G), shift(c.B), c.A}, true
		}
	}
	return color.RGBA{}, false
}

func namedColor(name string) (color.RGBA, bool) {
	if digits, ok := tileColors[name]; ok {
		return hexColor(digits)
	}
	switch name { // CSS has two names more than SVG 1.1, whose list colornames holds
	case "transparent":
		return color.RGBA{}, true
	case "rebeccapurple":
		return hexColor("663399")
	}
	c, ok := colornames.Map[name]
	return c, ok
}

func hexColor(digits string) (color.RGBA, bool) {
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if len(digits) == 6 {
		digits += "FF"
	}
	n, err := strconv.ParseUint(digits, 16, 32)
	if err != nil || len(digits) != 8 {
		return color.RGBA{}, false
	}
	return color.RGBAModel.Convert(color.NRGBA{uint8(n >> 24), uint8(n >> 16), uint8(n >> 8), uint8(n)}).(color.RGBA), true
}

package match_test

import (
	"encoding/hex"
	"image/color"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/colornames"

	"github.com/puzzles/puzzles/match"
)

func TestColoursAreReadByNameAndByDigits(t *testing.T) {
	for text, want := range map[string]color.RGBA{
		"red": {0xF0, 0x33, 0x4B, 0xFF}, "White": {0xD5, 0xE0, 0xEF, 0xFF}, // tuned for tiles
		"tomato": {0xFF, 0x63, 0x47, 0xFF}, "DarkRed": {0x8B, 0, 0, 0xFF}, "rebeccapurple": {0x66, 0x33, 0x99, 0xFF},
		"#f80": {0xFF, 0x88, 0, 0xFF}, "#102030": {0x10, 0x20, 0x30, 0xFF}, "#FF000080": {0x80, 0, 0, 0x80},
		"transparent": {}, "light transparent": {},
	} {
		if got, ok := match.ParseColor(text); !ok || got != want {
			t.Errorf("%s is %v, %v; want %v", text, got, ok, want)
		}
	}
	for _, text := range []string{"", "#", "#12345", "#+12345", "light", "dark ", "dark #fff", "reddish", "102030"} {
		if got, ok := match.ParseColor(text); ok {
			t.Errorf("%q is read as %v", text, got)
		}
	}
}

func TestLightAndDarkGoBeforeAnyName(t *testing.T) {
	brightness := func(text string) int {
		c, ok := match.ParseColor(text)
		if !ok {
			t.Fatalf("%q is not a colour", text)
		}
		return int(c.R) + int(c.G) + int(c.B)
	}
	for _, name := range colornames.Names {
		if dark, plain, light := brightness("dark "+name), brightness(name), brightness("light-"+name); dark >= plain || plain >= light {
			t.Errorf("%s: dark is %d, plain %d and light %d", name, dark, plain, light)
		}
		brightness("light" + name)
	}
}

var (
	hexPattern   = regexp.MustCompile(`^#([[:xdigit:]]{3}|[[:xdigit:]]{6}|[[:xdigit:]]{8})$`)
	shadePattern = regexp.MustCompile(`^((?:light|dark)[ _-]*)?(.*)$`)
)

func FuzzColor(f *testing.F) {
	for _, seed := range []string{"#f80", "#102030", "#FF000080", "#+12345", "#1_2345", "Dark_Teal", "lightblue", "light lightblue", "transparent", "lime"} {
		f.Add(seed)
	}
	isName := func(name string) bool {
		return slices.Contains(colornames.Names, name) || name == "transparent" || name == "rebeccapurple"
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, ok := match.ParseColor(text)
		shade := shadePattern.FindStringSubmatch(strings.ToLower(text))
		if want := hexPattern.MatchString(text) || isName(strings.ToLower(text)) || shade != nil && isName(shade[2]); ok != want {
			t.Fatalf("it is a colour: %t, want %t", ok, want)
		}
		if lower, _ := match.ParseColor(strings.ToLower(text)); lower != got || max(got.R, got.G, got.B) > got.A {
			t.Fatalf("it is %v, and in small letters %v", got, lower)
		}
		if !hexPattern.MatchString(text) {
			return
		}
		digits := text[1:]
		if len(digits) == 3 {
			digits = regexp.MustCompile(".").ReplaceAllString(digits, "$0$0")
		}
		b := sure(hex.DecodeString(digits + "ff"))
		if want := color.RGBAModel.Convert(color.NRGBA{b[0], b[1], b[2], b[3]}); got != want {
			t.Fatalf("it is %v, want %v", got, want)
		}
	})
}

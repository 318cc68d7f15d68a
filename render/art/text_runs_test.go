package art

import (
	"image"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// written returns a text as a frame writes it, in blue on nothing.
func written(s string) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, 300, 80))
	f := &frame{canvas: Bitmap{img}, pictures: new(cache), clip: img.Rect, alpha: 1}
	f.write(text{s, 40}, image.Pt(10, 40), color.RGBA{B: 0xFF, A: 0xFF})
	return img
}

// needFont stops a test unless two characters look unalike, as they do once they are more than boxes.
func needFont(t *testing.T, name, one, other string) {
	t.Helper()
	if !slices.Equal(written(one).Pix, written(other).Pix) {
		return
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("%s and %s look alike: is %s installed?", one, other, name)
	}
	t.Skipf("needs %s", name)
}

func TestJapaneseIsWrittenInTheInk(t *testing.T) {
	needFont(t, "a Japanese font", "さ", "桜")
	img := written("一") // one level stroke, which no box is
	ink := areaOf(img, func(x, y int) bool { return img.RGBAAt(x, y).B > 0x80 })
	if ink.Dx() < 30 || ink.Dy() > 8 || !image.Pt(30, 40).In(ink.Inset(-4)) {
		t.Errorf("the stroke covers %v", ink)
	}
	if got, want := (text{"Aさくら", 40}).width(), (text{"A", 40}).width()+3*40; got < want-2 || got > want+2 {
		t.Errorf("the name is %d wide, want %d", got, want)
	}
}

func TestEmojiKeepTheirColoursAndJoin(t *testing.T) {
	needFont(t, "Noto Color Emoji", "🥑", "🥕")
	img := written("🥕")
	if orange := areaOf(img, func(x, y int) bool { c := img.RGBAAt(x, y); return c.R > 0xE0 && c.B < 0x60 }); orange.Dx() < 20 || orange.Dy() < 20 {
		t.Errorf("the carrot is orange only in %v", orange)
	}
	for _, joined := range []string{"👨\u200D👩\u200D👧", "🇯🇵", "👍🏽", "1\uFE0F\u20E3"} {
		if got, want := (text{joined, 40}).width(), (text{"🥕", 40}).width(); got != want {
			t.Errorf("%s is %d wide, and one emoji %d", joined, got, want)
		}
	}
}

func TestMixedTextIsCutBetweenCharacters(t *testing.T) {
	characters := []string{"a", "W", " ", "さ", "🇯🇵", "👨\u200D👩\u200D👧", "e\u0301"}
	rapid.Check(t, func(t *rapid.T) {
		parts, width := rapid.SliceOf(rapid.SampledFrom(characters)).Draw(t, "text"), rapid.IntRange(20, 200).Draw(t, "width")
		got := text{strings.Join(parts, ""), 20}.fitted(width, 12)
		rest := strings.TrimSuffix(got.string, "…")
		for _, part := range parts {
			if after, ok := strings.CutPrefix(rest, part); ok {
				rest = after
			} else {
				break
			}
		}
		if rest != "" || got.width() > width {
			t.Fatalf("got %q, which is %d wide", got.string, got.width())
		}
	})
}

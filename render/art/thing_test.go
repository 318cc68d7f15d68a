package art

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/puzzles/puzzles/match"
)

// greyGap returns how much two pictures of one size differ in brightness, on average, from 0 to 255.
func greyGap(a, b *image.RGBA) (gap float64) {
	grey := func(img *image.RGBA, i int) float64 {
		return float64(color.GrayModel.Convert(color.RGBA{img.Pix[i], img.Pix[i+1], img.Pix[i+2], 0xFF}).(color.Gray).Y)
	}
	for i := 0; i < len(a.Pix); i += 4 {
		gap += math.Abs(grey(a, i) - grey(b, i))
	}
	return gap / float64(len(a.Pix)/4)
}

func wantUnalike(t *testing.T, pictures map[string]*image.RGBA, least float64) {
	t.Helper()
	for name, a := range pictures {
		for other, b := range pictures {
			if gap := greyGap(a, b); name < other && gap < least {
				t.Errorf("%s and %s differ by only %.1f", name, other, gap)
			}
		}
	}
}

func TestThingsOfOneColourDifferInAPhonesCell(t *testing.T) {
	pictures := map[string]*image.RGBA{}
	for shape := range things {
		for _, thick := range []bool{false, shape == match.Jelly || shape == match.Ice} {
			pictures[fmt.Sprint(shape, " ", thick)] = paintThing(match.Look{Shape: shape, Color: rgb(0xA0A0A0), Thick: thick}, 36)
		}
	}
	wantUnalike(t, pictures, 8)
}

func TestATileShowsThroughIce(t *testing.T) {
	for _, thick := range []bool{false, true} {
		if a := paintThing(match.Look{Shape: match.Ice, Color: white, Thick: thick}, 36).RGBAAt(0, 0).A; a > 0x40 {
			t.Errorf("the middle of the ice has the opacity %d", a)
		}
	}
}

func TestSceneriesCoverAnyViewAndAreUnalike(t *testing.T) {
	for _, size := range []image.Point{{128, 128}, {128, 896}, {896, 128}} {
		pictures := map[string]*image.RGBA{}
		for name := range sceneries {
			if pictures[string(name)] = (scenery{name, size}).paint(); !pictures[string(name)].Opaque() {
				t.Errorf("%s leaves a gap at %v", name, size)
			}
		}
		wantUnalike(t, pictures, 12)
	}
}

func BenchmarkSceneries(b *testing.B) {
	for name := range sceneries {
		b.Run(string(name), func(b *testing.B) {
			for b.Loop() {
				scenery{name, image.Pt(1408, 896)}.paint()
			}
		})
	}
}

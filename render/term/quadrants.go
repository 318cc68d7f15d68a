package term

import (
	"image/color"
	"slices"

	"github.com/gdamore/tcell/v2"
)

// quadrants has a character for each set of pixels, with bit 0 for the top left.
var quadrants = [16]string{" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"}

// seamless returns a block in reverse video if its ink is at the top of the cell, where
// the blocks of many fonts leave a seam, and its paper is the terminal's own.
func seamless(block string, ink, paper color.RGBA) (string, color.RGBA, color.RGBA, tcell.AttrMask) {
	if paper == foreground {
		return " ", unpainted, unpainted, tcell.AttrReverse
	}
	if paper == unpainted {
		if inked := slices.Index(quadrants[:], block); inked&1 != 0 {
			return quadrants[inked^0b1111], ink, paper, tcell.AttrReverse
		}
	}
	return block, ink, paper, 0
}

// blockFor returns the character and two colours that come closest to four pixels.
// It may blend them, or else keeps to colours that are among them.
func blockFor(pixels [4]color.RGBA, blend bool) (block string, ink, paper color.RGBA) {
	ink, paper = pixels[0], pixels[0]
	widest := 0
	for i, a := range pixels {
		for _, b := range pixels[i+1:] {
			if d := difference(a, b); d > widest {
				ink, paper, widest = a, b, d
			}
		}
	}
	if widest == 0 {
		return " ", unpainted, paper
	}
	// Only paper can show the terminal's background. Otherwise paper takes the top
	// of the cell, where the blocks of many fonts leave a seam.
	if ink == unpainted || paper != unpainted && difference(pixels[0], ink) < difference(pixels[0], paper) {
		ink, paper = paper, ink
	}
	ends, means := [2]color.RGBA{paper, ink}, [2]color.RGBA{paper, ink}
	var counts [2]float64
	inked := 0
	for i, pixel := range pixels {
		side := 0
		if difference(pixel, ends[1]) < difference(pixel, ends[0]) {
			side = 1
		}
		inked |= side << i
		if counts[side]++; blend {
			means[side] = mix(means[side], pixel, 1/counts[side])
		}
	}
	return quadrants[inked], means[1], means[0]
}

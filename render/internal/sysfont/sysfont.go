// Package sysfont draws text in the fonts of the player's system: those that are
// installed or, in a page, the browser's. Nothing is loaded until the first call.
package sysfont

import (
	"image"
	"strings"
	"sync"
	"unicode"
)

// A Canvas takes text in two layers of one size.
type Canvas struct {
	Letters *image.RGBA // in white, for the caller to give a colour
	Emoji   *image.RGBA // in their own colours
}

var (
	mu     sync.Mutex // guards the fonts too
	widths = map[string]float64{}
)

// Width returns how wide a line of text is, in ems, or 0 if the system cannot draw it.
func Width(text string) float64 {
	const mostRemembered = 4096
	mu.Lock()
	defer mu.Unlock()
	width, known := widths[text]
	if !known {
		if len(widths) >= mostRemembered {
			clear(widths)
		}
		width = measure(text)
		widths[text] = width
	}
	return width
}

// Draw draws a line of bold text from the left end of its baseline, with an em of some pixels.
func (c Canvas) Draw(text string, left, baseline, size float64) {
	mu.Lock()
	defer mu.Unlock()
	c.draw(text, left, baseline, size)
}

const joiner, asEmoji = '\u200D', '\uFE0F'

// IsEmoji reports whether a character, as [FirstCharacter] gives it, is meant as a picture.
func IsEmoji(character string) bool {
	return strings.ContainsFunc(character, func(r rune) bool { return r == asEmoji || r >= 0x1F000 && r <= 0x1FAFF })
}

// FirstCharacter returns the start of a text that a reader takes for one character: a
// letter with its accents, a flag, or emoji that are joined. Unicode's full rules
// need tables that are too large for a page.
func FirstCharacter(text string) string {
	isFlagHalf := func(r rune) bool { return r >= 0x1F1E6 && r <= 0x1F1FF }
	var last rune
	for i, r := range text {
		skinTone, tag := r >= 0x1F3FB && r <= 0x1F3FF, r >= 0xE0020 && r <= 0xE007F
		flag := i == len("🇦") && isFlagHalf(last) && isFlagHalf(r)
		if i > 0 && !unicode.IsMark(r) && r != joiner && last != joiner && !skinTone && !tag && !flag {
			return text[:i]
		}
		last = r
	}
	return text
}

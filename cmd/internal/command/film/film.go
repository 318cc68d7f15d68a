// Package film makes pictures of games with the window's art, and with no display:
// a record as an animated GIF, or a position as a still.
package film

import (
	"cmp"
	"image"
	"image/gif"
	"io"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// MaxLength is the most play that a GIF shows. It bounds the time and memory that
// one takes to make, and its size.
const MaxLength = 20 * time.Second

// The lengths of a picture's longer side.
const (
	MinPixels     = 160
	DefaultPixels = 560
	MaxPixels     = 1080
)

// Style is how a picture looks. The zero value is the default.
type Style struct {
	Theme  string // one of [render.ThemeNames]
	Pixels int    // of the longer side, from MinPixels to MaxPixels
}

// A Span is the moves that a GIF shows, counted from 1. With no moves, Last is 0.
type Span struct{ First, Last int }

// WriteGIF writes up to [MaxLength] of a record, from one of its moves on. If that is 0,
// it starts as early as it can and still show the end.
func WriteGIF(w io.Writer, r render.Recording, from int, style Style) (Span, error) {
	c, err := selectClip(r, from, style.Theme)
	if err != nil {
		return Span{}, err
	}
	painter := newScenePainter(c.firstScene(), cmp.Or(style.Pixels, DefaultPixels))

	// One palette for all frames, so that nothing at rest ever changes colour.
	const mostSamples = 40
	var colours histogram
	count := 0
	for range c.frames {
		count++
	}
	stride, i := count/mostSamples+1, 0
	for f := range c.frames {
		if i%stride == 0 || i == count-1 {
			colours.add(painter.picture(f.scene))
		}
		i++
	}

	encoder, span := newEncoder(&colours), Span{First: c.skipped + 1}
	for f := range c.frames {
		encoder.add(painter.picture(f.scene), f.length)
		span.Last = c.skipped + f.played
	}
	return span, gif.EncodeAll(w, &encoder.GIF)
}

// Still returns the picture of a position.
func Still(game *match.Game, position match.State, style Style) *image.RGBA {
	r := render.Recording{Record: match.NewSessionAt(game, position).Record(), Rules: game.Rules()}
	scene := clip{Recording: r, theme: style.Theme}.firstScene()
	return newScenePainter(scene, cmp.Or(style.Pixels, DefaultPixels)).picture(scene)
}

package gesture

import (
	"slices"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/anim"
)

// A seat is what a recognizer needs that shows what the rules would allow.
type seat struct {
	view *anim.View
	now  func() time.Time
	info match.Info
}

func (s *seat) sit(at seat) { *s = at }

// Sit gives the reader the view of its board and the time, without which it can place and carry nothing.
func (r *Reader) Sit(view *anim.View, now func() time.Time) {
	for _, each := range r.recognizers {
		if s, ok := each.(interface{ sit(seat) }); ok {
			s.sit(seat{view, now, r.info})
		}
	}
}

// placer returns the recognizer of pieces, or nil in a game without a hand.
func (r *Reader) placer() *placeRecognizer {
	if i := slices.IndexFunc(r.recognizers, func(each recognizer) bool { _, ok := each.(*placeRecognizer); return ok }); i >= 0 {
		return r.recognizers[i].(*placeRecognizer)
	}
	return nil
}

// travelled reports whether a touch has gone too far to be a click.
func travelled(press, p input.Pointer) bool {
	_, pixels := p.Pixel.Sub(press.Pixel).Heading()
	return pixels > restPixels
}

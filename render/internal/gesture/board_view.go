package gesture

import (
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/anim"
)

// A boardView lets a recognizer ask what the rules would allow, and animate what it holds.
type boardView struct {
	view *anim.View
	now  func() time.Time
	info match.Info
}

func (s *boardView) setView(at boardView) { *s = at }

// SetView gives the reader the view of its board and the time, without which it can place and carry nothing.
func (r *Reader) SetView(view *anim.View, now func() time.Time) {
	for _, each := range r.recognizers {
		if s, ok := each.(interface{ setView(boardView) }); ok {
			s.setView(boardView{view, now, r.info})
		}
	}
}

package gesture

import (
	"strings"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
)

func init() {
	kinds[match.Mark] = kind{
		recognizer: func(c *cursor, _ boardView) recognizer { return markRecognizer{tapRecognizer{c}} },
		ownKeys:    true,
		describe:   func(match.Move) string { return "mark this cell" },
		sketch:     sketchCell,
		lead:       noLead,
		refuse:     nudgeDown,
	}
}

// A markRecognizer is in use only where no other gesture has a cursor. A pick marks too then.
type markRecognizer struct{ tapRecognizer }

func (r markRecognizer) pick() (match.Move, bool) {
	return match.Move{Gesture: match.Mark, At: r.at}, true
}

func (markRecognizer) point(_, _ input.Pointer) (match.Move, bool) { return match.Move{}, false }
func (markRecognizer) legend(k keyboard.Bindings) []scene.KeyHelp  { return cursorLegend(k) }
func (markRecognizer) help(k keyboard.Bindings) []scene.KeyHelp    { return cursorHelp(k) }
func (markRecognizer) pointerHelp() PointerHelp                    { return PointerHelp{} }

// longPress is how long a touch stays in place to make a mark.
const longPress = 400 * time.Millisecond

// LongPress follows the time for a long press, and is called for each scene. It returns the mark
// once that is due, or else how long until it may be, which is 0 if no press can become one.
//
// A press is timed from the first scene that shows it. So the release of a quick tap that
// waited behind slow work still comes first.
func (r *Reader) LongPress(now time.Time) (m match.Move, done bool, wait time.Duration) {
	t := &r.touch
	if !t.active || t.wandered || r.info.Mark == "" || !r.cursor.size.Contains(t.press.Cell.Cell()) {
		return m, false, 0
	}
	if t.seen.IsZero() {
		t.seen = now
	}
	if wait = longPress - now.Sub(t.seen); wait > 0 {
		return m, false, wait
	}
	m, done = r.markUnder(t.press)
	return m, done, 0
}

// markUnder marks the cell under the pointer, and ends its touch.
func (r *Reader) markUnder(p input.Pointer) (match.Move, bool) {
	if r.info.Mark == "" || !r.cursor.size.Contains(p.Cell.Cell()) {
		return match.Move{}, false
	}
	r.Drop()
	r.cursor.at = p.Cell.Cell()
	return match.Move{Gesture: match.Mark, At: r.cursor.at}, true
}

// markByKey marks the cursor's cell. If the keys had no cursor, it only brings that up.
func (r *Reader) markByKey() (match.Move, bool) {
	if r.info.Mark == "" {
		return match.Move{}, false
	}
	r.Drop()
	if r.cursor.byKeys = true; kinds[r.Gesture()].noCursor {
		r.switchToCursor()
		return match.Move{}, false
	}
	return match.Move{Gesture: match.Mark, At: r.cursor.at}, true
}

func (r *Reader) markLegend(k keyboard.Bindings) []scene.KeyHelp {
	if r.info.Mark == "" || kinds[r.Gesture()].noCursor || r.KeyName(k, input.Mark) == "" {
		return nil
	}
	return []scene.KeyHelp{{Keys: k.Name(input.Mark), Does: strings.ToLower(words.Printable(r.info.Mark))}}
}

func (r *Reader) addMarkHelp(h *Help, k keyboard.Bindings) {
	if r.info.Mark == "" {
		return
	}
	name := words.Printable(r.info.Mark)
	h.Keys = append(h.Keys, k.Help(name, input.Mark))
	h.add(PointerHelp{Mouse: name + ": right-click or hold a cell", Finger: name + ": hold a cell"})
}

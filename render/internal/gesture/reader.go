package gesture

import (
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/scene"
)

// A Reader turns one person's keys and touches into moves on one board. Where a game
// has several gestures, one is in use at a time.
type Reader struct {
	cursor      cursor
	gestures    []match.Gesture
	recognizers []recognizer // one for each of gestures
	current     int

	press    input.Pointer
	touching bool // whether a touch is under way that has not made its move yet
}

// A Linker reports whether a path may go on to a cell.
type Linker func(path []grid.Point, p grid.Point) bool

// NewReader returns a reader of some gestures, with its cursor in the middle of a board.
func NewReader(gestures []match.Gesture, board match.Board, links Linker) *Reader {
	r := &Reader{cursor: cursor{at: openMiddle(board), size: board.Size(), byKeys: true}}
	for _, g := range gestures {
		if create := kinds[g].recognizer; create != nil {
			r.gestures, r.recognizers = append(r.gestures, g), append(r.recognizers, create(&r.cursor, links))
		}
	}
	if len(r.gestures) == 0 {
		r.gestures, r.recognizers = []match.Gesture{match.Button}, []recognizer{emptyRecognizer{}}
	}
	return r
}

// KeepCursor puts the cursor where that of an earlier reader was, if their boards are of one size.
func (r *Reader) KeepCursor(earlier *Reader) {
	if earlier.cursor.size == r.cursor.size {
		r.cursor = earlier.cursor
	}
}

func (r *Reader) recognizer() recognizer { return r.recognizers[r.current] }

// Gesture returns the gesture in use.
func (r *Reader) Gesture() match.Gesture { return r.gestures[r.current] }

// CanSwitch reports whether there is another gesture to switch to.
func (r *Reader) CanSwitch() bool { return len(r.gestures) > 1 }

// NeedsSwitch reports whether a move can be made only after a switch.
func (r *Reader) NeedsSwitch(m match.Move) bool {
	return m.Gesture != r.Gesture() && slices.Contains(r.gestures, m.Gesture)
}

// Act handles a direction, a pick or a switch, and returns the move that it completes, if any.
func (r *Reader) Act(action input.Action) (match.Move, bool) {
	if d, ok := keyboard.Directions[action]; ok {
		r.cursor.byKeys = true
		return r.recognizer().steer(d)
	}
	switch action {
	case input.Pick:
		r.cursor.byKeys = true
		return r.recognizer().pick()
	case input.Switch:
		r.Drop()
		r.current = (r.current + 1) % len(r.gestures)
	}
	return match.Move{}, false
}

// Point handles a stage of a touch, and returns the move that it completes, if any.
func (r *Reader) Point(p input.Pointer) (match.Move, bool) {
	r.cursor.byKeys = false
	if p.Phase == input.Press {
		r.touching, r.press = true, p
	}
	if !r.touching {
		return match.Move{}, false
	}
	m, done := r.recognizer().point(r.press, p)
	alongside := func(g match.Gesture) bool { return slices.Contains(kinds[r.Gesture()].alongside, g) }
	if i := slices.IndexFunc(r.gestures, alongside); !done && i >= 0 {
		m, done = r.recognizers[i].point(r.press, p)
	}
	r.touching = !done && p.Phase != input.Release
	return m, done
}

// Drop gives up a move half made, and reports whether there was one.
func (r *Reader) Drop() bool {
	r.touching = false
	return r.recognizer().drop()
}

// Decorate shows the cursor and the move half made.
func (r *Reader) Decorate(b *scene.Board) { r.recognizer().decorate(b) }

// Legend says what the keys do next, for the screen's foot.
func (r *Reader) Legend(keys keyboard.Bindings) []scene.KeyHelp { return r.recognizer().legend(keys) }

// KeyNames returns the keys that the gesture in use needs.
func (r *Reader) KeyNames(keys keyboard.Bindings) string {
	if kinds[r.Gesture()].arrowsOnly {
		return keys.Name(keyboard.Compass...)
	}
	return keys.Name(keyboard.Compass...) + " " + keys.Name(input.Pick)
}

// Help explains the keys and the pointer in full.
func (r *Reader) Help(keys keyboard.Bindings) []scene.KeyHelp {
	help := r.recognizer().help(keys)
	if r.CanSwitch() {
		help = append(help, keys.Help("Switch gesture", input.Switch))
	}
	return help
}

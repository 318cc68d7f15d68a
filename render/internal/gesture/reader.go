package gesture

import (
	"slices"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/anim"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/scene"
)

// A Reader turns one person's keys and touches into moves on one board. The directions and
// the pick serve one gesture at a time, the one in use. The pointer goes by a touch's [shape].
type Reader struct {
	info        match.Info
	cursor      cursor
	gestures    []match.Gesture // those that can be in use
	recognizers []recognizer    // one for each of gestures
	current     int
	engaged     recognizer // the one that had input last, and so may hold a move half made
	touch       touch
	keypad      keypad
	acted       bool // whether it has been given an action
}

// NewReader returns a reader of a game's gestures, with its cursor in the middle of a board.
func NewReader(info match.Info, board match.Board, view *anim.View, now func() time.Time, links Linker) *Reader {
	r := &Reader{info: info, keypad: newKeypad(info.Alphabet), cursor: cursor{at: openMiddle(board), size: board.Size(), byKeys: true}}
	for _, g := range info.Gestures {
		// A gesture with keys of its own needs only a cursor, which any other may lend it.
		lends := func(other match.Gesture) bool {
			return hasCursor(other) && (!kinds[other].ownKeys || slices.Contains(r.gestures, other))
		}
		if k := kinds[g]; k.recognizer != nil && (!k.ownKeys || !slices.ContainsFunc(info.Gestures, lends)) {
			r.gestures, r.recognizers = append(r.gestures, g), append(r.recognizers, k.recognizer(&r.cursor, boardView{view, now, info, links}))
		}
	}
	if len(r.gestures) == 0 {
		r.gestures, r.recognizers = []match.Gesture{match.Button}, []recognizer{emptyRecognizer{}}
	}
	r.engaged = r.recognizer()
	return r
}

func hasCursor(g match.Gesture) bool { return kinds[g].recognizer != nil && !kinds[g].noCursor }

// KeepCursor puts the cursor where that of an earlier reader was, if their boards are of one size.
func (r *Reader) KeepCursor(earlier *Reader) {
	if earlier.cursor.size == r.cursor.size {
		r.cursor = earlier.cursor
	}
}

func (r *Reader) recognizer() recognizer { return r.recognizers[r.current] }

// engage readies a recognizer for input, and gives up what another has half made.
func (r *Reader) engage(next recognizer) recognizer {
	if next != r.engaged {
		r.Drop()
		r.engaged = next
	}
	return next
}

// Gesture returns the gesture in use.
func (r *Reader) Gesture() match.Gesture { return r.gestures[r.current] }

// GestureName returns the player's word for the gesture in use.
func (r *Reader) GestureName() string { return r.nameOf(r.Gesture()) }

func (r *Reader) nameOf(g match.Gesture) string {
	if g == match.Relocate {
		return relocateWord(r.info)
	}
	return g.String()
}

// CanSwitch reports whether there is another gesture to switch to.
func (r *Reader) CanSwitch() bool { return len(r.gestures) > 1 }

// NeedsSwitch reports whether a move can be made only after a switch, with the device that was used last.
func (r *Reader) NeedsSwitch(m match.Move) bool {
	i := slices.Index(r.gestures, m.Gesture)
	if i < 0 || i == r.current {
		return false
	}
	shape := kinds[m.Gesture].shape
	return r.cursor.byKeys || shape != ownShape && r.owner(shape) != r.recognizers[i]
}

func (r *Reader) switchTo(i int) {
	r.Drop()
	r.current, r.engaged = i, r.recognizers[i]
}

func (r *Reader) switchToCursor() { r.switchTo(slices.IndexFunc(r.gestures, hasCursor)) }

// Act handles a direction, a pick, a mark or a switch, and returns the move that it completes, if any.
func (r *Reader) Act(action input.Action) (match.Move, bool) {
	r.acted = true
	if d, ok := keyboard.Directions[action]; ok {
		r.cursor.byKeys = true
		return r.engage(r.recognizer()).steer(d)
	}
	switch action {
	case input.Pick:
		r.cursor.byKeys = true
		return r.engage(r.recognizer()).pick()
	case input.Mark:
		return r.markByKey()
	case input.Switch:
		if placer := r.placer(); placer != nil && !r.CanSwitch() {
			r.cursor.byKeys = true
			placer.next()
			break
		}
		r.switchTo((r.current + 1) % len(r.gestures))
	}
	return match.Move{}, false
}

// ExpectTouch puts away the cursor with which a board opens, unless a gamepad has used it.
func (r *Reader) ExpectTouch() { r.cursor.byKeys = r.cursor.byKeys && r.acted }

// Drop gives up a move half made, and reports whether there was one.
func (r *Reader) Drop() bool {
	r.touch.active = false
	return r.engaged.drop()
}

// Decorate shows the cursor and the move half made.
func (r *Reader) Decorate(b *scene.Board) {
	r.engaged.decorate(b)
	r.decorateTyping(b)
}

// Legend says what the keys do next, for the screen's foot.
func (r *Reader) Legend(keys keyboard.Bindings) []scene.KeyHelp {
	legend := slices.Concat(r.recognizer().legend(keys), r.typeLegend(), r.markLegend(keys))
	if r.CanSwitch() && !r.PointerNeedsSwitch() { // or else a button says so
		legend = append(legend, keys.Help(r.nameOf(r.gestures[(r.current+1)%len(r.gestures)]), input.Switch))
	}
	return legend
}

// KeyNames returns the keys that the gesture in use needs.
func (r *Reader) KeyNames(keys keyboard.Bindings) string {
	names := keys.Name(keyboard.Compass...)
	if !kinds[r.Gesture()].arrowsOnly {
		names += " " + keys.Name(input.Pick)
	}
	if r.info.Mark != "" {
		names += " " + keys.Name(input.Mark)
	}
	if r.CanSwitch() && !r.PointerNeedsSwitch() {
		names += " " + keys.Name(input.Switch)
	}
	return names
}

package gesture

import (
	"slices"
	"testing"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/anim"
	"github.com/puzzles/puzzles/render/service"
)

// anyMoveGoes has a full board and a hand, for the gestures that ask the rules before they make a move.
const anyMoveGoes = `game("T", size=5, hand=1, relocate="Move")
def setup(g):
    g.fill(2)
    g.hand[0] = piece("x", "red")
def on_place(g, i, p): pass
def on_relocate(g, a, b): pass`

type noOutput struct{}

func (noOutput) Sound([]service.Tone) {}
func (noOutput) Say(string, bool)     {}
func (noOutput) Fail(err error)       { must(0, err) }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func readerOf(gestures ...match.Gesture) *Reader {
	game := must(match.NewGame(must(script.Load("t.star", anyMoveGoes, nil)), nil))
	info, s := game.Info(), must(game.Start(1))
	if info.Gestures = gestures; slices.Contains(gestures, match.Mark) {
		info.Mark = "Flag"
	}
	if slices.Contains(gestures, match.Type) {
		info.Alphabet = "123"
	}
	now := func() time.Time { return time.Unix(1e9, 0) }
	r := NewReader(info, s.Board, anim.NewView(game, s, noOutput{}, 0), now, func([]grid.Point, grid.Point) bool { return true })
	return r
}

// pointerAt is in the middle of row 3.
func pointerAt(phase input.PointerPhase, x float64) input.Pointer {
	const y = 3.5
	return input.Pointer{Phase: phase, Cell: grid.Vec{X: x, Y: y}, Pixel: grid.Vec{X: 60 * x, Y: 60 * y}}
}

// movesOf returns the moves that some stages of the pointer make.
func movesOf(r *Reader, stages ...input.Pointer) (moves []string) {
	for _, p := range stages {
		if m, ok := r.Point(p); ok {
			moves = append(moves, m.String())
		}
	}
	return moves
}

var (
	aClick  = []input.Pointer{pointerAt(input.Press, 1.5), pointerAt(input.Drag, 1.55), pointerAt(input.Release, 1.55)}
	inHand  = input.Pointer{Phase: input.Press, Cell: grid.Vec{X: 7, Y: 2}, Pixel: grid.Vec{X: 420, Y: 120}, Region: 1, InRegion: grid.Vec{X: 0.5, Y: 0.5}}
	aStroke = []input.Pointer{pointerAt(input.Press, 1.5), pointerAt(input.Drag, 2.1), pointerAt(input.Release, 2.5)}
)

// looks says how each gesture is made with the pointer, and what move that gives.
var looks = []struct {
	gesture match.Gesture
	like    string // gestures that are like the same thing need a switch
	stages  []input.Pointer
	move    string
}{
	{match.Tap, "a click", aClick, "tap 1,3"},
	{match.Column, "a click", aClick, "column 1"},
	{match.Swipe, "a drag", aStroke, "right"},
	{match.Swap, "a drag", aStroke, "swap 1,3 2,3"},
	{match.Drag, "a drag", aStroke, "drag 1,3 right 1"},
	{match.Path, "a drag", aStroke, "path 1,3 2,3"},
	{match.Relocate, "a drag", aStroke, "relocate 1,3 2,3"},
	{match.Place, "a drag from the hand", append([]input.Pointer{inHand}, aStroke[1:]...), "place 0 2,3"},
	{match.Mark, "a right click", []input.Pointer{pointerAt(input.RightClick, 1.5)}, "mark 1,3"},
	{match.Type, "the keypad", nil, ""},
}

func TestThePointerMakesTheGestureThatItLooksLike(t *testing.T) {
	made := slices.DeleteFunc(allGestures(), func(g match.Gesture) bool { return kinds[g].recognizer == nil })
	if len(looks) != len(made) {
		t.Errorf("the table has %d of the gestures %v", len(looks), made)
	}
	for _, a := range looks {
		for _, b := range looks {
			if a.gesture == b.gesture {
				continue
			}
			r := readerOf(a.gesture, b.gesture)
			if r.PointerNeedsSwitch() != (a.like == b.like) {
				t.Errorf("%v and %v: needs a Mode button = %v", a.gesture, b.gesture, r.PointerNeedsSwitch())
			}
			for switches := range 2 {
				for i, l := range append(looks[:0:0], a, b) {
					if l.move == "" || a.like == b.like && i != switches {
						continue
					}
					if got := movesOf(r, l.stages...); !slices.Equal(got, []string{l.move}) {
						t.Errorf("%v and %v, after %d switches: %s gives %q, want %s", a.gesture, b.gesture, switches, l.like, got, l.move)
					}
					if r.Drop() {
						t.Errorf("%v and %v: %s leaves a move half made", a.gesture, b.gesture, l.like)
					}
				}
				r.Act(input.Switch)
			}
		}
	}
}

func TestAGestureWithKeysOfItsOwnNeedsNoSwitch(t *testing.T) {
	for _, own := range []match.Gesture{match.Mark, match.Type} {
		for _, other := range looks {
			if other.gesture == own {
				continue
			}
			for _, r := range []*Reader{readerOf(own, other.gesture), readerOf(other.gesture, own)} {
				lacksCursor := other.gesture == match.Swipe || other.gesture == match.Column || other.gesture == match.Place
				if r.CanSwitch() != lacksCursor {
					t.Errorf("%v and %v: can switch = %v", own, other.gesture, r.CanSwitch())
				}
				if lacksCursor {
					continue
				}
				r.Act(input.Left)
				m := r.Type("2")
				if own == match.Mark {
					m, _ = r.Act(input.Mark)
				}
				if m.Gesture != own || m.At != grid.Pt(1, 2) {
					t.Errorf("%v and %v: its key gives %v", own, other.gesture, m)
				}
			}
		}
	}
}

func TestAClickPutsTheCursorWhereTypingGoes(t *testing.T) {
	for _, other := range looks {
		r := readerOf(other.gesture, match.Type)
		if movesOf(r, aClick...); r.Type("3").String() != "type 1,3 3" {
			t.Errorf("beside %v, typing gives %v", other.gesture, r.Type("3"))
		}
	}
}

func TestALongPressMarksOnceAndDoesNothingElse(t *testing.T) {
	start := time.Unix(1e9, 0)
	for _, other := range looks {
		r := readerOf(other.gesture, match.Mark)
		movesOf(r, aClick[:2]...)
		if _, done, wait := r.LongPress(start); done || wait != longPress {
			t.Errorf("beside %v, the first scene gives %v and a wait of %v", other.gesture, done, wait)
		}
		if m, done, _ := r.LongPress(start.Add(longPress)); !done || m.String() != "mark 1,3" {
			t.Errorf("beside %v, a long press gives %v, %v", other.gesture, m, done)
		}
		if _, again, wait := r.LongPress(start.Add(time.Hour)); again || wait != 0 || movesOf(r, aStroke[1:]...) != nil || r.Drop() {
			t.Errorf("beside %v, the press goes on after its mark", other.gesture)
		}

		movesOf(r, aStroke[0], pointerAt(input.Drag, 1.8))
		r.LongPress(start)
		if _, done, _ := r.LongPress(start.Add(time.Hour)); done {
			t.Errorf("beside %v, a slow drag marks", other.gesture)
		}
	}
}

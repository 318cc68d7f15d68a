package gesture

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
)

// Steering reads the pointer in a real-time game of swipes, where one touch makes many moves.
// A drag is a direction for each cell, a tap is up, and a flick down is a pick.
type Steering struct {
	flicks, taps string // the names of the buttons that those press, or empty

	touching, acted bool
	press, at       input.Pointer
	anchor          grid.Vec  // the place that the directions so far have accounted for
	trail           []sample  // reaching back just beyond speedWindow
	fastSince       time.Time // since when the finger has been going down fast, or zero
	rose            bool      // whether the last direction was up, which does not repeat
}

// A sample is where the pointer was at some time, in pixels.
type sample struct {
	at   grid.Vec
	time time.Time
}

const (
	// stepCells is how far a drag goes before it counts for a cell. Over half, so that a wavering finger makes one move.
	stepCells = 0.6
	tapPixels = 12

	flickSpeed   = 400 // pixels a second
	flickPixels  = 30
	longestFlick = 250 * time.Millisecond
	speedWindow  = 80 * time.Millisecond
)

var actionOfDir = map[grid.Dir]input.Action{grid.Left: input.Left, grid.Right: input.Right, grid.Up: input.Up, grid.Down: input.Down}

// NewSteering returns nil unless a game is in real time, and swipes are all that is done on its board.
func NewSteering(info match.Info) *Steering {
	other := func(g match.Gesture) bool { return g != match.Swipe && kinds[g].recognizer != nil }
	if info.Tick == 0 || !slices.Contains(info.Gestures, match.Swipe) || slices.ContainsFunc(info.Gestures, other) {
		return nil
	}
	buttonOn := func(key input.Key) string {
		if i := slices.Index(info.ButtonKeys, string(key)); i >= 0 {
			return words.Printable(info.Buttons[i])
		}
		return ""
	}
	return &Steering{flicks: buttonOn(input.KeySpace), taps: buttonOn(input.KeyUp)}
}

// Point handles a stage of a touch, and returns what it stands for.
func (s *Steering) Point(p input.Pointer, now time.Time) []input.Action {
	if p.Phase == input.Press {
		*s = Steering{flicks: s.flicks, taps: s.taps, touching: true, press: p, anchor: p.Cell}
	}
	if s.touching = s.touching && p.Phase != input.Cancel; !s.touching {
		return nil
	}
	s.at, s.trail = p, append(s.trail, sample{p.Pixel, now})
	if p.Phase != input.Release {
		return s.Follow(now)
	}
	s.touching = false
	d, length := p.Pixel.Sub(s.press.Pixel).Heading()
	if s.mayFlick(now) && p.Pixel.Y-s.press.Pixel.Y >= flickPixels {
		return []input.Action{input.Pick}
	}
	switch actions := s.steps(); {
	case s.acted:
		return actions
	case length < tapPixels:
		return []input.Action{input.Up}
	case length >= swipePixels: // on a board with large cells
		return []input.Action{actionOfDir[d]}
	}
	return nil
}

// Follow returns the directions of the drag so far. Those of what may be a flick are held back,
// or they could land a piece and leave the flick to drop the next.
func (s *Steering) Follow(now time.Time) []input.Action {
	if !s.touching || s.mayFlick(now) {
		return nil
	}
	return s.steps()
}

// Undecided reports whether Follow may have more to say in a moment, even if the pointer rests.
func (s *Steering) Undecided() bool { return s.touching && !s.fastSince.IsZero() }

// mayFlick reports whether the pointer is going down fast, and has not done so for long.
func (s *Steering) mayFlick(now time.Time) bool {
	for len(s.trail) > 1 && now.Sub(s.trail[1].time) >= speedWindow {
		s.trail = s.trail[1:]
	}
	d, way := s.at.Pixel.Sub(s.trail[0].at).Heading()
	took := min(now.Sub(s.trail[0].time), speedWindow)
	switch {
	case s.flicks == "", way < tapPixels, way < flickSpeed*took.Seconds(), d != grid.Down:
		s.fastSince = time.Time{}
		return false
	case s.fastSince.IsZero():
		s.fastSince = now
	}
	return now.Sub(s.fastSince) <= longestFlick
}

// steps returns a direction for each cell between the anchor and the pointer.
func (s *Steering) steps() []input.Action {
	way := s.at.Cell.Sub(s.anchor)
	d, length := way.Heading()
	n := int(math.Floor(length + 1 - stepCells))
	if n == 0 {
		return nil
	}
	// The drift across the drag is forgiven, so that it never adds up to a move.
	s.anchor = s.at.Cell.Sub(d.Vec().Scale(length - float64(n)))
	if d == grid.Up {
		if n = 1; s.rose {
			n = 0
		}
	}
	s.acted, s.rose = true, d == grid.Up
	return slices.Repeat([]input.Action{actionOfDir[d]}, n)
}

// Legend says what the directions do, for the screen's foot. One that presses a button is named there.
func (s *Steering) Legend(k keyboard.Bindings) []scene.KeyHelp {
	return []scene.KeyHelp{{Keys: k.Name(s.moves()...), Does: "move"}}
}

// moves returns the directions that swipe.
func (s *Steering) moves() []input.Action {
	if s.taps != "" {
		return []input.Action{input.Left, input.Down, input.Right}
	}
	return keyboard.Compass
}

// Help explains the keys and the pointer in full.
func (s *Steering) Help(k keyboard.Bindings) Help {
	h := Help{Keys: []scene.KeyHelp{{Keys: k.Names(s.moves()...), Does: "Move; hold to repeat"}}}
	up := cmp.Or(s.taps, "up")
	h.add(PointerHelp{Mouse: "Drag to move, and click for " + up, Finger: "Drag to move, and tap for " + up})
	if s.flicks != "" {
		h.add(PointerHelp{Mouse: "Flick down for " + s.flicks, Finger: "Flick down for " + s.flicks})
	}
	return h
}

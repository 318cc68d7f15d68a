// Package anim turns the events of moves into sprites, effects and sounds. What it
// shows is a function of those events and of the time that is passed in.
package anim

import (
	"cmp"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/look"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// Output takes a [View]'s sounds, speech and faults.
type Output interface {
	Sound(tones []service.Tone)
	// Say passes on a line from the rules. More is set for all but the first of a move.
	Say(text string, more bool)
	Fail(err error)
}

// A View shows one board: it is told of moves, and can then be drawn at any time.
type View struct {
	game     *match.Game
	field    match.Field
	boxes    grid.Size
	layers   []string // from the bottom up
	looks    *look.Set
	surfaces surfaces
	output   Output
	timeline timeline
	effects  effects
	shown    match.State // as far as the animation has come; all stats are read from it

	version int // of the position at rest
	hand    hand
	slots   map[string]pieceSlots // by the stat's label
	goals   map[match.Tile]goalCount
	setDown []grid.Point // see [View.SetDown]
}

// NewView returns a view that rests at s. Pace is the speed of animation, or 0 for none.
func NewView(game *match.Game, s match.State, output Output, pace float64) *View {
	v := &View{game: game, boxes: game.Info().Boxes, layers: game.Info().LayerOrder(), looks: look.NewSet(game.Rules(), output.Fail), output: output}
	v.field = cmp.Or(game.Info().Field, v.looks.FieldFor(s.Board))
	v.surfaces = v.newSurfaces(s)
	v.timeline.pace, v.effects.off = pace, pace == 0
	v.slots = map[string]pieceSlots{}
	v.Show(s)
	return v
}

// Field returns the surface that the tiles lie on.
func (v *View) Field() match.Field { return v.field }

// Show jumps to a position.
func (v *View) Show(s match.State) {
	v.timeline.show(s)
	v.effects.live, v.shown, v.goals = nil, s, map[match.Tile]goalCount{}
	v.version, v.setDown = v.version+1, nil
	v.updateHand(time.Time{})
}

// Play queues the animation of a move that led to s.
func (v *View) Play(events []match.Event, s match.State, lead Lead, now time.Time) {
	if v.Advance(now); v.game.Info().Tick != 0 {
		v.playInRealTime(events, s, lead, now)
	} else {
		v.timeline.queue(popSetDown(stepsOf(v.timeline.rest, s, events, lead), v.setDown), s, now)
	}
	v.version, v.setDown = v.version+1, nil
	v.updateHand(now)
}

// PlayWithoutMove plays the speech and sounds of events that change nothing on the board.
func (v *View) PlayWithoutMove(events []match.Event, now time.Time) {
	v.startCue(cue{events: events, after: v.shown}, now)
}

// Nudge leans the whole field toward d and back, for a move that moves nothing.
func (v *View) Nudge(d grid.Dir, now time.Time) { v.effects.nudge(now, d) }

// SwingBack shows two tiles start to change places, and return.
func (v *View) SwingBack(a, b grid.Point, now time.Time) {
	v.Advance(now)
	v.timeline.queue(swingBack(v.timeline.rest, a, b), v.timeline.rest, now)
}

// SlideBack shows a line that was dragged in vain slide home.
func (v *View) SlideBack(shift Shift, now time.Time) {
	v.Advance(now)
	v.timeline.queue(slideBack(v.timeline.rest, shift), v.timeline.rest, now)
}

// Highlight draws the eye to some cells for a moment.
func (v *View) Highlight(cells []grid.Point, now time.Time) { v.effects.highlight(now, cells) }

// Advance moves the animation on to now, and plays the sounds that have come due.
func (v *View) Advance(now time.Time) {
	if v.timeline.advance(now, v.startCue); !v.timeline.busy() {
		v.shown = v.timeline.rest
	}
}

// Hurry brings the animation to its end in a moment.
func (v *View) Hurry(now time.Time) {
	if v.Advance(now); v.timeline.hurried < len(v.timeline.steps) {
		v.timeline.hurry()
	}
}

// Moving reports whether tiles are on their way.
func (v *View) Moving() bool { return v.timeline.busy() }

// Animating reports whether tiles are on their way, or effects are still fading.
func (v *View) Animating() bool { return v.timeline.busy() || len(v.effects.live) > 0 }

// Board returns the board as it looks now.
func (v *View) Board(now time.Time) scene.Board {
	v.Advance(now)
	s, moving := v.timeline.frame()
	b := scene.Board{Size: s.Board.Size(), Field: v.field, Sprites: make([]scene.Sprite, 0, s.Board.Size().Area())}
	v.drawHand(&b)
	b.Stats = v.stats(&b, now)
	b.Outside = v.outside(v.timeline.rest)
	v.drawLayers(&b, s)
	for p, tile := range s.Board.All() {
		switch {
		case tile == match.Wall:
			b.Walls = append(b.Walls, p)
		case tile != match.Empty:
			b.Sprites = append(b.Sprites, scene.Sprite{Look: v.looks.Tile(tile), At: grid.Center(p), Scale: 1})
		}
	}
	for _, a := range moving {
		if sprite := v.timeline.steps[0].sprite(a, v.timeline.at); sprite.Scale > 0 {
			sprite.Look = v.looks.Tile(a.tile)
			if v.field == match.Flat && (a.motion == glide || a.motion == refuse) {
				sprite.Scale = 1 // so that tiles which move together stay joined
			}
			b.Sprites = append(b.Sprites, sprite)
		}
	}
	v.addSurfaces(&b, now)
	v.addClues(&b)
	v.effects.draw(&b, now)
	return b
}

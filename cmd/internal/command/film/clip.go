package film

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

const (
	frameTime = 40 * time.Millisecond // a GIF counts in hundredths of a second
	// Moves keep the record's pace within these limits, and wait for the tiles to rest.
	leastGap, mostGap = 5 * frameTime, 25 * frameTime
	firstFrameTime    = 600 * time.Millisecond
	lastFrameTime     = 1600 * time.Millisecond

	lastMoveTime = MaxLength - 2*time.Second // no move begins later, so that the last can play out
	mostMoves    = int(MaxLength / leastGap)
)

// A clip is some consecutive moves of a record, as a record of its own.
type clip struct {
	render.Recording
	skipped int // the moves before it
	theme   string
}

// A frame is one scene of a clip, and how long it shows.
type frame struct {
	scene  render.Scene
	length time.Duration
	played int // how many of the clip's moves have begun
}

// selectClip returns the clip that begins with a move or, for 0, the longest that reaches the end.
func selectClip(r render.Recording, from int, theme string) (clip, error) {
	total := r.Record.Len()
	if from < 0 || from > total {
		return clip{}, fmt.Errorf("the record has no move %d, only %d in all", from, total)
	}
	session, err := r.Record.Open(r.Rules)
	if err != nil {
		return clip{}, err
	}
	first, end := max(total-mostMoves, 0), total
	if from > 0 {
		first, end = from-1, min(from-1+mostMoves, total)
	}
	if inRealTime(r) {
		first, end = realSpan(r.Record, from)
	}
	moves := []match.TimedMove{} // from first on
	var before []match.State     // each of them
	position := session.State()
	for i := range end {
		move := r.Record.Move(i)
		if i >= first {
			moves, before = append(moves, move), append(before, position)
		}
		if position, err = session.Game().Next(position, move.Move); err != nil {
			return clip{}, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	before = append(before, position)
	between := func(i, j int) clip {
		c := clip{r, i, theme}
		c.Record.Start, c.Record.Moves = &before[i-first], moves[i-first:j-first] //nolint:forbidigo // this replaces packed moves too
		return c
	}
	if from > 0 || total == 0 || inRealTime(r) {
		return between(first, end), nil
	}
	start := end - 1
	for length := between(start, end).length(); start > first; start-- {
		if length += between(start-1, start+1).firstGap(); length > lastMoveTime {
			break
		}
	}
	return between(start, end), nil
}

// length returns how long the clip is in motion.
func (c clip) length() time.Duration { return c.timeOf(func(f frame) bool { return f.played > 0 }) }

// firstGap returns the time from the clip's first move to its second.
func (c clip) firstGap() time.Duration { return c.timeOf(func(f frame) bool { return f.played == 1 }) }

func (c clip) timeOf(counts func(frame) bool) (total time.Duration) {
	for f := range c.frames {
		if counts(f) {
			total += frameTime
		} else if total > 0 {
			break
		}
	}
	return total
}

func (c clip) firstScene() (scene render.Scene) {
	for f := range c.frames {
		return f.scene
	}
	return scene
}

// frames yields the clip's frames, the same each time, until it ends or has run for [MaxLength].
func (c clip) frames(yield func(frame) bool) {
	settings := render.DefaultSettings()
	settings.Theme = cmp.Or(c.theme, settings.Theme)
	controller := render.NewController(render.Config{Replay: &c.Recording, Settings: &settings, Bare: true})
	moves, began := c.Record.Moves, time.Unix(0, 0) //nolint:forbidigo // a clip that plays has its moves set by between
	controller.Handle(render.Pause, began)
	f := frame{scene: withoutShifts(controller.Scene(began)), length: firstFrameTime}
	if !yield(f) {
		return
	}
	due, resting, realTime := frameTime, true, inRealTime(c.Recording) // due is the time of the next move
	for at := frameTime; f.length != lastFrameTime && len(moves) > 0; at += frameTime {
		more := f.played < len(moves) && at <= lastMoveTime
		for more && at >= due && (resting || realTime) && f.played < len(moves) {
			controller.Handle(render.Right, began.Add(at-frameTime/2)) // between frames, so that the next one shows it
			if f.played++; f.played < len(moves) && realTime {
				due += realGap(c.Record, f.played-1)
			} else if f.played < len(moves) {
				due = at + min(max(moves[f.played].When-moves[f.played-1].When, leastGap), mostGap)
			}
		}
		scene := withoutShifts(controller.Scene(began.Add(at)))
		resting = !scene.Animating || slices.Equal(scene.Boards[0].Sprites, f.scene.Boards[0].Sprites) && atRest(scene.Boards[0])
		if f.scene, f.length = scene, frameTime; at >= MaxLength || !more && !scene.Animating {
			f.length = lastFrameTime
		}
		if !yield(f) {
			return
		}
	}
}

func atRest(b render.Board) bool {
	return !slices.ContainsFunc(b.Sprites, func(s render.Sprite) bool {
		return s.Scale != 1 || s.Flash != 0 || s.At != render.Center(s.At.Cell())
	})
}

// withoutShifts takes out of a scene what would move the board in the picture.
func withoutShifts(scene render.Scene) render.Scene {
	scene.Boards[0].Shake = render.Vec{} // it would change every pixel of the board
	scene.Panel = nil
	return scene
}

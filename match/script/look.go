package script

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
)

// Look implements [match.Stylist].
func (r *Rules) Look(t match.Tile) (match.Look, error) {
	if r.hooks[look] == nil {
		return match.Look{}, nil
	}
	answer, err := r.newCall(nil).run(look, tile(t))
	if err != nil {
		return match.Look{}, err
	}
	l, err := readLook("its result", answer)
	if err != nil {
		return match.Look{}, r.errorAt(r.hookLine(look), fmt.Sprintf("look(%v): %v", tile(t), err), lookHint)
	}
	return r.finish(l, largestTileImage, r.hookLine(look)), nil
}

var (
	shapes = []match.Shape{
		match.Block, match.Disc, match.Ring, match.Cross,
		match.Circle, match.Square, match.Diamond, match.Triangle, match.Hexagon, match.Star, match.Heart,
		match.Jelly, match.Exit, match.Ice, match.Crate, match.Stone, match.Moss, match.Urn,
	}
	auras = []match.Aura{match.Flame, match.Spark, match.Nova, match.Hyper, match.Glow}
)

const lookHint = `A look is None, a colour, or a dict such as {"color": "#e04040", "shape": "star", "label": "x2"}.`

const mostFrames, mostFPS = 64, 30

// A draftLook is a look whose images are yet to be read.
type draftLook struct {
	match.Look
	pictures []draftPicture // one, or the frames
	spare    *image.NRGBA   // a sprite for when an image cannot be had
	each     time.Duration
}

// A draftPicture is a sprite, or else an image.
type draftPicture struct {
	sprite *image.NRGBA
	image  imageArg
}

// finish reads a look's images, and reports their faults for a line.
func (r *Rules) finish(draft draftLook, largest, line int) match.Look {
	l, pictures := draft.Look, make([]*image.NRGBA, len(draft.pictures))
	for i, p := range draft.pictures {
		if pictures[i] = p.sprite; p.sprite == nil {
			pictures[i] = r.picture(p.image, largest, line)
		}
	}
	if l.Picture = draft.spare; len(pictures) == 0 || slices.Contains(pictures, nil) {
		return l
	}
	if l.Picture = pictures[0]; len(pictures) > 1 {
		l.Frames = &match.Frames{Pictures: pictures, Each: draft.each}
	}
	return l
}

// unpackDict reads a dict as [starlark.UnpackArgs] reads named arguments.
func unpackDict(what string, fields *starlark.Dict, pairs ...any) error {
	for key := range fields.Entries() {
		if _, ok := key.(starlark.String); !ok {
			return fmt.Errorf("%s is not a part of a look", brief(key))
		}
	}
	return unpackArgs(what, nil, fields.Items(), pairs...)
}

// readLook reads a look, which errors call what.
func readLook(what string, v starlark.Value) (draftLook, error) {
	var l draftLook
	fields, ok := v.(*starlark.Dict)
	switch {
	case v == starlark.None:
		return l, nil
	case !ok && namesImage(v):
		return l, l.addFrame(v, nil)
	case !ok:
		return l, (*colorArg)(&l.Color).Unpack(v)
	}
	var label, flip, frames, fps starlark.Value
	var shape, aura string
	var sprite stringsArg
	var file imageArg
	palette := new(starlark.Dict)
	err := unpackDict(what, fields,
		"color??", (*colorArg)(&l.Color), "colour??", (*colorArg)(&l.Color), "ink??", (*colorArg)(&l.Ink),
		"shape??", &shape, "aura??", &aura, "label??", &label, "sprite??", &sprite, "palette??", &palette,
		"image??", &file, "turn??", &l.Turn, "flip??", &flip, "frames??", &frames, "fps??", &fps, "thick??", &l.Thick)
	if err != nil {
		return l, err
	}
	l.Shape, l.Aura, l.Flip = match.Shape(shape), match.Aura(aura), flip != nil && bool(flip.Truth())
	if label != nil {
		l.Label = cmp.Or(clip(textOf(label), 12), " ") // a space, since the empty label means the usual one
	}
	if sprite != nil {
		l.spare, err = readSprite(strings.Join(sprite, "\n"), palette, l.Color)
	}
	if frames != nil {
		err = cmp.Or(err, l.setFrames(frames, fps, palette))
	} else if file.file != "" {
		l.pictures = []draftPicture{{image: file}}
	}
	return l, cmp.Or(err, oneOf("shape", l.Shape, shapes), oneOf("aura", l.Aura, auras))
}

func (l *draftLook) setFrames(list, fps starlark.Value, palette *starlark.Dict) error {
	if fps != nil {
		rate, _ := starlark.AsFloat(fps)
		if !(rate >= 0.1 && rate <= mostFPS) {
			return fmt.Errorf("fps is a number from 0.1 to %d, not %s", mostFPS, brief(fps))
		}
		l.each = time.Duration(float64(time.Second) / rate)
	}
	frames, err := itemsOf(list)
	if err != nil || len(frames) == 0 || len(frames) > mostFrames {
		return fmt.Errorf("frames is a list of 1 to %d sprites or images, not %s", mostFrames, brief(list))
	}
	for i, frame := range frames {
		if err := l.addFrame(frame, palette); err != nil {
			return fmt.Errorf("frame %d: %w", i+1, err)
		}
	}
	return nil
}

func (l *draftLook) addFrame(v starlark.Value, palette *starlark.Dict) error {
	var p draftPicture
	var rows stringsArg
	var err error
	if _, isLook := v.(*starlark.Dict); isLook {
		err = errors.New(`a frame is a sprite or an image by itself, as in "frames": ["a.png", "b.png"]`)
	} else if namesImage(v) {
		err = p.image.Unpack(v)
	} else if err = rows.Unpack(v); err == nil {
		p.sprite, err = readSprite(strings.Join(rows, "\n"), palette, l.Color)
	}
	l.pictures = append(l.pictures, p)
	return err
}

func oneOf[T ~string](what string, value T, known []T) error {
	if value == "" || slices.Contains(known, value) {
		return nil
	}
	return fmt.Errorf("there is no %s %q; use one of %v", what, value, known)
}

package script

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
)

// styleArgs are the arguments of game() that say how it looks.
type styleArgs struct{ style, wall, ground starlark.Value }

func (r *Rules) setStyle(args styleArgs) error {
	style, err := readStyle(args.style)
	if err != nil {
		return hinted("game: "+err.Error(), styleHint)
	}
	r.pending = append(r.pending, func() { r.info.Style = r.finishStyle(style, r.line) })
	grounds := listed(args.ground)
	switch {
	case args.ground == nil:
	case grounds == nil || namesImage(args.ground) && len(grounds) != 2:
		grounds = []starlark.Value{args.ground}
	case len(grounds) > 2:
		return hinted("game: ground is one look, or two that alternate", lookHint)
	}
	r.info.Ground = make([]match.Look, len(grounds))
	for i, ground := range grounds {
		if err := r.setLook("ground", &r.info.Ground[i], ground); err != nil {
			return err
		}
	}
	return r.setLook("wall", &r.info.Wall, args.wall)
}

// setLook reads a look that is an argument of game().
func (r *Rules) setLook(name string, look *match.Look, v starlark.Value) error {
	if v == nil {
		return nil
	}
	draft, err := readLook("it", v)
	if err != nil {
		return hinted(fmt.Sprintf("game: %s: %v", name, err), lookHint)
	}
	r.pending = append(r.pending, func() { *look = r.finish(draft, largestTileImage, r.line) })
	return nil
}

const styleHint = `Write style={"background": "#203040", "ink": "ivory", "accent": "gold", "frame": "brown"}, or any of those.`

var sceneries = []match.Scenery{match.Harbour, match.Reef, match.Arctic, match.Desert, match.Ruins, match.Forest}

// A draftStyle is a style whose image is yet to be read.
type draftStyle struct {
	match.Style
	background *draftLook // nil for none, or for a gradient
}

// finishStyle reads a style's image, and reports its faults for a line.
func (r *Rules) finishStyle(draft draftStyle, line int) match.Style {
	if draft.background != nil {
		look := r.finish(*draft.background, largestImage, line)
		draft.Background, draft.Picture = look.Color, look.Picture
	}
	return draft.Style
}

// readStyle reads the style of a game or a level, which may be nil.
func readStyle(v starlark.Value) (style draftStyle, err error) {
	if v == nil {
		return style, nil
	}
	fields, ok := v.(*starlark.Dict)
	if !ok {
		return style, fmt.Errorf("style is a dict, not %s", brief(v))
	}
	var background starlark.Value
	err = unpackDict("style", fields, "background??", &background, "scenery??", (*string)(&style.Scenery),
		"ink??", (*colorArg)(&style.Ink), "accent??", (*colorArg)(&style.Accent), "frame??", (*colorArg)(&style.Frame))
	if err = cmp.Or(err, oneOf("scenery", style.Scenery, sceneries)); err != nil || background == nil {
		return style, err
	}
	if err := style.readBackground(background); err != nil {
		return style, fmt.Errorf("style: background: %w", err)
	}
	return style, nil
}

// readBackground reads a colour, two colours, an image, or a look with a sprite or an image.
func (style *draftStyle) readBackground(v starlark.Value) error {
	if colors := listed(v); colors != nil && !namesImage(v) {
		if len(colors) != 2 {
			return fmt.Errorf("a gradient has two colours, not %d", len(colors))
		}
		return cmp.Or((*colorArg)(&style.Background).Unpack(colors[0]), (*colorArg)(&style.Bottom).Unpack(colors[1]))
	}
	draft, err := readLook("it", v)
	if err == nil && (draft.Look != match.Look{Color: draft.Color} || len(draft.pictures) > 1) {
		err = errors.New(`it can have only "color", "sprite", "palette" and "image"`)
	}
	style.background = &draft
	return err
}

// A colorArg is an argument that is a colour.
type colorArg color.RGBA

func (c *colorArg) Unpack(v starlark.Value) error {
	text, _ := starlark.AsString(v)
	read, ok := match.ParseColor(text)
	if !ok {
		return fmt.Errorf(`%s is not a colour; use a name such as "red", or "#rrggbb"`, brief(v))
	}
	*c = colorArg(cmp.Or(read, match.Transparent()))
	return nil
}

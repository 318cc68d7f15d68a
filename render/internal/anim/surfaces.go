package anim

import (
	"slices"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/internal/look"
	"github.com/puzzles/puzzles/render/scene"
)

// surfaces are the walls, the ground and the theme: the part of a board's picture that no move changes.
type surfaces struct {
	wall     match.Look
	ground   [2]match.Look
	grain    int
	framed   bool
	doubling bool

	theme     scene.Theme // kept, since deriving one is too slow for each frame
	themeName string
	nextFrame time.Duration
}

func (v *View) newSurfaces(opening match.State) surfaces {
	info := v.game.Info()
	s := surfaces{wall: v.looks.Surface(info.Wall)}
	if n := len(info.Ground); n > 0 {
		s.ground = [2]match.Look{v.looks.Surface(info.Ground[0]), v.looks.Surface(info.Ground[1%n])}
	}
	pieces := opening.Board.Find(match.Tile.IsPiece)
	s.doubling = v.field == match.Tray && len(pieces) > 0 && !slices.ContainsFunc(pieces, func(p grid.Point) bool {
		_, ok := look.RankOf(v.looks.Tile(opening.Board.At(p)))
		return !ok
	})
	if v.field != match.Flat {
		return s
	}
	s.framed = v.game.Style().Frame.A > match.Transparent().A
	looks := []match.Look{s.wall, s.ground[0], s.ground[1]}
	for _, p := range pieces {
		looks = append(looks, v.looks.Tile(opening.Board.At(p)))
	}
	for _, l := range looks {
		if l.Picture != nil {
			s.grain = max(s.grain, l.Picture.Rect.Dx(), l.Picture.Rect.Dy())
		}
	}
	return s
}

// Theme returns the theme that the player chose by name or, for auto, the game's own.
func (v *View) Theme(name string) scene.Theme {
	s := &v.surfaces
	if s.theme.Name == "" || s.themeName != name {
		s.theme, s.themeName = look.GameTheme(name, v.field, v.game.Style(), s.wall, s.ground), name
	}
	return s.theme
}

// NextFrame returns how long the last [View.Board] holds until one of its looks
// shows another frame, or 0 if none will.
func (v *View) NextFrame() time.Duration { return v.surfaces.nextFrame }

// addSurfaces gives a board its walls and ground, and each look the frame that is due.
func (v *View) addSurfaces(b *scene.Board, now time.Time) {
	s := &v.surfaces
	b.Ground, b.PictureSide, b.Framed, b.PowersOfTwo, s.nextFrame = s.ground, s.grain, s.framed, s.doubling, 0
	if len(b.Walls) > 0 {
		b.Wall = s.wall
	}
	if !v.looks.Animated() || v.timeline.pace == 0 {
		return
	}
	show := func(l *match.Look) {
		if l.Frames == nil {
			return
		}
		var left time.Duration
		if l.Picture, left = look.FrameAt(l.Frames, now); s.nextFrame == 0 || left < s.nextFrame {
			s.nextFrame = left
		}
	}
	show(&b.Wall)
	show(&b.Ground[0])
	show(&b.Ground[1])
	for _, layer := range [][]scene.Sprite{b.Floor, b.Items, b.Sprites, b.Covers} {
		for i := range layer {
			show(&layer[i].Look)
		}
	}
	for _, stat := range b.Stats {
		if stat.Goal != nil {
			show(&stat.Goal.Look)
		}
		for i := range stat.Tiles {
			show(&stat.Tiles[i])
		}
	}
}

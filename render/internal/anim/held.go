package anim

import (
	"slices"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render/scene"
)

// returnTime is how long something that was let go in vain takes to fly back.
const returnTime = 200 * time.Millisecond

// ReturnPiece flies the sprites of a piece of the hand back to its region, in which
// its corner is at home. From is where that corner was let go.
func (v *View) ReturnPiece(i int, from, home grid.Vec, now time.Time) {
	r, _ := v.HandRegion(i)
	sprites := v.Sprites(v.hand.pieces[i], grid.Vec{})
	v.effects.add(now, returnTime, func(b *scene.Board, age float64) {
		t := EaseOut(age)
		b.Regions[i].Sprites = nil
		for _, s := range sprites {
			s.At, s.Scale = from.Add(s.At).Lerp(home.Add(s.At.Scale(r.Scale)), t), 1+(r.Scale-1)*t
			b.Placing.Held = append(b.Placing.Held, s)
		}
	})
}

// ReturnTile flies the tile of a cell back to it from some place.
func (v *View) ReturnTile(p grid.Point, from grid.Vec, now time.Time) {
	v.effects.add(now, returnTime, func(b *scene.Board, age float64) {
		Lift(b, p, from.Lerp(grid.Center(p), EaseOut(age)), 1)
	})
}

// Lift takes the tile that rests in a cell off the board, and holds it at some place.
func Lift(b *scene.Board, p grid.Point, at grid.Vec, scale float64) {
	if i := slices.IndexFunc(b.Sprites, func(s scene.Sprite) bool { return s.At == grid.Center(p) }); i >= 0 {
		b.Placing.Held = append(b.Placing.Held, scene.Sprite{Look: b.Sprites[i].Look, At: at, Scale: scale})
		b.Sprites = slices.Delete(b.Sprites, i, i+1)
	}
}

// SetDown says that the player has brought tiles to some cells for the next move, so
// that they neither grow there nor make the way again.
func (v *View) SetDown(cells ...grid.Point) { v.setDown = cells }

// popSetDown makes the tiles that were set down pop where they are, in the first of a move's steps.
func popSetDown(steps []step, cells []grid.Point) []step {
	if len(cells) == 0 || len(steps) == 0 {
		return steps
	}
	st := &steps[0]
	st.length = 0
	for i, a := range st.moving {
		if a.motion != burst && slices.Contains(cells, a.to) {
			st.moving[i].motion, st.moving[i].from = pop, a.to
		}
		st.length = max(st.length, st.moving[i].length())
	}
	st.cues[0].at = cueTime(*st, slices.ContainsFunc(st.moving, func(a tileMotion) bool { return a.motion == burst }))
	return steps
}

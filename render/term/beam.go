package term

import (
	"image"
	"math"

	"github.com/puzzles/puzzles/render"
)

// beam lights the characters that a beam passes. It is too brief to need finer edges.
func (s boardCanvas) beam(b render.Beam) {
	g, radius := s.geometry, max(b.Width/2, 0.6/float64(s.geometry.rows()))
	blends := g.pixels && s.palette.shades()
	if b.Width <= 0 || !blends && b.Alpha < 0.5 {
		return
	}
	along := render.Vec{X: b.To.X - b.From.X, Y: b.To.Y - b.From.Y}
	length := max(along.X*along.X+along.Y*along.Y, 1e-9)
	for y := s.clip.Min.Y / 2; y < (s.clip.Max.Y+1)/2; y++ {
		// Only the stretch of the beam that comes near this row can light it.
		near, far, level := 0.0, 1.0, g.under(image.Pt(0, y)).Y
		if level < min(b.From.Y, b.To.Y)-radius || level > max(b.From.Y, b.To.Y)+radius {
			continue
		}
		if along.Y != 0 {
			near, far = clamp((level-radius-b.From.Y)/along.Y), clamp((level+radius-b.From.Y)/along.Y)
		}
		left := g.point(render.Vec{X: b.From.X + min(near*along.X, far*along.X) - radius}).X
		right := g.point(render.Vec{X: b.From.X + max(near*along.X, far*along.X) + radius}).X
		for x := max(left, s.clip.Min.X) / 2; x <= min(right, s.clip.Max.X-1)/2; x++ {
			dx, dy := g.under(image.Pt(x, y)).X-b.From.X, level-b.From.Y
			t := clamp((dx*along.X + dy*along.Y) / length)
			dx, dy = dx-t*along.X, dy-t*along.Y
			switch heat := 1 - math.Sqrt(dx*dx+dy*dy)/radius; {
			case blends && heat > 0:
				s.veil(rect(x, y, 1, 1), lit(b.Color, heat*heat), b.Alpha*min(2*heat, 0.9))
			case heat > 0.3:
				s.write(x, y, s.glyph(glyph{"▒", "*"}), pen{ink: b.Color}.bold())
			}
		}
	}
}

// clamp limits t to between 0 and 1.
func clamp(t float64) float64 { return min(max(t, 0), 1) }

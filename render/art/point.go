package art

import (
	"math"
)

// A point is a place in a picture. A tile reaches from about -1 to 1 either way.
type point struct{ x, y float64 }

func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }

func (p point) cross(q point) float64 { return p.x*q.y - p.y*q.x }

func (p point) dot(q point) float64 { return p.x*q.x + p.y*q.y }

func (p point) length() float64 { return math.Sqrt(p.x*p.x + p.y*p.y) }

func (p point) toward(q point, t float64) point { return point{p.x + (q.x-p.x)*t, p.y + (q.y-p.y)*t} }

// depthIn returns how far inside a polygon p lies, which is negative outside it.
func depthIn(polygon []point, p point) float64 {
	nearest, sign := math.Inf(1), -1.0
	a := polygon[len(polygon)-1]
	for _, b := range polygon {
		// This is distanceTo, written out and squared: it is most of what a gem costs.
		abX, abY, apX, apY := b.x-a.x, b.y-a.y, p.x-a.x, p.y-a.y
		t := clamp((abX*apX + abY*apY) / (abX*abX + abY*abY))
		if dx, dy := apX-abX*t, apY-abY*t; dx*dx+dy*dy < nearest {
			nearest = dx*dx + dy*dy
		}
		if (a.y > p.y) != (b.y > p.y) && (abX*apY-abY*apX > 0) == (b.y > a.y) {
			sign = -sign
		}
		a = b
	}
	return sign * math.Sqrt(nearest)
}

// distanceTo returns how far p is from the line between a and b.
func distanceTo(a, b, p point) float64 {
	ab, ap := b.minus(a), p.minus(a)
	return p.minus(a.toward(b, clamp((ab.x*ap.x+ab.y*ap.y)/(ab.x*ab.x+ab.y*ab.y)))).length()
}

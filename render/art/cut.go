package art

import (
	"math"
	"slices"

	"github.com/puzzles/puzzles/match"
)

// A cut is how a shape is ground into a gem.
type cut struct {
	girdle []point // the outline, clockwise
	heart  point   // what the facets lead up to
	table  float64 // the size of the flat top, as a part of the outline
	crown  func(c cut) []facet
}

// A facet is a flat, convex face.
type facet struct {
	corners []point // clockwise
	facing  float64 // the angle that it slopes down toward
	slope   float64 // from 0, level, to 1
	fire    float64 // extra light from inside, or shadow if negative
}

// cutOf returns the cut of a shape, and a round one if it knows none.
func cutOf(shape match.Shape) cut {
	switch shape {
	case match.Square:
		const a, b = 0.86, 0.56
		return cut{girdle: []point{{-b, -a}, {b, -a}, {a, -b}, {a, b}, {b, a}, {-b, a}, {-a, b}, {-a, -b}}, table: 0.52, crown: steps}
	case match.Diamond:
		return cut{girdle: halved(point{0, -1.06}, point{0.92, 0}, point{0, 1.06}, point{-0.92, 0}), table: 0.5, crown: brilliant}
	case match.Triangle:
		return cut{
			girdle: []point{{-0.1, -0.9}, {0.1, -0.9}, {1, 0.66}, {0.9, 0.84}, {-0.9, 0.84}, {-1, 0.66}},
			heart:  point{0, 0.2}, table: 0.46, crown: steps,
		}
	case match.Hexagon:
		return cut{girdle: halved(ring(6, 1.02, 1.02, 0)...), table: 0.54, crown: brilliant}
	case match.Star:
		return cut{girdle: ring(10, 1.08, 0.56, 0.09), heart: point{0, 0.09}, table: 0.4, crown: steps}
	case match.Heart:
		right := []point{{0, -0.5}, {0.2, -0.76}, {0.46, -0.86}, {0.74, -0.78}, {0.93, -0.56}, {0.98, -0.26}, {0.86, 0.08}, {0.52, 0.5}}
		girdle := slices.Concat(right, []point{{0, 0.96}})
		for i := len(right) - 1; i > 0; i-- {
			girdle = append(girdle, point{-right[i].x, right[i].y})
		}
		return cut{girdle: girdle, heart: point{0, 0.04}, table: 0.55, crown: brilliant}
	}
	return cut{girdle: ring(20, 0.95, 0.95, 0), table: 0.58, crown: brilliant}
}

// ring returns n points from the top, at two radii in turn, around {0, y}.
func ring(n int, even, odd, y float64) []point {
	points := make([]point, n)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(n))
		points[i] = point{even * sin, y - even*cos}
		even, odd = odd, even
	}
	return points
}

// halved returns a polygon with a point added in the middle of each side.
func halved(corners ...point) []point {
	var points []point
	for i, p := range corners {
		points = append(points, p, p.toward(corners[(i+1)%len(corners)], 0.5))
	}
	return points
}

// at returns a point of the girdle, drawn in toward the heart to some size.
func (c cut) at(i int, size float64) point { return c.heart.toward(c.girdle[i%len(c.girdle)], size) }

// outward returns the angle that a clockwise side faces.
func outward(a, b point) float64 { return math.Atan2(a.x-b.x, b.y-a.y) }

// steps grinds two terraces along each side.
func steps(c cut) []facet {
	var facets []facet
	mid := (1 + c.table) / 2
	for i := range c.girdle {
		facing := outward(c.at(i, 1), c.at(i+1, 1))
		facets = append(facets,
			facet{[]point{c.at(i, 1), c.at(i+1, 1), c.at(i+1, mid), c.at(i, mid)}, facing, 1, -0.05},
			facet{[]point{c.at(i, mid), c.at(i+1, mid), c.at(i+1, c.table), c.at(i, c.table)}, facing, 0.65, 0.06},
			c.pavilion(i, 1))
	}
	return facets
}

// brilliant grinds three triangles for each two sides.
func brilliant(c cut) []facet {
	var facets []facet
	for i := 0; i < len(c.girdle); i += 2 {
		a, m, b, ta, tb := c.at(i, 1), c.at(i+1, 1), c.at(i+2, 1), c.at(i, c.table), c.at(i+2, c.table)
		facets = append(facets,
			facet{[]point{a, m, ta}, outward(a, m) - 0.35, 1, -0.06},
			facet{[]point{m, b, tb}, outward(m, b) + 0.35, 1, -0.02},
			facet{[]point{m, tb, ta}, outward(ta, tb), 0.7, 0.11},
			c.pavilion(i, 2))
	}
	return facets
}

// pavilion returns a facet of the gem's back as it shows through the table, under
// n sides from the i-th. Being seen from inside, it faces the other way.
func (c cut) pavilion(i, n int) facet {
	a, b := c.at(i, c.table), c.at(i+n, c.table)
	return facet{[]point{a, b, c.heart}, outward(b, a), 0.25, 0.05 + 0.05*float64(i/n%2)}
}

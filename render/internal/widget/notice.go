package widget

import (
	"image"
	"math"
	"slices"
)

// An Obstacle is a part of a frame that a notice should keep off.
type Obstacle struct {
	Area image.Rectangle
	Cost Cost
}

// A Cost says how bad it is to cover a unit of an obstacle's area.
type Cost int64

// Each cost is thousands of times the one before.
const (
	Decoration Cost = 1 << (13 * iota) // such as a title
	Tiles
	Prose     // the text of a dialog or a panel
	Essential // stats, buttons, the legend and the remark
)

// PlaceNotice chooses one of the sizes that a notice can be set in, and a place for it in
// some room. It covers as little as it can, then takes the earliest size, and then puts the
// middle of its top edge as near as it can to home. Cost is 0 if it covers nothing.
func PlaceNotice(sizes []image.Point, room image.Rectangle, home image.Point, obstacles []Obstacle) (choice int, area image.Rectangle, cost Cost) {
	cost = math.MaxInt64
	nearest := 0
	for i, size := range sizes {
		ideal, last := home.Sub(image.Pt(size.X/2, 0)), room.Max.Sub(size)
		if (last.X < room.Min.X || last.Y < room.Min.Y) && (i < len(sizes)-1 || !area.Empty()) {
			continue // one that is too large is a last resort
		}
		// The best place is in line with home, or against an edge of the room or of an obstacle.
		xs, ys := []int{ideal.X, room.Min.X, last.X}, []int{ideal.Y, room.Min.Y, last.Y}
		for _, o := range obstacles {
			xs, ys = append(xs, o.Area.Min.X-size.X, o.Area.Max.X), append(ys, o.Area.Min.Y-size.Y, o.Area.Max.Y)
		}
		xs, ys = clampAll(xs, room.Min.X, last.X), clampAll(ys, room.Min.Y, last.Y)
		for _, x := range xs {
			for _, y := range ys {
				r := image.Rect(x, y, x+size.X, y+size.Y)
				c, distance := costOf(r, obstacles), 2*max(x-ideal.X, ideal.X-x)+max(y-ideal.Y, ideal.Y-y)
				if c < cost || c == cost && i == choice && distance < nearest {
					choice, area, cost, nearest = i, r, c, distance
				}
			}
		}
		if cost == 0 {
			break
		}
	}
	return choice, area, cost
}

// clampAll brings values into a range, and drops those that repeat.
func clampAll(values []int, low, high int) []int {
	for i, v := range values {
		values[i] = max(min(v, high), low)
	}
	slices.Sort(values)
	return slices.Compact(values)
}

func costOf(r image.Rectangle, obstacles []Obstacle) (cost Cost) {
	for _, o := range obstacles {
		covered := r.Intersect(o.Area)
		cost += o.Cost * Cost(covered.Dx()*covered.Dy())
	}
	return cost
}

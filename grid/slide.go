package grid

// SlideRules say how the contents of a grid slide. With the zero SlideRules,
// everything slides as far as it can and nothing merges.
type SlideRules[T comparable] struct {
	// Fixed reports whether a value never moves, and stops what slides into it.
	Fixed func(T) bool
	// Merge reports whether two values become one when they meet, and which.
	Merge func(ahead, behind T) (T, bool)
	// Steps, if positive, is the farthest that a value travels.
	Steps int
}

// A Shift is the journey of one value in a [Slide].
type Shift[T comparable] struct {
	From, To Point
	Value    T    // what left From
	Merged   bool // whether it joined the value ahead of it at To
}

// Slide packs every line of g toward d and reports what moved, line by line and
// front first. A cell that holds the zero T is empty. Of several values that
// could merge, the pair farthest ahead does, and its result does not merge again.
func Slide[T comparable](g Grid[T], d Dir, rules SlideRules[T]) []Shift[T] {
	var shifts []Shift[T]
	for line := range g.size.Lines(d.Opposite()) {
		shifts = rules.pack(g, line, shifts)
	}
	return shifts
}

// pack slides one line toward its start.
func (r SlideRules[T]) pack(g Grid[T], line Line, shifts []Shift[T]) []Shift[T] {
	var empty T
	free := 0          // the first place behind all that has come to rest
	mergeable := false // whether the value just ahead of free may still merge
	for i := range line.Len {
		from := line.At(i)
		v := g.At(from)
		if v == empty {
			continue
		}
		if r.Fixed != nil && r.Fixed(v) {
			free, mergeable = i+1, false
			continue
		}
		reach := 0
		if r.Steps > 0 {
			reach = i - r.Steps
		}
		place, result, merged := max(free, reach), v, false
		if mergeable && r.Merge != nil && reach < free {
			if joined, ok := r.Merge(g.At(line.At(free-1)), v); ok {
				place, result, merged = free-1, joined, true
			}
		}
		free, mergeable = place+1, !merged
		if place != i {
			to := line.At(place)
			g.Set(from, empty)
			g.Set(to, result)
			shifts = append(shifts, Shift[T]{from, to, v, merged})
		}
	}
	return shifts
}

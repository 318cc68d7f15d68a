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
	// Slide is inlined, so a small board's shifts stay on the caller's stack.
	return rules.packAll(g, d, make([]Shift[T], 0, 12))
}

func (r *SlideRules[T]) packAll(g Grid[T], d Dir, shifts []Shift[T]) []Shift[T] {
	for line := range g.size.Lines(d.Opposite()) {
		shifts = r.pack(g, line, shifts)
	}
	return shifts
}

// pack slides one line toward its start.
func (r *SlideRules[T]) pack(g Grid[T], line Line, shifts []Shift[T]) []Shift[T] {
	step := line.Dir.Delta()
	first, stride := line.Start.Y*g.size.W+line.Start.X, step.Y*g.size.W+step.X
	cell := func(i int) *T { return &g.cells[first+i*stride] }

	var empty T
	free := 0          // the first place behind all that has come to rest
	mergeable := false // whether the value just ahead of free may still merge
	for i := range line.Len {
		v := cell(i)
		if *v == empty {
			continue
		}
		if r.Fixed != nil && r.Fixed(*v) {
			free, mergeable = i+1, false
			continue
		}
		reach := 0
		if r.Steps > 0 {
			reach = i - r.Steps
		}
		place, merged := max(free, reach), false
		if mergeable && r.Merge != nil && reach < free {
			if joined, ok := r.Merge(*cell(free - 1), *v); ok {
				place, merged = free-1, true
				*cell(place) = joined
			}
		}
		free, mergeable = place+1, !merged
		if place == i {
			continue
		}
		shifts = append(shifts, Shift[T]{line.At(i), line.At(place), *v, merged})
		if !merged {
			*cell(place) = *v
		}
		*v = empty
	}
	return shifts
}

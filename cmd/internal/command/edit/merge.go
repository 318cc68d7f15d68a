package edit

import "slices"

// identify gives each level of a changed file the ID that it had before, or a new one.
func (d *Draft) identify(base, theirs levels) {
	sameText := func(a, b level) bool { return a.Before == b.Before && a.After == b.After }
	sameRows := func(a, b level) bool { return a.Rows != nil && slices.Equal(a.Rows, b.Rows) }
	taken := map[int]bool{}
	for _, alike := range []func(old, now int) bool{
		func(old, now int) bool {
			return sameText(base[old], theirs[now]) && base[old].Drawing == theirs[now].Drawing
		},
		func(old, now int) bool { return sameRows(base[old], theirs[now]) },
		func(old, now int) bool { return base[old].Name != "" && base[old].Name == theirs[now].Name },
		func(old, now int) bool { // in the same place
			return old == 0 && now == 0 || old > 0 && now > 0 && base[old-1].ID == theirs[now-1].ID
		},
	} {
		for now := range theirs {
			for old := 0; old < len(base) && theirs[now].ID == 0; old++ {
				if id := base[old].ID; !taken[id] && alike(old, now) {
					theirs[now].ID, taken[id] = id, true
				}
			}
		}
	}
	for i := range theirs {
		if theirs[i].ID == 0 {
			theirs[i].ID = d.newID()
		}
	}
}

// merge returns the levels with the changes that both the editor and someone else have made to a base.
// Where both have changed one map, ours follows theirs as a level of its own; clash is its index, or -1.
func (d *Draft) merge(base, ours, theirs levels) (merged levels, clash int) {
	first, second := ours, theirs
	if !reorders(base, ours) && reorders(base, theirs) {
		first, second = theirs, ours
	}
	clash = -1
	for _, l := range union(first, second) {
		b, o, t := base.index(l.ID), ours.index(l.ID), theirs.index(l.ID)
		switch {
		case b < 0: // added
			merged = append(merged, l)
		case t < 0: // deleted elsewhere, which does not undo our painting
			if !slices.Equal(l.Rows, base[b].Rows) {
				merged = append(merged, l)
			}
		case o < 0: // deleted here, which does not undo their writing
			if !sameWriting(l, base[b]) {
				merged = append(merged, l)
			}
		case slices.Equal(ours[o].Rows, base[b].Rows), slices.Equal(ours[o].Rows, theirs[t].Rows):
			merged = append(merged, theirs[t])
		case slices.Equal(theirs[t].Rows, base[b].Rows):
			l = theirs[t]
			l.Rows = ours[o].Rows
			merged = append(merged, l)
		default:
			l = ours[o]
			l.ID = d.newID()
			merged, clash = append(merged, theirs[t], l), len(merged)+1
		}
	}
	if len(merged) == 0 { // each side has deleted what the other kept
		return theirs, -1
	}
	return merged, clash
}

func sameWriting(a, b level) bool {
	return a.Above == b.Above && a.Before == b.Before && a.Drawing == b.Drawing && a.After == b.After && a.Beside == b.Beside
}

// reorders reports whether a list has the levels of a base in another order.
func reorders(base, ls levels) bool {
	var places []int
	for _, l := range ls {
		if i := base.index(l.ID); i >= 0 {
			places = append(places, i)
		}
	}
	return !slices.IsSorted(places)
}

// union returns the first list, with each level that only the second has after the one that it follows there.
func union(first, second levels) levels {
	all, at := slices.Clone(first), 0
	for _, l := range second {
		i := all.index(l.ID)
		if i < 0 {
			all, i = slices.Insert(all, at, l), at
		}
		at = i + 1
	}
	return all
}

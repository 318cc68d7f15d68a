package widget

import "github.com/puzzles/puzzles/render/scene"

// featuredAcross is the most featured cards in a row.
const featuredAcross = 3

// A CardRow is a row of the picker: the items from First up to End, from the left.
type CardRow struct {
	First, End int
	Across     int  // how many cards would fill it
	Headed     bool // whether a group begins in it
}

// CardRows deals the picker's items into rows. A group begins a row, unless all of it fits
// into the rest of the last one. The screen and the renderers all go by this.
func CardRows(items []scene.MenuItem, columns int) (rows []CardRow) {
	for first, end := 0, 0; first < len(items); first = end {
		for end = first + 1; end < len(items) && !BeginsGroup(items, end); {
			end++
		}
		across := max(columns, 1)
		if items[first].Featured {
			across = min(across, featuredAcross)
		} else if last := len(rows) - 1; last >= 0 && !items[first-1].Featured && end-rows[last].First <= across {
			rows[last].End, rows[last].Headed = end, true
			continue
		}
		for i := first; i < end; i += across {
			rows = append(rows, CardRow{First: i, End: min(i+across, end), Across: across, Headed: i == first})
		}
	}
	return rows
}

// BeginsGroup reports whether an item is the first of its group.
func BeginsGroup(items []scene.MenuItem, i int) bool {
	return i == 0 || items[i].Group != items[i-1].Group
}

// RowOf returns the index of the row that holds an item, or 0.
func RowOf(rows []CardRow, item int) int {
	for i, row := range rows {
		if item >= row.First && item < row.End {
			return i
		}
	}
	return 0
}

// Place returns how far across the row an item's middle is, from 0 to 1.
func (r CardRow) Place(item int) float64 { return (float64(item-r.First) + 0.5) / float64(r.Across) }

// Nearest returns the item nearest some place across the row.
func (r CardRow) Nearest(place float64) int {
	return min(r.First+int(place*float64(r.Across)), r.End-1)
}

// ScrollRows stacks rows in a view of some height. It returns the top of each and then the
// foot of the last, and how far to scroll to show the row in focus with a margin around it.
func ScrollRows(rows []CardRow, heightOf func(CardRow) int, focus, scrolled, view, margin int) (tops []int, scroll int) {
	tops = make([]int, len(rows)+1)
	for i, row := range rows {
		tops[i+1] = tops[i] + heightOf(row)
	}
	if len(rows) == 0 {
		return tops, 0
	}
	i := RowOf(rows, focus)
	margin = min((view-tops[i+1]+tops[i])/2, margin)
	scrolled = min(max(scrolled, tops[i+1]+margin-view), tops[i]-margin)
	return tops, max(min(scrolled, tops[len(rows)]-view), 0)
}

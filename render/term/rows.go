package term

import (
	"slices"
	"sort"
)

// spread deals items into the fewest rows of some columns, evenly and with a column
// between neighbours. It returns nil if that takes more than some rows.
func spread[T any](items []T, width func(T) int, columns, mostRows int) [][]T {
	deal := func(columns int) (rows [][]T) {
		used := 0
		for _, item := range items {
			if used += 1 + width(item); rows == nil || used > columns {
				rows, used = append(rows, nil), width(item)
			}
			rows[len(rows)-1] = append(rows[len(rows)-1], item)
		}
		return rows
	}
	rows := deal(columns)
	if len(rows) > mostRows || slices.ContainsFunc(items, func(item T) bool { return width(item) > columns }) {
		return nil
	}
	if n := len(rows); n > 1 {
		return deal(sort.Search(columns, func(narrower int) bool { return len(deal(narrower)) <= n }))
	}
	return rows
}

// rowWidth returns the columns that items take, with one between neighbours.
func rowWidth[T any](items []T, width func(T) int) int {
	total := max(len(items)-1, 0)
	for _, item := range items {
		total += width(item)
	}
	return total
}

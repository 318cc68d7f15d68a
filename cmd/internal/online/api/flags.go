package api

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Flags returns the flags of puzzles that choose a table's options, time limit and level.
func (t Table) Flags() []string {
	var flags []string
	for _, name := range slices.Sorted(maps.Keys(t.Options)) {
		flags = append(flags, strings.TrimSuffix("--"+name+"="+t.Options[name], "=true"))
	}
	if t.Timed > 0 {
		flags = append(flags, fmt.Sprintf("--timed=%gs", t.Timed))
	}
	if t.Level > 0 {
		flags = append(flags, fmt.Sprintf("--level=%d", t.Level))
	}
	return flags
}

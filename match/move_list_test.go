package match

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/grid"
)

func anyTimedMove(t *rapid.T) TimedMove {
	number := rapid.OneOf(rapid.Just(0), rapid.IntRange(0, MaxSide), rapid.Int())
	point := rapid.Custom(func(t *rapid.T) grid.Point { return grid.Pt(number.Draw(t, "x"), number.Draw(t, "y")) })
	m := TimedMove{Move{
		Gesture: Gesture(rapid.Uint8().Draw(t, "gesture")), Dir: grid.Dir(rapid.Uint8().Draw(t, "dir")),
		At: point.Draw(t, "at"), To: point.Draw(t, "to"), N: number.Draw(t, "n"),
		Name: rapid.OneOf(rapid.Just(""), rapid.String()).Draw(t, "name"),
	}, time.Duration(number.Draw(t, "time")) * rapid.SampledFrom([]time.Duration{1, time.Millisecond}).Draw(t, "unit")}
	for range rapid.SampledFrom([]int{0, 0, 1, 70}).Draw(t, "cells") {
		m.Cells = append(m.Cells, point.Draw(t, "cell"))
	}
	return m
}

func TestAMoveListBehavesAsASlice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		moves := rapid.SliceOfN(rapid.Custom(anyTimedMove), 1, 5).Draw(t, "moves")
		var list moveList
		var want []TimedMove
		for range 3 {
			kept := rapid.IntRange(0, len(want)).Draw(t, "kept")
			before, wantBefore := list.clone(), slices.Clone(want)
			list, want = list.first(kept), want[:kept]
			for i := range rapid.IntRange(1, 3*startEvery).Draw(t, "added") {
				list, want = list.append(moves[i%len(moves)]), append(want, moves[i%len(moves)])
			}
			i := rapid.IntRange(0, len(want)-1).Draw(t, "index")
			for j, move := range list.from(i) {
				if !reflect.DeepEqual(move, want[j]) || !reflect.DeepEqual(list.at(j), want[j]) {
					t.Fatalf("move %d is %#v and %#v, want %#v", j, move, list.at(j), want[j])
				}
			}
			if !reflect.DeepEqual(list.slice(), want) || !reflect.DeepEqual(before.slice(), wantBefore) {
				t.Fatal("the list, or its earlier clone, differs from the slice")
			}
		}
	})
}

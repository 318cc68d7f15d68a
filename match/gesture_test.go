package match

import (
	"testing"

	"github.com/puzzles/puzzles/grid"
)

func TestEachGestureHasAWholeRow(t *testing.T) {
	for i, gesture := range Gestures() {
		row := gestures[gesture]
		if int(gesture) != i || row.example == "" || row.text == nil || row.fits == nil || row.candidates == nil {
			t.Fatalf("gesture %d, %v, is out of turn or lacks a part", i, gesture)
		}
		game := &Game{info: Info{Gestures: []Gesture{gesture}, Buttons: []string{"Two words"}, Alphabet: "1ж#", Tick: MinTick}, asks: gesture == Choose}
		moves := 0
		for m := range game.Candidates(State{Board: grid.New[Tile](grid.Size{W: 3, H: 2}), Vars: map[string]string{choicesVar: "Two words"}}) {
			read, err := ParseMove(m.String())
			if moves++; err != nil || !read.Equal(m) || m.Gesture != gesture {
				t.Fatalf("%v: %+v reads back as %+v, %v", gesture, m, read, err)
			}
		}
		if moves == 0 {
			t.Errorf("%v has no candidates", gesture)
		}
	}
}

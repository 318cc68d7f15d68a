package match

import (
	"testing"

	"github.com/puzzles/puzzles/match/internal/limit"
)

func TestEachGestureHasAWholeRow(t *testing.T) {
	for i, gesture := range allGestures() {
		row := gestures[gesture]
		if int(gesture) != i || row.example == "" || row.text == nil || row.fits == nil || row.candidates == nil {
			t.Fatalf("gesture %d, %v, is out of turn or lacks a part", i, gesture)
		}
		game := &Game{info: Info{Gestures: []Gesture{gesture}, Buttons: []string{"Two words"}, Alphabet: "1ж#", Tick: limit.MinTick, Hand: 2}, asks: gesture == Choose}
		moves := 0
		board, _ := ParseBoard("1 . .", ". . .")
		for m := range game.Candidates(State{Board: board, Vars: map[string]string{choicesVar: "Two words", handVars[1]: "1 1"}}) {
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

package pipe_test

import (
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match/script"
)

func TestEitherCaseOfALetterTypesIt(t *testing.T) {
	rules, err := script.Load("t.star", "game('T', size=1, alphabet='AяBb')\ndef on_type(g, p, c): g[p] = c or None", nil)
	if err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]string{"a": "A", "Я": "я", "B": "B", "b": "b", "c": ".", "aa": ".", "": "."} {
		if got := serve(t, rules, nil, `{"move":"type 0,0 `+typed+`"}`)[0]; !strings.Contains(got, `"board":["`+want+`"]`) {
			t.Errorf("typing %q gives %s, want %s", typed, got, want)
		}
	}
}

func TestPiecesInTheHUDAreGivenAsRows(t *testing.T) {
	rules, err := script.Load("t.star", `game("T", size=1, vars={"next": []}, hud=["next"])
def on_tap(g, p): g.v.next = [piece("xx .x", "red"), piece("x", 2)]`, nil)
	if err != nil {
		t.Fatal(err)
	}
	if got := serve(t, rules, nil, `{"move":"tap 0,0"}`)[0]; !strings.Contains(got, `"Next":"red red/. red, 2"`) {
		t.Errorf("got %s", got)
	}
}

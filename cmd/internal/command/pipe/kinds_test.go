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

func TestGoalsAndEffectsAreGiven(t *testing.T) {
	rules, err := script.Load("t.star", `game("T", levels=["12"], vars={"goals": {"red": 1, 2: 5}}, hud=[goals("goals")])
def on_tap(g, p): g.effect("nova", p, [(1, 0), (9, 9)], grand=True); g.clear(p); g.v.goals["red"] -= 2`, nil)
	if err != nil {
		t.Fatal(err)
	}
	got := serve(t, rules, nil, `{"move":"tap 0,0"}`)[0]
	for _, want := range []string{`"Goals":"red 0, 2 5"`, `{"type":"effect","from":[0,0],"tile":"1","cells":[[1,0]],"name":"nova","grand":true,"phase":0}`} {
		if !strings.Contains(got, want) {
			t.Errorf("%s lacks %s", got, want)
		}
	}
}

package pipe_test

import (
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match/script"
)

func TestTicksAreMovesThatDoNotCount(t *testing.T) {
	rules, err := script.Load("t.star", `game("T", size=1, tick=0.5)
def on_tick(g):
    g.score += 1
    g.tick = 1 if g.score < 2 else 0
def on_tap(g, p):
    g.tick = 1`, nil)
	if err != nil {
		t.Fatal(err)
	}
	wants := []string{`"score":1,"moves":0`, `"legal":["tap 0,0"]`, `"moved":false`, `"legal":["tick","tap 0,0"]`, "no undo"}
	for i, got := range serve(t, rules, nil, `{"move":"tick"}`, `{"move":"TICK"}`, `{"move":"tick"}`, `{"move":"tap 0,0"}`, `{"undo":true}`) {
		if !strings.Contains(got, wants[i]) {
			t.Errorf("reply %d is %s, want %s", i+1, got, wants[i])
		}
	}
}

func TestAFailedRequestGivesBackTheTicksThatItUndid(t *testing.T) {
	rules, err := script.Load("t.star", "game('T', size=1, tick=1, undo=True)\ndef on_tick(g): g.score += 1\ndef on_tap(g, p): pass", nil)
	if err != nil {
		t.Fatal(err)
	}
	got := serve(t, rules, nil, `{"move":"tap 0,0"}`, `{"move":"tick"}`, `{"move":"tick"}`, `{"undo":true,"forecast":1}`, `{}`, `{"undo":true}`)
	if !strings.Contains(got[3], `"error"`) || !strings.Contains(got[4], `"score":2,"moves":1`) || !strings.Contains(got[5], `"score":0,"moves":0`) {
		t.Errorf("got %q", got[3:])
	}
}

func TestAGameWhoseTicksHaveStoppedIsNotStuck(t *testing.T) {
	rules, err := script.Load("t.star", "game('T', size=1, tick=1)\ndef on_tick(g): g.tick = 0", nil)
	if err != nil {
		t.Fatal(err)
	}
	got := serve(t, rules, nil, `{"move":"tick"}`, `{"hint":true}`)
	if !strings.Contains(got[0], `"over":false,"moved":true,"legal":[]`) || !strings.Contains(got[1], "no move to hint at") {
		t.Errorf("got %q", got)
	}
}

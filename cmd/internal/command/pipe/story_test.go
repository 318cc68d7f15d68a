package pipe_test

import (
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match/script"
)

const tollBridge = `
game("Toll", levels=[level("..", name="The bridge", vars={"gold": 2}, stars=[4, 2, 1])],
     vars={"gold": 0}, hud=["gold"], hints=False, undo=False)

def setup(g):
    g.say("Night falls")
    g.tell("A troll waits.")

def on_tap(g, p):
    g[p] = 1
    g.pause(0.5)
    g[pos(1, 0)] = 2
    g[pos(1, 0)] = 3
    g.ask("Pay the toll?", ["Pay two", "Pay five", "Fight"])

def on_choice(g, name):
    g.need(name != "Pay five", "Not enough gold")
    if name == "Fight":
        g.lose(text="The troll wins.")
    else:
        g.win(text="You cross.")
`

func TestAStory(t *testing.T) {
	const opening = `"events":[{"type":"say","text":"Night falls"},{"type":"tell","text":"A troll waits."}`
	dialogue := [][2]string{
		{`{"undo":true}`, `{"error":"this game has no undo"}`},
		{`{"hint":true}`, `{"error":"this game has no hints"}`},
		{`{}`, opening + `],"level":1,"stats":{"Gold":"2"},"name":"The bridge"}`},
		{`{"move":"choose Fight"}`, `"moved":false,"legal":["tap 0,0","tap 1,0"],"events":[]`},
		{`{"move":"tap 0,0"}`, `"legal":["choose Pay two","choose Fight"],"events":[{"type":"set","to":[0,0],"tile":"1","phase":0},` +
			`{"type":"set","to":[1,0],"tile":"2","phase":1},{"type":"set","to":[1,0],"tile":"3","phase":2}]`},
		{`{"move":"tap 0,0"}`, `"name":"The bridge","ask":"Pay the toll?"}`},
		{`{"move":"choose Pay five"}`, `"ask":"Pay the toll?","why":"Not enough gold"}`},
		{`{"move":"choose Pay two"}`, `"name":"The bridge","stars":2,"text":"You cross."}`},
		{`{"seed":7,"refill":false,"move":"tap 0,0"}`, opening + `,{"type":"set"`},
		{`{"move":"choose Fight"}`, `"name":"The bridge","text":"The troll wins."}`},
		{`{"seed":7,"board":["1 ."]}`, `"events":[],`},
	}
	rules, err := script.Load("toll.star", tollBridge, nil)
	if err != nil {
		t.Fatal(err)
	}
	var requests []string
	for _, turn := range dialogue {
		requests = append(requests, turn[0])
	}
	for i, got := range serve(t, rules, nil, requests...) {
		if !strings.Contains(got, dialogue[i][1]) {
			t.Errorf("%s\ngave %s\nwant %s", dialogue[i][0], got, dialogue[i][1])
		}
	}
}

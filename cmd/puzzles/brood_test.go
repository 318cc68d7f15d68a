//go:build !js

package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/command/pipe"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

func TestBroodCanBeWonWhateverTheChoice(t *testing.T) {
	const ditch, sluice, millrace = "RRDDDLLUUURRRRRR", "RDDRRUUULLDDDRRURRRUU", "RDRDRDRRUUUULLLDDDRDRRUUUR"
	for _, c := range []struct {
		choice, lock, mere, ending string
		cygnets                    int
	}{
		{"Come with us", "LUURDRRRRRULLLDLLLDRDDRRUUURRRDDD", "LLUURDRRDLLLURRRDRRRUULUUR", "gets to six", 1},
		{"Wait here for her", "LURRRDLLUULDDRDDRRUUURRRDDD", "LLUURDRRRDLLLUUULDDDRRRRRRUULUUR", "the small one waves", 0},
	} {
		requests := strings.NewReplacer(
			"L", `{"move":"left"}`+"\n", "R", `{"move":"right"}`+"\n", "U", `{"move":"up"}`+"\n", "D", `{"move":"down"}`+"\n",
			"?", `{"move":"choose `+c.choice+`"}`+"\n", " ", `{"next":true}`+"\n",
		).Replace(strings.Join([]string{ditch, sluice, millrace + "?", c.lock, c.mere}, " "))

		var last pipe.Reply
		wins := 0
		for line := range strings.Lines(newWorkDir(t).run(rig.Build(t, "cmd/puzzles"), requests, "pipe", "brood")) {
			last = pipe.Reply{}
			must(0, json.Unmarshal([]byte(line), &last))
			if !last.Moved && (last.Moves > 0 || last.Board == nil) {
				t.Fatalf("%s: after %d wins, the reply is %s", c.choice, wins, line)
			}
			if last.Won && *last.Stars == 3 {
				wins++
			}
		}
		if wins != 5 || !strings.Contains(last.Text, c.ending) || strings.Count(strings.Join(last.Board, " "), "cygnet") != c.cygnets {
			t.Errorf("%s: %d wins with three stars, and the end is %+v", c.choice, wins, last)
		}
	}
}

func TestBroodGivesWayToAPlayersScript(t *testing.T) {
	const own = "game('Mine', size=(2, 1))\ndef on_tap(g, p):\n    g[p] = 2\n"
	program, w, home := rig.Build(t, "cmd/puzzles"), newWorkDir(t), t.TempDir()
	isOwn := func() bool {
		return strings.Contains(w.run("env", "{}", "PUZZLES_HOME="+home, program, "pipe", "brood"), `"board":[". ."]`)
	}
	if isOwn() {
		t.Fatal("the bundled game is not found")
	}
	for _, dir := range []string{w.dir, filepath.Join(home, "games")} {
		must(0, os.MkdirAll(dir, 0o777))
		if file := (workDir{t, dir}).save("brood.star", own); !isOwn() {
			t.Errorf("%s is hidden by the bundled game", file)
		} else {
			must(0, os.Remove(file))
		}
	}
}

//go:build !js

package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/match/audio"
)

func blankPNG(width, height int) string {
	var file bytes.Buffer
	must(0, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))))
	return file.String()
}

// Each row is a limit of the manual. N stands for the last number that works, and then for the first that does not.
func TestEachLimitOfAScriptJustUnderAndJustOver(t *testing.T) {
	program, w := rig.Build(t, "cmd/puzzles"), newWorkDir(t)
	for name, size := range map[string][2]int{"512": {512, 1}, "513": {513, 1}, "2048": {2048, 1}, "2049": {2049, 1}} {
		w.save(name+".png", blankPNG(size[0], size[1]))
	}
	for i := range 512 + 513 { // a name that is worked out counts every file that fits it
		w.save(fmt.Sprintf("%d-%d.png", 513-i%2, i/2), blankPNG(1, 1))
	}
	beep := string(audio.WAV(make([]float32, 100)))
	w.save("0.wav", beep+strings.Repeat(" ", audio.MaxFileSize-len(beep)))
	w.save("1.wav", beep+strings.Repeat(" ", audio.MaxFileSize-len(beep)+1))
	hooks := map[string]string{"hand=": "on_place(g, i, p)", "g.ask": "on_choice(g, name)", "alphabet=": "on_type(g, p, c)", "tick=": "on_tick(g)"}
	for _, c := range []struct{ game, hook, under, over, refusal string }{
		{`layers=["tile", "floor"] + ["l%d" % i for i in range(N - 2)]`, "", "8", "9", "8"},
		{`hand=N`, "", "9", "10", "9"},
		{`hand=1`, `g.hand[0] = piece("x" * N, 1)`, "12", "13", "12"},
		{`alphabet="".join([chr(0x4E00 + i) for i in range(N)])`, "", "48", "49", "48"},
		{``, `g.clues(LEFT, ["1" * N, ""])`, "40", "41", "40"},
		{``, `g.clues(UP, [[1] * N, ""])`, "12", "13", "12"},
		{`tick=N`, "", "0.01", "0.009", "0.01"},
		{`tick=N`, "", "3600", "3600.001", "3600"},
		{`intro="a" * N`, "", "2000", "2001", "2,000"},
		{`outro="é" * N`, "", "2000", "2001", "2,000"},
		{`levels=[level("..", intro="a" * N)]`, "", "2000", "2001", "2,000"},
		{``, `g.tell("a" * N)`, "2000", "2001", "2,000"},
		{``, `g.ask("a" * N, ["b"])`, "2000", "2001", "2,000"},
		{``, `g.win(text="a" * N)`, "2000", "2001", "2,000"},
		{``, `g.ask("a", [str(i) for i in range(N)])`, "9", "10", "9"},
		{``, `g.ask("a", ["é" * N])`, "60", "61", "60"},
		{``, `g.pause(N)`, "10", "10.01", "10"},
		{``, `{((0,) * 1999,) * 2000 + (0,) * N: 1}`, "0", "1", "4,000,000"},
		{`sounds={"s%d" % i: "c4" for i in range(N)}`, "", "128", "129", "128"},
		{`sounds={"a": "60bpm c4:N"}`, "", "10", "10.01", "10"},
		{`music="60bpm " + "c4:60 " * 9 + "c4:N"`, "", "60", "60.01", "10"},
		{`music="c4:N"`, "", "64", "64.01", "64"},
		{`music="c4:1/N"`, "", "16", "17", "1/16"},
		{`music=("c4", N)`, "", "1", "1.01", "0 to 1"},
		{`music="N.wav"`, "", "0", "1", "8 MiB"},
		{`wall="N.png"`, "", "512", "513", "512"},
		{`style={"background": "N.png"}`, "", "2048", "2049", "2048"},
		{`wall={"frames": ["#"] * N}`, "", "64", "65", "64"},
		{`wall={"frames": ["#"], "fps": N}`, "", "30", "30.1", "30"},
		{`wall={"frames": ["#"], "fps": N}`, "", "0.1", "0.09", "0.1"},
		{`levels=[level("..", style={"background": "N-%d.png" % i}) for i in range(N)]`, "", "512", "513", "512"},
		{`levels=maps("#" * N + "\n#")`, "", "64", "65", "64"},
		{`levels=maps("#.\n" * N)`, "", "64", "65", "64"},
	} {
		check := func(n string) (string, int) {
			source := fmt.Sprintf("game('T', size=2, %s)\ndef on_tap(g, p):\n    g.score += 1\n    %s", c.game, c.hook)
			for word, hook := range hooks {
				if strings.Contains(c.game+c.hook, word) {
					source += "\ndef " + hook + ": pass"
				}
			}
			w.save("t.star", strings.ReplaceAll(source, "N", n))
			_, problems, code := w.try(program, "", "check", "t.star", "--games", "1", "--max-moves", "3")
			return problems, code
		}
		if problems, code := check(c.under); code != 0 {
			t.Errorf("%s%s at %s gives %s", c.game, c.hook, c.under, problems)
		}
		if problems, code := check(c.over); code != 1 || !strings.Contains(strings.TrimPrefix(problems, "t.star:1:"), c.refusal) {
			t.Errorf("%s%s at %s gives the status %d and %s", c.game, c.hook, c.over, code, problems)
		}
	}
}

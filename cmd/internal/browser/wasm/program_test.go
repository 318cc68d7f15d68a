package wasm

import (
	"strings"
	"testing"
)

func TestTheProgramOfTheFirstReleaseIsRefusedOnlyForWhatItLacks(t *testing.T) {
	for source, want := range map[string]string{
		"game('T', size=3, field='tray')\ndef f(g):\n  g.need(len(g.cells()))\n  g.win(keep_playing=True)\n  return 'Red'": "",
		"def level(n):\n  return {'turn': n}\ngame('T', levels=[level(1)])":                                                "",
		"game('T',\n music='c4')":            "music=, on line 1",
		"game('T', levels=[level('.')])":     "level,",
		"game('T', field='flat')":            "flat",
		"def f(g):\n  g.sound('a')":          "g.sound, on line 2",
		"def f(g):\n  g.win(text='a')":       "g.win",
		"L = {'image': 'a.png'}":             "image",
		"def look(t):\n  return 'lightblue'": "lightblue",
	} {
		err := (&Program{firstRelease: true}).CanRun(source)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) || new(Program).CanRun(source) != nil {
			t.Errorf("%s\ngives %v, want %q", source, err, want)
		}
	}
}

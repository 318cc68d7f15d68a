package script_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/audio"
	"github.com/puzzles/puzzles/match/script"
)

func loadWithFiles(t *testing.T, source string, files map[string]string) *script.Rules {
	t.Helper()
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	rules, err := script.LoadFS("t.star", source+"\ndef on_tap(g, p):\n    g.score += 1\n", folder, nil)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestAScriptHasOnlyTheFilesThatItNames(t *testing.T) {
	files := map[string]string{}
	for name := range strings.FieldsSeq("gem1.png gem20.png gemx.png red.png Blue.PNG cover.png private.png art/red.png art/plan.png other/red.png") {
		files[name] = "\x89PNG"
	}
	for expression, want := range map[string]string{
		`"gem%d.png" % t.value`:         "gem1.png gem20.png",
		`"gem" + str(t.value) + ".png"`: "gem1.png gem20.png gemx.png",
		`t.kind + ".png"`:               "Blue.PNG red.png",
		`"art\\{}.png".format(t.kind)`:  "art/red.png",
		`"art/" + ["plan.png"][0]`:      "art/plan.png",
		`"ART\\Red.png"`:                "ART/Red.png",
	} {
		rules := loadWithFiles(t, "game('Cover')\nKINDS = 'red blue'.split()\ndef look(t):\n    return {'image': "+expression+"}", files)
		named := rules.Files()
		maps.DeleteFunc(named, func(_ string, data []byte) bool { return data == nil })
		if got := strings.Join(slices.Sorted(maps.Keys(named)), " "); got != want {
			t.Errorf("%s names %q, want %q", expression, got, want)
		}
	}
}

func TestAFileThatCannotBeUsedIsAWarningWithItsLine(t *testing.T) {
	wav := string(audio.WAV(make([]float32, 100)))
	files := map[string]string{"Sfx/Ok.wav": wav, "cut.wav": wav[:60], "big.wav": strings.Repeat("x", 8<<20+1), "scores.sqlite": "private"}
	for name, want := range map[string]string{
		`sfx\\OK.wav`: "", "./Sfx/../Sfx/Ok.wav": "", "gone.wav": "is missing", "cut.wav": "cut short", "big.wav": "limit of 8 MiB",
		"../a.wav": "outside", "/a.wav": "outside", `C:\\a.wav`: "outside", "scores.sqlite": "not a WAV",
	} {
		rules := loadWithFiles(t, "game('T',\n  sounds={'a': '"+name+"'})", files)
		warnings, usable := rules.Warnings(), rules.Info().Sounds["a"] != match.Sound{}
		if want == "" && (!usable || len(warnings) > 0) ||
			want != "" && (usable || len(warnings) != 1 || warnings[0].Line != 2 || !strings.Contains(warnings[0].Message, want)) {
			t.Errorf("%s is usable: %v, with the warnings %v; want %q", name, usable, warnings, want)
		}
		if rules.Files()["scores.sqlite"] != nil {
			t.Error("a file that is no image or sound would be published")
		}
	}
}

func TestAMistakeInASoundHasItsLine(t *testing.T) {
	for source, want := range map[string]string{
		"game('T',\n sounds={'a': 'bang 3'})":                            "no preset or note",
		"game('T',\n music='c4 h4')":                                     `the music has "h4"`,
		"\ngame('T', music=('c4', 50))":                                  "from 0 to 1",
		"\ngame('T', sounds={'a': 7})":                                   "must be a string",
		"game('T', sounds={'a': 'hit'})\nsetup = lambda g: g.sound('b')": `no sound "b"`,
	} {
		source += "\ndef on_tap(g, p):\n    pass\n"
		_, err := play(source)
		wantFault(t, source, err, 2, want)
	}
}

// So a record's script is loaded, on a machine that has only the record.
func TestAScriptPlaysWithoutItsFolder(t *testing.T) {
	rules, err := script.Load("t.star", `game("T", sounds={"a": "a.wav"}, music="m.ogg", style={"background": "sky.png"})
def look(t): return {"frames": ["art/tile.png", "gem%d.png" % t.value]}
def on_tap(g, p): g.score += 1
`, nil)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := rules.Look(match.Tile{Value: 2}); err != nil || len(rules.Files()) > 0 {
		t.Errorf("the look gives %v, with the files %v", err, rules.Files())
	}
}

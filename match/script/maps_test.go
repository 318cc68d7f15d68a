package script_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

func withLevels(arguments string) string {
	return "game('T', levels=" + arguments + ")\ndef on_tap(g, p): pass"
}

func TestMaps(t *testing.T) {
	const two = "maps('''\n; A\n #\n#é-1\n\n; B\nabc\n''')"
	for arguments, want := range map[string]string{
		two + "[:1], legend={'é': 2}":                         "1 A [. # . . # 2 . 1]",
		two + "[:1], legend={'é': 2, ' ': 3}":                 "1 A [3 # 3 3 # 2 . 1]",
		two + "[1:] + ['#'], legend={'a': 1, 'b': 2, 'c': 3}": "2 B [1 2 3]",
	} {
		r, err := play(withLevels(arguments))
		if err != nil {
			t.Fatal(err)
		}
		info := r.session.Game().Info()
		if got := fmt.Sprintf("%d %s %s", info.Levels, info.LevelInfo[0].Name, match.FormatBoard(r.session.State().Board)); got != want {
			t.Errorf("%s gives %s, want %s", arguments, got, want)
		}
	}
	_, err := play(withLevels(two + ", legend={'é': 2}"))
	if e, ok := errors.AsType[*match.SourceError](err); !ok || e.Line != 7 || !strings.Contains(e.Message, "level 2: row 1 has 'a'") {
		t.Errorf("a strange cell gives %v", err)
	}
}

func TestMisleadingMapsLoadWithAWarning(t *testing.T) {
	for text, want := range map[string]string{
		"\n  ###\n    ###\n  ###": "3: level 1: this row is indented",
		"\n    ###\n  ###\n  ###": "2: level 1: this row is indented",
		"\n  # . #\n  # # #":      "2: level 1: the cells have spaces",
		"\n  ##\n  ##\n\n  ..":    "5: level 1: a blank line",
		"\n  ##\n  ## ##":         "3: level 1: a space splits",
		"\n\n  ##\n  ..\n\n    ":  "",
		"##\n      ..\n      ##":  "",
		"## .. ##":                "",
	} {
		rules, err := script.Load("t.star", withLevels("['''"+text+"''']"), nil)
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, w := range rules.Warnings() {
			got += fmt.Sprintf("%d: %s", w.Line, w.Message)
		}
		if !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("%q warns %q, want %q", text, got, want)
		}
	}
}

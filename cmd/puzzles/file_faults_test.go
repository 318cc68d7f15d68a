//go:build !js

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

func TestAFileThatCannotBeUsedFailsCheckAndExportButNotPlay(t *testing.T) {
	program, w := rig.Build(t, "cmd/puzzles"), newWorkDir(t)
	const rules = "def on_tap(g, p):\n    g[p] = 'a'\n"
	uses := map[string]string{ // each names FILE on line 2
		"sound.wav": "game('T', size=2,\n     sounds={'a': 'FILE'})\n" + rules,
		"music.ogg": "game('T', size=2,\n     music='FILE')\n" + rules,
		"wall.png":  "game('T', size=2,\n     wall='FILE')\n" + rules,
		"page.png":  "game('T', size=2,\n     style={'background': 'FILE'})\n" + rules,
		"tile.png":  "game('T', size=2)\ndef look(t): return {'image': 'FILE'}\n" + rules,
		"rare.png":  "game('T', size=2)\ndef look(t): return {'image': 'FILE'} if t == 'b' else None\n" + rules,
	}
	for name, source := range uses {
		w.save("broken-"+name, "only text")
		must(0, os.Truncate(w.save("huge-"+name, ""), 9<<20))
		for prefix, cause := range map[string]string{"gone-": "is missing", "broken-": "is ", "huge-": "is larger than", "../": "is outside"} {
			w.save("t.star", strings.Replace(source, "FILE", prefix+name, 1))
			want := `t.star:2: "` + prefix + name + `" ` + cause
			for _, command := range []string{"check", "export"} {
				if _, problems, code := w.try(program, "", command, "t.star"); code != 1 || !strings.HasPrefix(problems, want) {
					t.Errorf("%s: exit status %d, want 1 and %s\n%s", command, code, want, problems)
				}
			}
			if reply, _, _ := w.try(program, `{"move":"tap 0,0"}`, "pipe", "t.star"); !strings.Contains(reply, `"moved":true`) {
				t.Errorf("without %s, pipe replies %s", prefix+name, reply)
			}
		}
	}
	if _, err := os.Stat(filepath.Join(w.dir, "t.html")); err == nil {
		t.Error("a page was written")
	}
}

func TestTextThatEndsLikeAnImageIsNoFault(t *testing.T) {
	program, w := rig.Build(t, "cmd/puzzles"), newWorkDir(t)
	for _, source := range []string{
		"game('T', size=2, author='me.png')\n",
		"game('T', size=2, help='The map is in map.png', author='https://example.com/me.png', wall={'frames': ['#']})\n",
	} {
		w.save("t.star", source+"def on_tap(g, p):\n    g[p] = 'a'\n")
		w.run(program, "", "check", "t.star", "--games", "1")
	}
}

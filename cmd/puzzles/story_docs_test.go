//go:build !js

package main

import (
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

func TestTheStoryPagesExample(t *testing.T) {
	program, w := rig.Build(t, "cmd/puzzles"), newWorkDir(t)
	source := codeBlocks(t, readProjectFile(t, "docs/story.md"), "python")[0]
	w.save("toll.star", source)
	if out, problems, _ := w.try(program, "", "check", "toll.star"); problems != "" || !strings.HasSuffix(out, "toll: ok\n") {
		t.Errorf("check says:\n%s%s", out, problems)
	}
	out, _, _ := w.try(program, "", "sim", "toll.star", "--level", "1", "--games", "1", "--json")
	if want := `"moves":["right","right","right","right","choose Pay"]`; !strings.Contains(out, want) {
		t.Errorf("sim says %s, want %s", out, want)
	}
	end := w.play(program, []string{"right", "right", "right", "right", "choose Pay"}, "toll.star")
	if !end.Won || end.Stars == nil || *end.Stars != 3 {
		t.Errorf("the shortest win ends as %+v", end)
	}

	w.save("toll.star", strings.NewReplacer("says the troll", "says the 鬼", "soup", "汤").Replace(source))
	_, problems, _ := w.try(program, "", "check", "toll.star")
	if strings.Count(problems, "a question has '鬼'") != 1 || !strings.Contains(problems, "the outro has '汤'") {
		t.Errorf("check warns:\n%s", problems)
	}
}

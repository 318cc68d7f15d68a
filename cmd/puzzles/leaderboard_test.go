//go:build unix

package main

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

// finish plays the game of a scoreServer in a terminal, up to the question for a name.
func (h playerHome) finish(script string, args ...string) *rig.Terminal {
	h.t.Helper()
	term := h.start(append([]string{script}, args...)...)
	term.Keys("Space")
	term.Click(term.WaitFor("Send score"))
	term.WaitFor("Under what name?")
	return term
}

func (h playerHome) waiting() int {
	return len(must(filepath.Glob(filepath.Join(h.dir, "outbox", "*.json"))))
}

func TestSendFromATerminalAndRace(t *testing.T) {
	j, h := newScoreServer(t), newPlayerHome(t)
	term := h.finish(j.script, "--server", j.url)
	j.waitForNames()
	term.Type("Quinn ü?")
	term.Keys("Enter")
	term.WaitFor("Rank 1 of 1")
	h.quit(term, "")

	h.save("config.toml", fmt.Sprintf("mute = true\nserver = %q\n", j.url))
	term = h.finish(j.script) // by mouse alone, under the name that is remembered
	term.Click(term.WaitFor("Enter Send"))
	term.WaitFor("of 2")
	h.quit(term, "")
	j.waitForNames("Quinn ü?", "Quinn ü?")

	var scores []struct {
		Game, Name, Record string
		Score              int
	}
	if h.ask(&scores, "scores", "--json", "--server", j.url); len(scores) != 2 || scores[0].Game != "tap" || scores[0].Score != 1234 {
		t.Fatalf("the server's scores are %+v", scores)
	}
	response, err := http.Get(scores[0].Record)
	must(0, err)
	defer response.Body.Close()
	h.start(j.script, "--versus", h.save("tap-1.txt", string(must(io.ReadAll(response.Body))))).WaitFor("Pause")
}

func TestAScoreWaitsForItsServer(t *testing.T) {
	j, h := newScoreServer(t), newPlayerHome(t)
	h.save("config.toml", "mute = true\nname = 'From config'\n")
	sendInVain := func() {
		j.stop()
		term := h.finish(j.script, "--server", j.url)
		term.Keys("Enter")
		term.WaitFor("Kept for later")
		must(0, exec.Command("kill", "-KILL", term.Query("#{pane_pid}")).Run())
		j.start()
	}
	sendInVain()
	h.start("2048").WaitFor("A score that waited") // though no server is named now
	j.waitForNames("From config")

	sendInVain()
	out := string(must(h.command("scores", "tap.star", "--server", j.url).CombinedOutput()))
	if !strings.Contains(out, "A score that waited") || strings.Count(out, "  From config\n") != 2 || h.waiting() > 0 {
		t.Errorf("%d scores wait after:\n%s", h.waiting(), out)
	}

	j.stop()
	if out, err := h.command("scores", "--server", j.url).CombinedOutput(); err == nil || !strings.HasSuffix(string(out), "connection refused\n") {
		t.Errorf("with the server down: %v\n%s", err, out)
	}
}

func TestAServersWordsStayText(t *testing.T) {
	const odd = `a\u001b[2J\u009b\n\t\u202eb`
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.FormValue("game") == "gone":
			w.WriteHeader(http.StatusNotFound)
			fmt.Fprintf(w, `{"error":"%s"}`, odd)
		case r.URL.Path == api.TablesPath:
			fmt.Fprint(w, `{"tables":[{"table":{"game":"2048"}}]}`)
		default:
			fmt.Fprintf(w, `{"table":{"game":"%[1]s"},"scores":[{"name":"%[1]s"}]}`, odd)
		}
	}))
	defer server.Close()
	for game, want := range map[string]int{"2048": 2, "gone": 1} {
		if out, _ := newPlayerHome(t).command("scores", game, "--server", server.URL).CombinedOutput(); strings.Count(string(out), "a?[2J????b") != want {
			t.Errorf("the scores of %s are %q", game, out)
		}
	}
}

func TestSendFromAWindow(t *testing.T) {
	j := newScoreServer(t)
	window := rig.NewDisplay(t).Start(rig.Build(t, "cmd/puzzles"), j.script, "--gui", "--server", j.url)
	rig.Eventually(t, func() error { // keys before the first frame are lost
		if img := window.Screenshot(); img.RGBAAt(0, 0) == img.RGBAAt(img.Rect.Dx()/2, img.Rect.Dy()/2) {
			return errors.New("the window is blank")
		}
		return nil
	})
	window.Keys("space", "t", "Q", "u", "i", "q", "BackSpace", "n", "Return")
	j.waitForNames("Quin")
}

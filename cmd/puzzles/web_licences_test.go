//go:build !js

package main

import (
	"bytes"
	"compress/gzip"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/browser/notices"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

// wantLicences checks that a page's text has each licence that the source of the browser program calls for.
func wantLicences(t testing.TB, text string) {
	t.Helper()
	run := func(env []string, args ...string) ([]byte, error) {
		cmd := exec.Command("go", args...)
		cmd.Env = append(os.Environ(), env...)
		return cmd.Output()
	}
	for heading, licence := range must(notices.OfSource(run, "../puzzles-web", "js/wasm")) {
		if !strings.Contains(text, heading) || !strings.Contains(text, strings.TrimSpace(licence)) {
			t.Errorf("the page lacks %s", heading)
		}
	}
	for _, owner := range []string{"The Go Authors", "Bigelow & Holmes", "The Bazel Authors", "Apache License"} {
		if !strings.Contains(text, owner) {
			t.Errorf("the page does not name %s", owner)
		}
	}
}

func TestAVisitorCanReadThePagesLicences(t *testing.T) {
	g := newPageGame(t, rig.NewBrowser(t), "2048", nil)
	g.Open(newWorkDir(t).export("2048", "--seed", "7"))
	g.WaitForGame()
	const linkShows = `document.getElementById("licences-link").checkVisibility()`
	g.WaitFor(linkShows, "false")
	g.Keys("?")
	g.WaitFor(linkShows, "true")
	g.Click("#licences-link")
	g.WaitFor("licences.open", "true")
	wantLicences(t, g.Eval("licences.innerText"))

	g.Keys("down", "pagedown") // which are the reader's, and not moves
	g.WaitFor(`licences.querySelector("article").scrollTop > 0`, "true")
	g.Keys("esc")
	g.WaitFor("document.activeElement.tagName", "CANVAS")
	g.Keys("esc")
	g.WaitFor(linkShows, "false")
	g.slide("left", "up")
	g.waitForSave()
}

func TestAPageStaysSmall(t *testing.T) {
	var gzipped bytes.Buffer
	z := gzip.NewWriter(&gzipped)
	must(z.Write(must(os.ReadFile(newWorkDir(t).export("2048")))))
	must(0, z.Close())
	if size := gzipped.Len(); size > 5_500_000 {
		t.Errorf("a page is %d bytes gzipped, want at most 5.5 MB", size)
	}
}

//go:build linux

package main

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

func TestAPageSoundsAfterAGesture(t *testing.T) {
	file := newWorkDir(t).export("2048", "--seed", "7")
	for name, address := range map[string]string{
		"from disk":                     file,
		"over plain HTTP":               rig.Insecure(serve(t, file)) + "game/",
		"from a server over plain HTTP": rig.Insecure(newScoreServer(t, "--player", rig.Program(t)).url) + "/play/2048",
	} {
		t.Run(name, func(t *testing.T) {
			microphone := rig.NewMicrophone(t)
			tab := rig.NewBrowser(t, microphone.Env, "--autoplay-policy=document-user-activation-required")
			tab.Preload(violations)
			tab.Open(address)
			tab.WaitFor("(frames[0] ?? self).document.body.dataset.state", "playing")
			if secure := tab.Eval("isSecureContext"); secure != fmt.Sprint(address == file) {
				t.Fatalf("the context is secure: %s", secure)
			}
			rig.Eventually(t, func() error {
				tab.Keys("left", "down", "u", "u") // undo, so that the game cannot end before a slow browser has opened its device
				tab.Keys("right", "up", "u", "u")
				time.Sleep(300 * time.Millisecond) // a browser that is kept busy drops its sounds
				if peak := slices.Max(microphone.Samples()); peak < 0.001 {
					return fmt.Errorf("the page is silent, with a peak of %g; uncaught: %q", peak, tab.Errors())
				}
				return nil
			})
			if tab.Errors() != nil {
				t.Errorf("uncaught: %q", tab.Errors())
			}
		})
	}
}

func TestAPagePlaysWhateverItsBrowserLacks(t *testing.T) {
	address, tab := rig.Insecure(serve(t, newWorkDir(t).export("2048", "--seed", "7")))+"game/", rig.NewBrowser(t)
	tab.Preload(`localStorage.clear(); var refuse = function () { throw new Error("refused") }; eval(decodeURIComponent(location.search.slice(1)))`)
	for _, fault := range []string{
		"delete self.AudioContext; delete Navigator.prototype.getGamepads",
		"AudioContext = Navigator.prototype.getGamepads = refuse",
		"AudioContext.prototype.resume = AudioContext.prototype.suspend = () => Promise.reject(new Error())",
		"AudioContext.prototype.createBufferSource = AudioContext.prototype.close = refuse",
	} {
		t.Log(fault)
		g := newPageGame(t, tab, "2048", nil)
		g.Open(address + "?" + fault)
		g.WaitForGame()
		g.slide("left", "down", "right", "up")
		g.waitForBoard()
		g.slide("left", "down")
		g.waitForSave()
		if g.WaitForGame(); g.Errors() != nil {
			t.Fatalf("uncaught: %q", g.Errors())
		}
	}
}

// A browser program of the first release sounds through oto, which makes these calls on plain HTTP.
func TestAPageAcceptsAnOlderProgramsSoundCalls(t *testing.T) {
	tab := rig.NewBrowser(t)
	tab.Open(rig.Insecure(serve(t, newWorkDir(t).export("2048"))) + "game/")
	tab.WaitForGame()
	tab.WaitFor(`(c => c.createScriptProcessor(2880, 0, 1).connect(c.destination))(new AudioContext())`, "AudioDestinationNode")
}

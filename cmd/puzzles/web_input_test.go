//go:build unix

package main

import (
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/match"
)

func TestAFrameLeavesItsOuterPageAlone(t *testing.T) {
	file, mux := newWorkDir(t).export("2048", "--seed", "7"), http.NewServeMux()
	mux.HandleFunc("/game", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, file) })
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><body style="margin:0;height:3000px"><input id=comment autofocus style="position:fixed;right:0">`+
			`<iframe src=/game style="border:0;width:400px;height:480px"></iframe>`)
	})
	server := httptest.NewServer(mux)
	defer server.Close()
	g := newPageGame(t, rig.NewBrowser(t), "2048", nil)
	g.Open(server.URL)
	g.WaitFor(inFrame+".body.dataset.state", "playing")
	g.Keys("was")
	if typed := g.Eval("comment.value"); typed != "was" {
		t.Errorf("the outer page has got %q of the keys", typed)
	}

	g.Eval("scrollTo(0, 200)")
	g.Screenshot() // by which the scroll has reached the screen
	g.Mouse(image.Pt(200, 40))
	g.slide("left", "up")
	g.waitForSave()
	if scrolled := g.Eval("scrollY"); scrolled != "200" {
		t.Errorf("a click has scrolled the outer page from 200 to %s", scrolled)
	}
}

func TestAPageTakesKeysOfAnyLayoutOnceAndInOrder(t *testing.T) {
	g := newPageGame(t, rig.NewBrowser(t), "2048", nil)
	g.Open(newWorkDir(t).export("2048", "--seed", "7"))
	g.WaitForGame()
	keys := []struct{ place, meaning, move string }{
		{"KeyA", "ф", "left"}, {"KeyS", "ы", "down"}, {"Numpad6", "6", "right"}, {"KeyW", "Ц", "up"},
		{"KeyA", "α", "left"}, {"Numpad2", "ArrowDown", "down"}, {"KeyD", "δ", "right"}, {"KeyW", "ς", "up"},
		{"Numpad4", "4", "left"}, {"Numpad8", "8", "up"},
	}
	var burst string
	for _, key := range keys {
		g.Press(key.place, key.meaning)
		_, _ = g.session.Play(must(match.ParseMove(key.move))) // an illegal move changes nothing
		burst += fmt.Sprintf(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {code: %q, key: %q, bubbles: true})),`, key.place, key.meaning)
	}
	g.waitForSave()

	g.Eval("[" + burst + "]") // all within one frame
	for _, key := range keys {
		_, _ = g.session.Play(must(match.ParseMove(key.move)))
	}
	g.waitForSave()
}

func TestANameWithDeadKeysIsSentOverPlainHTTP(t *testing.T) {
	j, tab := newScoreServer(t, "--player", rig.Program(t)), rig.NewBrowser(t)
	tab.Open(rig.Insecure(j.url) + "/play/tap")
	tab.WaitFor(inFrame+".body.dataset.state", "playing")
	wantLicences(t, tab.Eval(inFrame+".getElementById('licences').textContent"))
	tab.Keys("space") // with no click first
	tab.WaitFor(inFrame+".body.dataset.dialog", "true")
	const input = inFrame + `.querySelector("input:focus")`
	tab.Press("KeyT", "t")
	tab.WaitFor("Boolean("+input+")", "true")
	tab.Keys("Jos")
	tab.Compose("´", "é")
	tab.Keys(" Zo")
	tab.Screenshot()                                       // by which the game has seen the text
	tab.Eval(inFrame + `.querySelector("canvas").focus()`) // as after a click beside the field
	tab.Compose("¨", "ë")
	tab.Keys("enter")
	j.waitForNames("José Zoë")
}

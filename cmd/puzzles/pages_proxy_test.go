//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/match"
)

// threeSteps has levels that any first move wins.
const threeSteps = `game("Three steps", size=8, levels=[level(None), level(None), level(None)], options={"bonus": 0})

def setup(g):
    g[(0, 0)] = 2

def on_tap(g, p):
    g.score += 100 * g.level + g.options.bonus
    g.win()
`

// A browser is what Chromium and Firefox can both be made to do.
type browser interface {
	Open(address string)
	Back()
	Preload(script string)
	Resize(size image.Point)
	Mouse(path ...image.Point)
	Keys(keys ...string)
	Eval(expression string) string
	WaitFor(expression, text string)
	Errors() []string
}

// click goes by an element's place, since [rig.Tab.Click] finds nothing in a page that Back has restored.
func click(tab browser, selector string) {
	element := fmt.Sprintf("document.querySelector(%q)", selector)
	tab.WaitFor(element+" && document.readyState", "complete")
	tab.Eval(element + `.scrollIntoView({block: "nearest"})`)
	var at image.Point
	must(fmt.Sscan(tab.Eval(`(r => [r.x + r.width/2, r.y + r.height/2].map(Math.round).join(" "))(`+element+`.getBoundingClientRect())`), &at.X, &at.Y))
	tab.Mouse(at)
}

// manualsSite returns the configuration of nginx that the manual gives.
func manualsSite() string {
	manual := must(os.ReadFile("../../docs/server.md"))
	return string(regexp.MustCompile("(?s)```nginx(.*?)```").FindSubmatch(manual)[1])
}

// sendRivals sends games of threeSteps that are won in no time, and so rank before any player's.
func sendRivals(t *testing.T, proxy *rig.Nginx, game *match.Game, terms match.Terms, n int) {
	for i := range n {
		session := must(match.NewSession(game, terms))
		must(session.Play(must(match.ParseMove(fmt.Sprintf("tap %d,%d", i%8, i/8)))))
		body := must(json.Marshal(api.Submission{Name: fmt.Sprint("Rival ", i), Record: session.Record().String()}))
		reply, err := proxy.Client.Post(proxy.URL+"/jam"+api.ScoresPath, "application/json", bytes.NewReader(body))
		must(0, err)
		text := must(io.ReadAll(reply.Body))
		if reply.Body.Close(); reply.StatusCode != http.StatusCreated {
			t.Fatalf("a rival's score gets %s: %s", reply.Status, text)
		}
	}
}

func TestAContestIsPlayedBelowAPathOverHTTPS(t *testing.T) {
	for name, start := range map[string]func(testing.TB) browser{
		"Chromium": func(t testing.TB) browser { return rig.NewBrowser(t, "--ignore-certificate-errors") },
		"Firefox":  func(t testing.TB) browser { return rig.NewFirefox(t) },
	} {
		t.Run(name, func(t *testing.T) { playAContest(t, start(t)) })
	}
}

func playAContest(t *testing.T, tab browser) {
	entries := newWorkDir(t)
	rules := must(catalog.File(entries.save("steps.star", threeSteps)).Load(nil))
	proxy := rig.NewNginx(t, manualsSite(), newScoreServer(t, "--games", entries.dir, "--player", rig.Program(t), "--proxies", "1").url)
	terms := match.DailyTerms(time.Date(2026, time.March, 14, 12, 0, 0, 0, time.UTC))
	terms.Limit = 10 * time.Minute
	sendRivals(t, proxy, must(must(match.NewGame(rules, map[string]string{"bonus": "5"})).AtLevel(2)), terms, 64)

	const (
		bar    = `document.querySelector(".contest").innerText.replace(/\s+/g, " ")`
		scores = `document.getElementById("to-scores").href`
		field  = inFrame + `.activeElement`
	)
	waitForDialog := func() {
		t.Helper()
		tab.WaitFor(`(data => [data.state, data.dialog])(`+inFrame+`.body.dataset)`, "playing,true")
	}
	tab.Preload(violations)
	tab.Resize(image.Pt(375, 560))
	tab.Open(proxy.URL + "/jam")
	tab.WaitFor(`[location.pathname, document.querySelector("article img").naturalWidth]`, "/jam/,600")
	click(tab, "article a") // the game's only table
	tab.WaitFor(`document.querySelector("code").innerText`, "--bonus=5 --timed=600s --level=2 --daily=2026-03-14 --server "+proxy.URL+"/jam")
	click(tab, ".intro .main")
	tab.WaitFor(bar, "Three steps Level 2 Bonus 5 10 minutes Daily of 14 Mar 2026")
	waitForDialog() // it asks whether the player is ready, and at first ignores keys
	rig.Eventually(t, func() error {
		if tab.Keys("left"); tab.Eval(inFrame+".body.dataset.dialog") == "true" {
			return errors.New("the clock has not started")
		}
		return nil
	})
	tab.Keys("space")
	waitForDialog()

	// A look at the table does not cost the chance to send.
	click(tab, "#to-scores")
	tab.WaitFor(`document.querySelector("tbody").innerText`, "Rival 0")
	tab.Back()
	waitForDialog()
	tab.Keys("t")
	tab.WaitFor(field+".tagName", "INPUT")
	tab.Eval(field + ".select()") // Chromium is sent a key's letter apart from its press, so the t may be in the field
	tab.Keys("Ada")
	tab.WaitFor(field+".value", "Ada")
	tab.Keys("enter")
	tab.WaitFor(scores, "entry=65")

	click(tab, "#to-scores")
	const marked = `document.querySelector("tr[aria-current]")`
	tab.WaitFor(`[...`+marked+`.cells].map(cell => cell.innerText.trim())`, "65,Ada,205,")
	tab.WaitFor(`(r => r.top >= 0 && r.bottom <= innerHeight)(`+marked+`.getBoundingClientRect())`, "true")
	click(tab, "tr[aria-current] a")
	tab.WaitFor(inFrame+".URL", "/jam/frames/watch/65")
	tab.WaitFor(inFrame+".body.dataset.state", "playing")
	tab.Back()
	tab.WaitFor(marked+".innerText", "Ada")
	tab.Back()
	tab.WaitFor(scores, "entry=65")
	if tab.Errors() != nil {
		t.Errorf("uncaught: %q", tab.Errors())
	}
}

func TestPagesFindTheirPathBehindAProxyThatTellsNothing(t *testing.T) {
	// This passes /jam on as /, and /jam/games as //games.
	site := regexp.MustCompile(`proxy_set_header.*`).ReplaceAllString(strings.Replace(manualsSite(), "location /jam/", "location /jam", 1), "")
	entries := newWorkDir(t)
	entries.save("steps.star", threeSteps)
	proxy := rig.NewNginx(t, site, newScoreServer(t, "--games", entries.dir, "--player", rig.Program(t)).url)
	tab := rig.NewBrowser(t, "--ignore-certificate-errors")
	tab.Eval(fmt.Sprintf("location = %q", proxy.URL+"/jam")) // Open would fail, as the page moves on before it has loaded
	tab.WaitFor(`[location.pathname, document.querySelector("article img").naturalWidth]`, "/jam/,600")
	tab.Open(proxy.URL + "/jam/games/steps/?page=7")
	tab.WaitFor(`[location.href, document.querySelector("code").innerText]`,
		fmt.Sprintf("%s/jam/games/steps?level=1,puzzles steps.star --level=1 --server %[1]s/jam", proxy.URL))

	// The bar, its link and the address follow the game to its next level.
	click(tab, ".intro .main")
	tab.WaitFor(inFrame+".body.dataset.state", "playing")
	const shown = `[document.getElementById("level").innerText, document.getElementById("to-scores").search, location.search, frames[0].location.search]`
	tab.Keys("space")
	tab.WaitFor(inFrame+".body.dataset.dialog", "true")
	rig.Eventually(t, func() error { // a new dialog ignores keys at first
		if tab.Keys("enter"); tab.Eval(shown) == "Level 1,?level=1,?level=1,?level=1" {
			return errors.New("the next level has not begun")
		}
		return nil
	})
	// On a busy machine, the keys that were still on their way may have won level 2 as well.
	if got := tab.Eval(shown); !slices.Contains([]string{"Level 2,?level=2,?level=2,?level=2", "Level 3,?level=3,?level=3,?level=3"}, got) {
		t.Errorf("the page has %s", got)
	}
}

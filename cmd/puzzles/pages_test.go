//go:build unix

package main

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/grid"
)

const inFrame = `document.querySelector("iframe").contentDocument`

// violations makes an uncaught error of all that a page's policy forbids.
const violations = `addEventListener("securitypolicyviolation", e => { throw new Error(e.violatedDirective + " " + e.blockedURI) })`

func TestFromTheGalleryThroughAGameToItsRow(t *testing.T) {
	t.Parallel()
	j, tab := newScoreServer(t, "--player", rig.Program(t)), rig.NewBrowser(t)
	tab.Preload(violations)
	tab.Phone(image.Pt(360, 640), 1)
	tab.Open(j.url)
	tab.WaitFor(`[document.querySelector("article").innerText, document.querySelector("article img").naturalWidth]`, "Play,600")
	tab.Click("article .button")
	waitForGame := func() { tab.WaitFor(inFrame+".body.dataset.state", "playing") }
	waitForGame()

	var corner, size image.Point
	must(fmt.Sscan(tab.Eval(`(r => [r.x, r.y, r.width, r.height].join(" "))(document.querySelector("iframe").getBoundingClientRect())`), &corner.X, &corner.Y, &size.X, &size.Y))
	layouts := j.layouts(size)
	stored := func(folder string) string {
		return fmt.Sprintf(`Object.keys(localStorage).filter(key => key.includes("/%s/")).length`, folder)
	}
	// touchUntil touches a place until it has an effect, since a dialog takes a moment to come in.
	touchUntil := func(at image.Point, expression string) {
		t.Helper()
		rig.Eventually(t, func() error {
			if tab.Eval("Boolean("+expression+")") == "true" {
				return nil
			}
			tab.Touch(at.Add(corner))
			return fmt.Errorf("not yet %s; uncaught: %q", expression, tab.Errors())
		})
	}
	const input = inFrame + `.querySelector("input:focus")`
	touchUntil(middleOf(layouts[0].Boards[0], grid.Pt(1, 1)), stored("scores"))
	touchUntil(buttonIn(t, layouts[1], "send"), input)
	tab.Keys("<i>Qn Ж")
	tab.WaitFor(input+".value", "<i>Qn Ж")
	touchUntil(centerOf(dialogButtons(layouts[2])[0].Area), "!"+inFrame+`.querySelector("input")`)
	j.waitForNames("<i>Qn Ж")

	// The next game ends while the server is down.
	j.stop()
	tab.Keys("esc", "n", "space")
	touchUntil(buttonIn(t, layouts[1], "send"), input)
	tab.WaitFor(input+".value", "<i>Qn Ж")
	tab.Keys("Later", "enter")
	tab.WaitFor(stored("outbox"), "1")
	tab.WaitFor(`!`+inFrame+`.querySelector("input")`, "true")
	j.start()
	tab.Reload()
	waitForGame()
	tab.WaitFor(stored("outbox"), "0")

	tab.Click("nav .button")
	rows := `[...document.querySelectorAll("tbody tr")].map(row => row.cells[1].innerText + "=" + row.cells[2].innerText).sort()`
	tab.WaitFor(rows, "<i>Qn Ж won=1,234,Later won=1,234")
	if wider := tab.Eval("document.documentElement.scrollWidth"); wider != "360" {
		t.Errorf("the table's page is %s wide on a phone of 360", wider)
	}
	tab.Click("tbody a")
	tab.WaitFor(inFrame+".URL", "/frames/watch/")
	waitForGame()
	for _, request := range tab.Requests() {
		if !strings.HasPrefix(request, j.url+"/") {
			t.Errorf("a page asked for %s", request)
		}
	}
	if tab.Errors() != nil {
		t.Errorf("uncaught: %q", tab.Errors())
	}
}

//go:build !js

package main

import (
	"fmt"
	"slices"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/art"
	"github.com/puzzles/puzzles/render/input"
)

// stallAfterADialog holds up the tick after a dialog's first frame, and taps at window.tapAt in the meantime.
const stallAfterADialog = `{
  const request = requestAnimationFrame;
  window.requestAnimationFrame = tick => request(time => {
    if (window.tapAt && document.body.dataset.dialog === "true") {
      for (const end = performance.now() + 500; performance.now() < end;);
      for (const type of ["pointerdown", "pointerup"]) {
        document.querySelector("canvas").dispatchEvent(new PointerEvent(type, {...tapAt, pointerType: "touch", bubbles: true}));
      }
      window.tapAt = null;
    }
    tick(time);
  });
}`

func TestATapCountsWhileThePageIsTooBusyForItsNextFrame(t *testing.T) {
	g := newPageGame(t, rig.NewBrowser(t), "2048", nil)
	g.Preload(stallAfterADialog)
	g.Open(newWorkDir(t).export("2048", "--seed", "7"))
	g.WaitForGame()
	_, layout, _ := g.paint(render.Help)
	sound := slices.IndexFunc(layout.Buttons, func(b art.ButtonArea) bool { return b.Action == input.Mute })
	back := layout.Buttons[sound-1].Area
	g.Eval(fmt.Sprintf("Boolean(window.tapAt = {clientX: %d, clientY: %d})", (back.Min.X+back.Max.X)/2, back.Max.Y-2))
	g.Keys("?")
	g.WaitFor("[tapAt === null, document.body.dataset.dialog].join()", "true,false")
}

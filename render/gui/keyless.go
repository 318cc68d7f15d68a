package gui

import (
	"slices"
	"strings"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/keyboard"
)

// withoutKeys returns a scene for a player who has only fingers. Of a dialog's
// table of keys, what the mouse does stays, as a line of text.
func withoutKeys(scene render.Scene) render.Scene {
	scene.Legend, scene.Buttons = nil, slices.Clone(scene.Buttons)
	for i := range scene.Buttons {
		scene.Buttons[i].ShowsKey = false
	}
	if scene.Dialog == nil {
		return scene
	}
	d := *scene.Dialog
	d.Text = slices.Clone(d.Text)
	for i, text := range d.Text {
		d.Text[i] = strings.Replace(text, "Any key starts", "A tap starts", 1)
	}
	for _, help := range d.Keys {
		if help.Keys == keyboard.Mouse {
			d.Text = append(d.Text, byFinger.Replace(help.Does)+".")
		}
	}
	d.Keys, scene.Dialog = nil, &d
	return scene
}

var byFinger = strings.NewReplacer("right-click or ", "", "Click", "Tap", "click", "tap")

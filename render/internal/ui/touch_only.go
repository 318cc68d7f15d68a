package ui

import "github.com/puzzles/puzzles/render/scene"

// TouchOnly implements [Host].
func (s *Stack) TouchOnly() bool { return s.touchOnly }

// dropKeys takes all that is about keys out of a scene, which shows a dialog unless that is nil.
func dropKeys(shown *scene.Scene, d *Dialog) {
	shown.Legend = nil
	for i := range shown.Buttons {
		shown.Buttons[i].ShowsKey = false
	}
	if d == nil {
		return
	}
	if shown.Dialog.Keys = nil; d.TouchText != nil {
		shown.Dialog.Text = d.TouchText
	}
}

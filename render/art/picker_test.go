package art

import (
	"image"
	"testing"

	"github.com/puzzles/puzzles/render/internal/scenetest"
)

func TestThePickerShowsItsFocusAtAnySize(t *testing.T) {
	s := scenetest.Picker(t, crates(t), 100, 0)
	s.Theme.Plain = true // which is quick to paint
	for _, size := range append([]image.Point{{240, 240}, {920, 720}}, phones...) {
		for _, s.Menu.Focus = range []int{2, 20, 99} {
			wantReachable(t, s, size, s.Menu.Items[s.Menu.Focus].Action, "Play")
		}
	}
	wantReachable(t, s, image.Pt(375, 667), s.Menu.Search.Action)
}

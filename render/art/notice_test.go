package art

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
)

// stamps is a canvas that lists what is drawn on it.
type stamps []Stamp

func (s *stamps) Draw(stamp Stamp) { *s = append(*s, stamp) }

func TestANoticeIsWholeAndHidesNothingEssential(t *testing.T) {
	slide, gems := sceneOf(t, twenty48.Rules{}), sceneOf(t, jewels.Rules{})
	versus, crates := slide, slide
	versus.Boards, crates.Boards = slices.Repeat(slide.Boards, 2), []render.Board{emptyBoard(7, 9, match.Tray, 3)}
	for name, scene := range map[string]render.Scene{"2048": slide, "jewels": gems, "versus": versus, "tall": crates} {
		for _, size := range append([]image.Point{NaturalSize(scene)}, phones...) {
			var painter Painter
			draw := func(change func(*render.Scene)) (drawn stamps, layout Layout) {
				changed := scene
				change(&changed)
				layout = painter.Paint(&drawn, changed, View{Size: size})
				return drawn, layout
			}
			for _, scene.Remark = range []string{"", "Try left"} {
				before, layout := draw(func(*render.Scene) {})
				// What is essential is whatever goes when the stats are blank, and the legend and remark are gone.
				bare, _ := draw(func(s *render.Scene) {
					s.Legend, s.Remark, s.Boards = nil, "", slices.Clone(s.Boards)
					for i := range s.Boards {
						s.Boards[i].Stats = make([]render.Stat, len(s.Boards[i].Stats))
					}
				})
				var essential []image.Rectangle
				for _, s := range before {
					if !slices.Contains(bare, s) && s.Bounds().Dy() < 40 {
						essential = append(essential, s.Bounds().Inset(2))
					}
				}
				for _, b := range layout.Buttons {
					essential = append(essential, b.Area)
				}
				if size == NaturalSize(scene) || size == image.Pt(390, 844) && name != "versus" {
					essential = append(essential, layout.Boards[0].Cells)
				}
				for _, notice := range []string{"Sound off", strings.Repeat("Mind the gap here. ", 10) + "That is all"} {
					after, moved := draw(func(s *render.Scene) { s.Notice = notice })
					where := fmt.Sprintf("%s at %v with %d letters", name, size, len(notice))
					if !slices.Equal(after[:len(before)], before) || !slices.Equal(moved.Boards, layout.Boards) {
						t.Fatalf("%s: something has moved", where)
					}
					written := 0
					for _, s := range after[len(before):] {
						if s.Clip = s.Clip.Inset(-100); !s.Bounds().In(image.Rectangle{Max: size}) || slices.ContainsFunc(essential, s.Bounds().Overlaps) {
							t.Fatalf("%s: %v is out of sight, or covers one of %v", where, s.Bounds(), essential)
						}
						if s.Tint == scene.Theme.Page {
							written += s.Bounds().Dx()
						}
					}
					if least := (text{notice, 10}).width(); written < least {
						t.Errorf("%s: the lines are %d wide in all, want %d", where, written, least)
					}
				}
			}
		}
	}
}

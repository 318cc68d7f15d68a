package term

import (
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/scenetest"
)

func TestANoticeIsWholeAndHidesNothingEssential(t *testing.T) {
	var words []string
	for i := range 29 {
		words = append(words, fmt.Sprintf("word%02d", i))
	}
	slide, gems := settled(newSession(t, twenty48.Rules{}, nil)), settled(newSession(t, jewels.Rules{}, nil))
	versus := slide
	versus.Boards = slices.Repeat(slide.Boards, 2)
	for name, scene := range map[string]render.Scene{"2048": slide, "jewels": gems, "versus": versus} {
		for _, size := range []image.Point{{24, 8}, {30, 10}, {40, 14}, {60, 20}, {80, 24}, {200, 55}} {
			for _, scene.Remark = range []string{"", "Try left"} {
				d := best.open(t, size.X, size.Y)
				scene.Notice, d.now = "", epoch
				if d.show(scene); d.tooSmall {
					continue
				}
				l, _ := arrange(scene, size, true)
				header, footer, boards := textIn(d, l.header), textIn(d, l.footer), d.boards
				kept := slices.DeleteFunc([]string{scene.Remark, scene.Legend[0].Does}, func(s string) bool { return !strings.Contains(textOf(d), s) })
				tiles := textIn(d, charactersOf(boards[0].tiles()))

				scene.Notice = strings.Join(words, " ")
				read, pages := "", 0
				for ; !d.now.IsZero(); d.now = d.pager.turn {
					d.show(scene)
					read, pages = read+textOf(d), pages+1
					if wantText(t, d, kept...); textIn(d, l.header) != header || textIn(d, l.footer) != footer || !reflect.DeepEqual(d.boards, boards) {
						t.Errorf("%s at %v has lost something:\n%s", name, size, textOf(d))
					}
				}
				if slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(read, w) }) || size.X >= 40 && pages > 1 {
					t.Errorf("%s at %v shows %d pages:\n%s", name, size, pages, read)
				}
				if name == "2048" && size.X > 80 && textIn(d, charactersOf(boards[0].tiles())) != tiles {
					t.Errorf("at %v, there was room beside the tiles:\n%s", size, textOf(d))
				}
			}
		}
	}
}

func TestANoticeOfTwoLinesHidesNoNumber(t *testing.T) {
	d, scene := best.open(t, 80, 24), themed(t, "auto", ". . . .", ". . . .", ". . . .", "2 64 512 1024")
	scene.Notice = strings.Repeat("Some news. ", 13)
	d.show(scene)
	for _, s := range scene.Boards[0].Sprites {
		cell, ink := d.boards[0].cell(s.At.Cell()), 0
		_, want := d.palette.tile(s)
		for _, y := range []int{cell.Min.Y + 2, cell.Max.Y - 3} { // the top and the foot of the digits
			for x := cell.Min.X; x < cell.Max.X; x++ {
				if pixelAt(d, x, y) == want {
					ink++
					break
				}
			}
		}
		if ink != 2 {
			t.Errorf("%s is hidden:\n%s", s.Look.Label, textOf(d))
		}
	}
}

func TestButtonsUnderADialogHaveNoPlate(t *testing.T) {
	eachKind(t, func(t *testing.T, k terminalKind) {
		for _, theme := range render.ThemeNames() {
			d := k.open(t, 80, 24)
			c := render.NewController(render.Config{Session: newSession(t, twenty48.Rules{}, nil), Settings: &render.Settings{Theme: theme}})
			c.Handle(render.Pause, epoch)
			c.Scene(epoch)
			d.show(c.Scene(epoch.Add(time.Second)))
			at := find(t, d, "Help")
			if c := d.shown[at.Y*80+at.X]; c.pixels[0] != d.theme.Page || c.attrs != tcell.AttrDim {
				t.Errorf("in the theme %s, Help is %+v", theme, c)
			}
		}
	})
}

func TestANoticeLeavesTheSummaryOfALevel(t *testing.T) {
	for _, notice := range []string{"Added level 2.", "Deleted level 2. Undo brings it back.", strings.Repeat("Some news. ", 9)} {
		d, scene := best.open(t, 80, 24), scenetest.Levels(t, crates(t), 3, 1)
		scene.Notice, scene.Menu.Items[1].Summary = notice, "The solver has proved that none is shorter"
		d.show(scene)
		wantText(t, d, scene.Menu.Items[1].Summary, notice[:10])
	}
}

package art

import (
	"cmp"
	"image"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
)

// noticeHeight is the room for a long notice, in units.
const noticeHeight = 64

// noticeRoom returns the height that a page keeps free for notices. It never takes the boards
// below their natural size, and takes nothing from a phone's.
func (u unit) noticeRoom(scene render.Scene, room image.Rectangle, scale float64) int {
	if len(scene.Buttons) == 0 || float64(room.Dx()) < 500*scale {
		return 0
	}
	return min(max(room.Dy()-round(scale*float64(NaturalSize(scene).Y-noticeHeight)), 0), u.px(noticeHeight))
}

// keepClear notes a part of the frame that a notice should not cover.
func (f *frame) keepClear(area image.Rectangle, cost widget.Cost) {
	f.obstacles = append(f.obstacles, widget.Obstacle{Area: area, Cost: cost})
}

// keepPageClear notes the parts that a page has placed.
func (f *frame) keepPageClear(p page) {
	f.keepClear(p.console, widget.Prose)
	f.keepClear(p.summary, widget.Tiles)
	f.keepClear(p.menu.Area, widget.Tiles)
	for _, r := range f.regionAreas {
		f.keepClear(r.Area, widget.Tiles)
	}
	for _, b := range p.boards {
		shown := cmp.Or(b.shown, b.outer())
		f.keepClear(b.Cells.Intersect(shown), widget.Tiles)
		f.keepClear(b.outer().Intersect(shown).Inset(-f.px(4)), widget.Decoration)
	}
}

// notice puts a notice where the page is free, and over tiles only if it fits nowhere else.
func (f *frame) notice(notice string, p page) {
	f.keepPageClear(p)
	room := image.Rectangle{Max: f.view.Size}.Inset(f.px(4))
	padding, pitch := image.Pt(f.px(12), f.px(4)), func(t text) int { return t.size * 13 / 10 }
	var settings [][]text
	var sizes []image.Point
	for _, size := range []float64{15, 13} {
		for _, width := range []int{f.px(620), p.boardsArea.Dx(), p.boardsArea.Min.X - room.Min.X - f.px(4), room.Dx()} {
			if width = min(width, room.Dx()); width < min(f.px(130), room.Dx()) {
				continue
			}
			lines, widest := text{notice, f.px(size)}.wrap(width-2*padding.X), 0
			if most := max((room.Dy()-2*padding.Y)/pitch(lines[0]), 1); len(lines) > most && width == room.Dx() && size == 13 {
				lines = append(lines[:most-1], text{"…", lines[0].size})
			}
			for _, line := range lines {
				widest = max(widest, line.width())
			}
			settings, sizes = append(settings, lines), append(sizes, image.Pt(widest, len(lines)*pitch(lines[0])).Add(padding.Mul(2)))
		}
	}
	home := image.Pt(middle(p.boardsArea).X, max(p.foot.Max.Y, p.boardsArea.Max.Y)+f.px(spacing))
	choice, r, _ := widget.PlaceNotice(sizes, room, home, f.obstacles)
	f.panel(r, panel{box: box{radius: f.px(12), fill: f.theme.Text}})
	for i, line := range settings[choice] {
		f.writeAround(line, image.Pt(middle(r).X, r.Min.Y+padding.Y+i*pitch(line)+pitch(line)/2), f.theme.Page)
	}
}

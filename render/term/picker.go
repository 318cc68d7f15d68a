package term

import (
	"fmt"
	"image"
	"strings"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
	"github.com/puzzles/puzzles/render/scene"
)

const (
	gameColumns  = 16 // the least width of a game's card, with its border
	mostGames    = 7  // in a row
	widestPicker = mostGames * 22
)

// pickerColumns returns how many games go in a row of the picker, or 0 if a list suits it better.
func pickerColumns(menu image.Point) int {
	if menu.X < 3*gameColumns || menu.Y < 2*cardRows {
		return 0
	}
	return min(menu.X/gameColumns, mostGames)
}

// drawPicker draws the title and the search, the groups of games around the focus, and the summary of that one.
func (d *display) drawPicker(s render.Scene, l layout) {
	menu, area := s.Menu, l.menu
	area.Max.Y-- // for the summary
	d.frame.Menu = widget.Menu{Area: area, Pitch: cardRows / 2, Columns: l.columns}
	d.addButton(area, "")
	d.write(area.Min.X+1, l.header.Min.Y, truncate(s.Title, area.Dx()/3), d.titlePen())
	width := min(area.Dx()/2, 30)
	d.drawSearch(*menu.Search, rect(area.Max.X-1-width, l.header.Min.Y, width, 1))
	if menu.Focus < 0 || menu.Focus >= len(menu.Items) {
		return
	}
	item := menu.Items[menu.Focus]
	if menu.Search.NoMatch {
		d.center(area, middleRow(area)-1, item.Title, d.titlePen())
		d.center(area, middleRow(area)+1, truncate(item.Summary, area.Dx()), d.onPage(d.theme.Text))
		return
	}
	above, below := d.drawGames(*menu, area, l.columns)
	more := map[[2]bool]string{{true, false}: "↑ more", {false, true}: "↓ more", {true, true}: "↑↓ more"}[[2]bool{above, below}]
	d.write(area.Max.X-1-widthOf(more), area.Max.Y, d.keys(more), d.onPage(d.theme.Accent))
	x := d.write(area.Min.X+1, area.Max.Y, truncate(item.Title, area.Dx()/3), d.titlePen()) + 2
	if item.UnderWay {
		x = d.write(x, area.Max.Y, d.glyph(underWayGlyph)+" Under way", d.titlePen()) + 2
	}
	d.write(x, area.Max.Y, truncate(item.Summary, area.Max.X-x-widthOf(more)-2), d.onPage(d.theme.Text))
}

func (d *display) drawSearch(s scene.Search, r image.Rectangle) {
	d.addButton(r, s.Action)
	if !s.Active {
		const invitation = "Type to find a game"
		d.write(r.Max.X-len(invitation), r.Min.Y, invitation, d.lesserPen())
		return
	}
	field, text := d.plate(d.theme.OnButton, d.theme.Button), s.Text+"_"
	for widthOf(text) > r.Dx()-10 { // its end stays in view
		text = string([]rune(text)[1:])
	}
	d.write(r.Min.X, r.Min.Y, strings.Repeat(" ", r.Dx()-2)+d.glyph(glyph{"×", "x"})+" ", field)
	d.write(d.write(r.Min.X+1, r.Min.Y, "Find: ", field), r.Min.Y, text, field.bold())
}

// drawGames draws the rows of cards that are in view, and reports whether there are more.
func (d *display) drawGames(menu render.Menu, area image.Rectangle, columns int) (above, below bool) {
	usual := min(max((area.Dy()-8)/4, cardRows), area.Dx()/columns/2+1)
	cardHeight := func(row widget.CardRow) int {
		if menu.Items[row.First].Featured {
			return min(usual+4, area.Dy()-1)
		}
		return usual
	}
	heightOf := func(row widget.CardRow) int {
		if row.Headed {
			return cardHeight(row) + 1
		}
		return cardHeight(row)
	}
	rows := widget.CardRows(menu.Items, columns)
	tops, scroll := widget.ScrollRows(rows, heightOf, menu.Focus, d.scroll, area.Dy(), 0)
	d.scroll = scroll
	d.within(pixelsOf(area), func() {
		for n, row := range rows {
			foot := area.Min.Y + tops[n+1] - scroll
			for i := row.First; i < row.End && foot > area.Min.Y && foot-heightOf(row) < area.Max.Y; i++ {
				left, right := area.Min.X+(i-row.First)*area.Dx()/row.Across, area.Min.X+(i-row.First+1)*area.Dx()/row.Across
				r := image.Rect(left, foot-cardHeight(row), right, foot)
				if widget.BeginsGroup(menu.Items, i) {
					d.write(r.Min.X+1, r.Min.Y-1, strings.ToUpper(menu.Items[i].Group), d.titlePen())
				}
				d.drawGame(menu.Items[i], r, i == menu.Focus)
				d.addButton(r.Intersect(area), menu.Items[i].Action)
			}
		}
	})
	return scroll > 0, scroll+area.Dy() < tops[len(rows)]
}

var underWayGlyph = glyph{"►", ">"}

// drawGame draws a card: a picture in a border that bears its name and the player's progress.
func (d *display) drawGame(item render.MenuItem, r image.Rectangle, focused bool) {
	d.drawCard(item.Title, r, focused, false)
	if item.Picture != nil && item.Theme != nil {
		d.drawGamePicture(item.Picture, *item.Theme, r.Inset(1))
	}
	if progress := d.progressOf(item, r.Dx()-4); progress != "" {
		ink := d.onPage(d.theme.Text)
		if item.UnderWay || item.Done {
			ink = d.titlePen()
		}
		d.write(r.Max.X-3-widthOf(progress), r.Max.Y-1, " "+progress+" ", ink)
	}
}

// progressOf says in some columns how far the player has come with a game.
func (d *display) progressOf(item render.MenuItem, room int) string {
	var mark, stars string
	switch {
	case item.UnderWay && item.Note == "":
		return truncate(d.glyph(underWayGlyph)+" Under way", room)
	case item.UnderWay:
		mark = d.glyph(underWayGlyph) + " "
	case item.Done:
		mark = d.glyph(glyph{"✓ ", ""})
	}
	if item.Stars.Earned > 0 {
		stars = fmt.Sprint(" ", d.glyph(earnedStar), item.Stars.Earned)
	}
	figure := strings.TrimFunc(item.Note, func(r rune) bool { return r < '0' || r > '9' })
	for _, text := range []string{mark + item.Note + stars, mark + figure + stars} {
		if widthOf(text) <= room {
			return text
		}
	}
	return truncate(mark+figure, room)
}

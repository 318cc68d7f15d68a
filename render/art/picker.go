package art

import (
	"cmp"
	"image"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/internal/widget"
	"github.com/puzzles/puzzles/render/scene"
)

// Lengths in units.
const (
	widestPicker  = 1180
	leastGame     = 112 // the width of a card, with the gap between cards
	gameCaption   = 40
	headingHeight = 28
	searchWidth   = 260
)

// mostGames is how many go in a row of the picker.
const mostGames = 7

// planPicker divides some room between the picker's cards and a line for the summary.
func (p *page) planPicker(r image.Rectangle) {
	const lowered = 52 // the title gives the cards its height
	r.Min.Y -= max(p.head.Dy()-p.px(lowered), 0)
	p.head.Max.Y = min(p.head.Max.Y, p.head.Min.Y+p.px(lowered))
	p.planGrid(r)
	if r.Dx() >= p.px(700) && p.buttonRows == 1 { // the legend is beside the buttons, and the summary takes its row
		p.menu.Area.Max.Y, p.summary = r.Max.Y, p.summary.Add(image.Pt(0, p.foot.Max.Y+p.px(2)-p.summary.Max.Y))
	}
	p.menu.Columns = min(max(r.Dx()/p.px(leastGame), 2), mostGames)
	p.menu.Pitch = p.gameHeight(widget.CardRow{Across: p.menu.Columns}, false) * 3 / 4
}

// gameHeight returns the height of a row's cards, with the gap between cards.
func (p *page) gameHeight(row widget.CardRow, featured bool) int {
	width := p.menu.Area.Dx() / row.Across
	picture := width * 7 / 10
	if featured {
		picture = min(width, p.px(156))
	}
	return max(min(picture+p.px(gameCaption+spacing), p.menu.Area.Dy()-p.px(headingHeight)), 1)
}

// picker draws the title and the search, the groups of games around the focus, and the summary of that one.
func (f *frame) picker(s render.Scene, p page) {
	m, head := s.Menu, inset(p.head, f.px(5), 0)
	width := min(f.px(searchWidth), head.Dx()*55/100)
	f.title(text{s.Title, head.Dy() * 3 / 4}.fitted(head.Dx()-width-f.px(spacing), f.px(14)), image.Pt(head.Min.X, middle(head).Y))
	f.searchBox(*m.Search, rectAround(image.Pt(head.Max.X-width/2, middle(head).Y), width, min(f.px(36), head.Dy())))
	f.keepClear(head, widget.Decoration)
	switch area := p.menu.Area; {
	case m.Focus < 0 || m.Focus >= len(m.Items) || area.Empty():
	case m.Search.NoMatch:
		f.summary(m.Items[0], rectAround(middle(area), min(area.Dx(), f.px(380)), min(area.Dy(), f.px(summaryHeight))))
	default:
		f.summaryLine(f.games(*m, p), p.summary)
	}
}

func (f *frame) searchBox(s scene.Search, r image.Rectangle) {
	f.buttons = append(f.buttons, ButtonArea{r, s.Action})
	face := panel{box: box{radius: r.Dy() / 2, fill: f.theme.Card}, edge: fade(f.theme.Text, 0.3), edgeWidth: f.px(1)}
	words, ink := text{"Type to find a game", f.px(15)}, f.theme.Dim
	if s.Active {
		face.edge, face.edgeWidth, words, ink = f.theme.Accent, f.px(2), text{s.Text, f.px(17)}, f.theme.Text
	}
	f.panel(r, face)
	f.stamp(lensBadge{f.px(18)}, vec(image.Pt(r.Min.X+f.px(20), middle(r).Y)), 1, ink)
	left := image.Pt(r.Min.X+f.px(36), middle(r).Y)
	words = words.fitted(r.Max.X-left.X-f.px(26), f.px(9))
	f.write(words, left, ink)
	if s.Active {
		f.panel(rectAround(left.Add(image.Pt(words.width()+f.px(3), 0)), f.px(2), f.px(18)), panel{box: box{fill: f.theme.Accent}})
		f.writeAround(text{"×", f.px(20)}, image.Pt(r.Max.X-f.px(16), left.Y), f.theme.Dim)
	}
}

// games draws the rows of cards that are in view. It returns the item under the mouse, or else that in focus.
func (f *frame) games(m render.Menu, p page) (described render.MenuItem) {
	area, rows := p.menu.Area, widget.CardRows(m.Items, p.menu.Columns)
	cardHeight := func(row widget.CardRow) int { return p.gameHeight(row, m.Items[row.First].Featured) }
	heightOf := func(row widget.CardRow) int {
		if row.Headed {
			return cardHeight(row) + f.px(headingHeight)
		}
		return cardHeight(row)
	}
	tops, scroll := widget.ScrollRows(rows, heightOf, m.Focus, *f.scroll, area.Dy(), area.Dy()/4)
	*f.scroll, described = scroll, m.Items[m.Focus]
	f.scrollBar(area, tops[len(rows)])
	whole := f.clip
	f.clip = area.Intersect(whole)
	for n, row := range rows {
		foot, width := area.Min.Y+tops[n+1]-scroll, area.Dx()/row.Across
		for i := row.First; i < row.End && foot > area.Min.Y && foot-heightOf(row) < area.Max.Y; i++ {
			left := area.Min.X + (i-row.First)*area.Dx()/row.Across
			r := rectAt(image.Pt(left, foot-cardHeight(row)), width, cardHeight(row)).Inset(f.px(5))
			if widget.BeginsGroup(m.Items, i) {
				f.groupHeading(m.Items[i].Group, r)
			}
			if shown := r.Intersect(f.clip); !shown.Empty() {
				f.buttons = append(f.buttons, ButtonArea{shown, m.Items[i].Action})
				if f.game(m.Items[i], r, i == m.Focus); shown == f.view.Hovered {
					described = m.Items[i]
				}
			}
		}
	}
	f.clip = whole
	return described
}

// groupHeading names a group above its first card, on a plate that keeps it legible over a landscape.
func (f *frame) groupHeading(name string, card image.Rectangle) {
	heading := text{name, f.px(15)}.fitted(card.Dx()-f.px(16), f.px(10))
	plate := rectAt(card.Min.Sub(image.Pt(0, f.px(headingHeight))), heading.width()+f.px(18), f.px(22))
	f.panel(plate, panel{box: box{radius: plate.Dy() / 2, fill: fade(f.theme.Page, 0.75)}})
	f.writeAround(heading, middle(plate), f.theme.Text)
}

// game draws a card: a picture on the game's own page, above its name and the player's progress.
func (f *frame) game(item render.MenuItem, r image.Rectangle, focused bool) {
	f.menuCard(r, false, focused)
	cover, caption := r.Inset(f.px(4)), inset(r, f.px(6), 0)
	cover.Max.Y = r.Max.Y - f.px(gameCaption)
	caption.Min.Y = cover.Max.Y
	if f.gameCaption(item, caption); cover.Empty() {
		return
	}
	if item.Picture == nil || item.Theme == nil {
		f.panel(cover, panel{box: box{radius: f.px(9), fill: fade(f.theme.Text, 0.07)}})
		initial, _ := utf8.DecodeRuneInString(item.Title + " ")
		f.writeAround(text{string(unicode.ToUpper(initial)), max(cover.Dy()/2, 1)}, middle(cover), fade(f.theme.Text, 0.2))
	} else {
		f.gamePicture(*item.Picture, *item.Theme, cover)
	}
	if item.Progress > 0 {
		bar := rectAt(image.Pt(caption.Min.X+f.px(4), r.Max.Y-f.px(5)), caption.Dx()-f.px(8), f.px(3))
		f.panel(bar, panel{box: box{radius: f.px(1), fill: fade(f.theme.Text, 0.2)}})
		bar.Max.X = bar.Min.X + max(round(item.Progress*float64(bar.Dx())), f.px(3))
		f.panel(bar, panel{box: box{radius: f.px(1), fill: f.theme.Accent}})
	}
	f.gameTag(item, cover)
}

// gamePicture draws a board on its own page. Of one that is far wider than the room, it shows the middle columns.
func (f *frame) gamePicture(b render.Board, theme render.Theme, r image.Rectangle) {
	pageTheme, whole := f.theme, f.clip
	defer func() { f.theme, f.clip = pageTheme, whole }()
	f.theme = theme
	f.panel(r, panel{box: box{radius: f.px(9), fill: cmp.Or(theme.Backdrop.Top, theme.Page), bottom: theme.Backdrop.Bottom}})
	room := r.Inset(f.px(4))
	if width := room.Dy() * b.Size.W / max(b.Size.H, 1); 2*width > 3*room.Dx() {
		f.clip, room = r.Intersect(whole), rectAround(middle(room), width, room.Dy())
	}
	f.thumbnail(b, room)
}

// gameTag marks a game that is under way, or won to its end, in the corner of its picture.
func (f *frame) gameTag(item render.MenuItem, cover image.Rectangle) {
	if !item.UnderWay && !item.Done {
		return
	}
	side := f.px(22)
	var badge picture = checkBadge{side}
	var label text
	if item.UnderWay {
		badge = resumeBadge{side}
	}
	width := side
	if item.UnderWay && cover.Dx() > f.px(200) {
		label = text{"Resume", f.px(13)}
		width += label.width() + f.px(9)
	}
	tag := rectAt(image.Pt(cover.Max.X-f.px(3)-width, cover.Min.Y+f.px(3)), width, side)
	f.panel(tag, panel{box: box{radius: side / 2, fill: f.theme.Accent}, edge: f.theme.Card, edgeWidth: f.px(1)})
	f.stamp(badge, vec(tag.Min.Add(image.Pt(side/2, side/2))), 1, f.theme.Card)
	if label.string != "" {
		f.write(label, image.Pt(tag.Min.X+side, middle(tag).Y), f.theme.Card)
	}
}

func (f *frame) gameCaption(item render.MenuItem, r image.Rectangle) {
	name, size := middle(r), f.px(15)
	if item.Featured {
		size = f.px(18)
	}
	if item.Note != "" {
		name.Y = r.Min.Y + f.px(12)
		var stars text
		star := 0
		if item.Stars.Earned > 0 {
			stars, star = text{strconv.Itoa(item.Stars.Earned), f.px(11)}, f.px(18)
		}
		note := text{item.Note, f.px(11)}.fitted(r.Dx()-star-stars.width(), f.px(8))
		left := image.Pt(middle(r).X-(note.width()+star+stars.width())/2, r.Min.Y+f.px(27))
		f.write(note, left, f.theme.Dim)
		if left.X += note.width(); star > 0 {
			f.stars(scene.Stars{Earned: 1, Of: 1}, left.Add(image.Pt(f.px(5), 0)), f.px(12), 1)
			f.write(stars, left.Add(image.Pt(star, 0)), f.theme.Dim)
		}
	}
	f.writeAround(text{item.Title, size}.fitted(r.Dx(), f.px(11)), name, f.theme.Text)
}

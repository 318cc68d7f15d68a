package render

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/puzzles/puzzles/match"
)

// A picker is the screen that lists the games, each with a preview.
type picker struct {
	c      *Controller
	offers []Offer
	menu   Menu
	view   *view // of the game in focus, or nil until it is drawn
}

const offerAction = "offer "

// newPicker returns a picker with its focus on the game of last, which may be nil.
func newPicker(c *Controller, last *match.Session) *picker {
	p := &picker{c: c}
	if c.config.Offers != nil {
		p.offers = c.config.Offers()
	}
	for i, o := range p.offers {
		item := MenuItem{Title: printable(o.Title), Summary: printable(o.Summary), Action: Action(offerAction + strconv.Itoa(i))}
		if o.Game != nil {
			if best := c.config.Keeper.Best(o.Game, o.Limit); best > 0 {
				item.Note = "Best " + strconv.Itoa(best)
			}
			if last != nil && o.Game.Info().Name == last.Game().Info().Name && o.Limit == last.Terms().Limit &&
				maps.Equal(o.Game.Options(), last.Game().Options()) {
				p.menu.Focus = i
			}
		}
		p.menu.Items = append(p.menu.Items, item)
	}
	return p
}

func (*picker) tick(time.Time)          {}
func (*picker) key(Key, time.Time) bool { return false }
func (*picker) restingCard() *card      { return nil }
func (*picker) busy() bool              { return false }
func (*picker) leave()                  {}

// point starts the game whose preview is clicked.
func (p *picker) point(at Pointer, _ time.Time) {
	if p.view != nil && at.Phase == Release && p.view.timeline.rest.Board.Size().Contains(at.Cell.Cell()) {
		p.open()
	}
}

func (p *picker) act(action Action, _ time.Time) {
	if d, ok := directions[action]; ok {
		p.focus(p.menu.Focus + d.Delta().X + d.Delta().Y)
	}
	// The first click on an item shows it, and the second plays it.
	clicked := slices.IndexFunc(p.menu.Items, func(item MenuItem) bool { return item.Action == action })
	switch {
	case action == Pick, clicked == p.menu.Focus:
		p.open()
	case clicked >= 0:
		p.focus(clicked)
	}
}

func (p *picker) focus(i int) {
	if i >= 0 && i < len(p.offers) && i != p.menu.Focus {
		p.menu.Focus, p.view, p.c.console = i, nil, console{}
		p.c.sound(stepTune())
	}
}

func (p *picker) open() {
	if len(p.offers) == 0 {
		return
	}
	session, err := p.offers[p.menu.Focus].Open()
	if err != nil {
		p.c.fail(err)
		return
	}
	p.c.console = console{}
	t := newTable(p.c, session, nil)
	t.picked = true
	p.c.show(t)
}

// preview returns a view of a game that is some moves old, since many open on a bare board.
func (p *picker) preview(game *match.Game) *view {
	const moves, budget = 40, 15 * time.Millisecond
	s, err := game.Start(1)
	if err != nil {
		p.c.fail(err)
		return nil
	}
	dice, began := match.NewRand(1), time.Now()
	for i := 0; i < moves && game.Level() == 0 && time.Since(began) < budget; i++ {
		if 3*len(s.Board.Find(match.Tile.IsPiece)) >= 2*s.Board.Size().Area() {
			break
		}
		legal, _ := game.Legal(s) // a fault shows when the game is played
		if len(legal) == 0 {
			break
		}
		if next, err := game.Next(s, legal[dice.IntN(len(legal))]); err == nil && !next.Over {
			s = next
		}
	}
	return newView(game, s, p.c, 0)
}

func (p *picker) scene(now time.Time) Scene {
	if len(p.offers) > 0 && p.view == nil && p.offers[p.menu.Focus].Game != nil {
		p.view = p.preview(p.offers[p.menu.Focus].Game)
	}
	board := Board{Size: blankSize, Field: match.Tray}
	if p.view != nil {
		board = p.view.board(now)
		board.Stats = nil
	}
	keys, menu := p.c.settings.Keys, p.menu
	return Scene{
		Theme: themeFor(p.c.settings.Theme, match.Chequer), Title: "Puzzles", Menu: &menu, Boards: []Board{board},
		Legend: []KeyHelp{{keys.name(Up, Down), "choose"}},
	}
}

func (p *picker) buttons() []Button {
	keys := p.c.settings.Keys
	return []Button{{Label: "Play", Key: "Enter", Action: Pick}, keys.button("Help", Help), keys.button("Quit", Quit)}
}

func (p *picker) help() *card {
	keys := p.c.settings.Keys
	text := "Each game goes on from where you left it."
	if len(p.offers) > 0 && p.offers[p.menu.Focus].Game != nil {
		text = strings.TrimSpace(printable(p.offers[p.menu.Focus].Game.Info().Help) + " " + text)
	}
	return p.c.helpCard("Pick a game", []string{text}, []KeyHelp{{keys.names(Up, Down), "Choose"}, {keys.names(Pick), "Play"}})
}

// Package screens holds the screens on which no game is played: the picker, the level menu and the replay.
package screens

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/anim"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/look"
	"github.com/puzzles/puzzles/render/internal/play"
	"github.com/puzzles/puzzles/render/internal/tune"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// A Picker is the screen that lists the games, each with a preview.
type Picker struct {
	host     ui.Host
	services play.Services
	list     func() []service.Offer // or nil

	listed  bool // whether offers and menu are up to date
	offers  []service.Offer
	menu    scene.Menu
	preview *anim.View // of the game in focus, or nil until it is drawn
}

// showOffer is the command of a click on an item, counted from 0.
type showOffer int

// NewPicker returns a picker of the games that list returns. It calls that only once it is on top.
func NewPicker(host ui.Host, services play.Services, list func() []service.Offer) *Picker {
	return &Picker{host: host, services: services, list: list}
}

// relist lists the games afresh, with the focus on that of last, which may be nil.
func (p *Picker) relist(last *match.Session) {
	p.listed, p.offers, p.menu, p.preview = true, nil, scene.Menu{}, nil
	if p.list != nil {
		p.offers = p.list()
	}
	for i, o := range p.offers {
		item := scene.MenuItem{Title: words.Printable(o.Title), Summary: words.Printable(o.Summary), Action: ui.ActionOf(showOffer(i))}
		if o.Game != nil && p.services.Keeper != nil {
			if best := p.services.Keeper.Best(o.Game, o.Limit); best > 0 {
				item.Note = "Best " + strconv.Itoa(best)
			}
			if progress := play.ProgressIn(p.services.Keeper, o.Game, o.Limit); progress.Won() > 0 {
				item.Note = fmt.Sprintf("%d/%d won", progress.Won(), o.Game.Info().Levels)
			}
		}
		if last != nil && offersSame(o, last) {
			p.menu.Focus = i
		}
		p.menu.Items = append(p.menu.Items, item)
	}
}

func offersSame(o service.Offer, s *match.Session) bool {
	return o.Game != nil && o.Game.Info().Name == s.Game().Info().Name && o.Limit == s.Terms().Limit &&
		maps.Equal(o.Game.Options(), s.Game().Options())
}

// Tick implements [ui.Screen].
func (p *Picker) Tick() {
	if !p.listed {
		p.relist(nil)
	}
}

// Close implements [ui.Screen].
func (*Picker) Close() {}

// Handle implements [ui.Screen].
func (p *Picker) Handle(cmd ui.Command) {
	switch cmd := cmd.(type) {
	case play.Left:
		p.relist(cmd.Session)
	case input.Pointer:
		if p.preview != nil && cmd.Phase == input.Release && p.preview.Board(p.host.Now()).Size.Contains(cmd.Cell.Cell()) {
			p.open()
		}
	case input.Action:
		p.act(cmd)
	}
}

func (p *Picker) act(action input.Action) {
	// The first click on an item shows it, and the second plays it.
	clicked := slices.IndexFunc(p.menu.Items, func(item scene.MenuItem) bool { return item.Action == action })
	switch d, steers := keyboard.Directions[action]; {
	case steers:
		p.focus(p.menu.Focus + d.Delta().X + d.Delta().Y)
	case action == input.Pick, clicked == p.menu.Focus:
		p.open()
	case clicked >= 0:
		p.focus(clicked)
	}
}

func (p *Picker) focus(i int) {
	if i >= 0 && i < len(p.offers) && i != p.menu.Focus {
		p.menu.Focus, p.preview = i, nil
		p.host.Fail(nil)
		p.host.Sound(tune.Step())
	}
}

// game returns the game in focus, or nil.
func (p *Picker) game() *match.Game {
	if len(p.offers) == 0 {
		return nil
	}
	return p.offers[p.menu.Focus].Game
}

func (p *Picker) open() {
	if len(p.offers) == 0 {
		return
	}
	session, err := p.offers[p.menu.Focus].Open()
	if p.host.Fail(err); err == nil {
		p.host.Push(play.New(p.host, p.services, session, play.Options{HasPicker: true, FromPicker: true}))
	}
}

// Scene implements [ui.Screen].
func (p *Picker) Scene() scene.Scene {
	if game := p.game(); game != nil && p.preview == nil {
		if s, err := previewOf(game); err != nil {
			p.host.Fail(err)
		} else {
			p.preview = anim.NewView(game, s, play.Heard{Host: p.host}, 0)
		}
	}
	board, theme := blankBoard, look.ThemeFor(p.host.Settings().Theme, match.Chequer)
	if p.preview != nil {
		board = p.preview.Board(p.host.Now())
		board.Stats = nil
		theme = look.WithBoard(theme, p.preview.Theme(p.host.Settings().Theme))
	}
	return scene.Scene{
		Theme: theme, Title: "Puzzles", Menu: new(p.menu), Boards: []scene.Board{board},
		Legend: []scene.KeyHelp{{Keys: ui.Keys(p.host).Name(input.Up, input.Down), Does: "choose"}},
	}
}

// Buttons implements [ui.Screen].
func (p *Picker) Buttons() []ui.Button {
	keys := ui.Keys(p.host)
	return []ui.Button{
		{Label: "Play", Key: "Enter", Command: input.Pick}, ui.ActionButton(keys, "Help", input.Help), ui.ActionButton(keys, "Quit", input.Quit),
	}
}

// Help implements [ui.Screen].
func (p *Picker) Help() *ui.Dialog {
	keys, text := ui.Keys(p.host), "Each game goes on from where you left it."
	if game := p.game(); game != nil {
		text = strings.TrimSpace(words.Printable(game.Info().Help) + " " + text)
	}
	return &ui.Dialog{Title: "Pick a game", Text: []string{text}, Keys: []scene.KeyHelp{
		{Keys: keys.Names(input.Up, input.Down), Does: "Choose"}, {Keys: keys.Names(input.Pick), Does: "Play"},
	}}
}

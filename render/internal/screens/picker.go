// Package screens holds the screens on which no game is played: the picker, the level menu,
// the replay and the level editor.
package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/look"
	"github.com/puzzles/puzzles/render/internal/play"
	"github.com/puzzles/puzzles/render/internal/sfx"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/widget"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// A Picker is the screen that shows the games in groups, each with a picture.
type Picker struct {
	host     ui.Host
	services play.Services
	list     func() []service.Offer // or nil

	listed   bool       // whether listings are up to date
	listings []*listing // of all games
	painter  ui.Task
	search   search
	shown    []*listing // those that the search leaves, in the order of the menu
	focus    int        // among those
	columns  int        // 1 in a list
	place    float64    // across the rows, which a step up or down aims for; 0 for that of the focus
}

// NewPicker returns a picker of the games that list returns. It calls that only once it is on top.
func NewPicker(host ui.Host, services play.Services, list func() []service.Offer) *Picker {
	return &Picker{host: host, services: services, list: list, columns: 1}
}

// relist lists the games afresh, with the focus on that of last, which may be nil.
func (p *Picker) relist(last *match.Session) {
	before := p.listings
	p.listed, p.listings, p.shown = true, nil, nil
	if p.list != nil {
		for i, o := range p.list() {
			l := newListing(o, i, p.services.Keeper)
			if j := slices.IndexFunc(before, l.samePicture); j >= 0 && before[j].item.Picture != nil {
				l.painted, l.item.Picture, l.item.Theme = true, before[j].item.Picture, before[j].item.Theme
			}
			p.listings = append(p.listings, l)
		}
	}
	p.find("", false)
	if last != nil {
		p.focus = max(slices.IndexFunc(p.shown, func(l *listing) bool { return l.offers(last) }), 0)
	}
	p.painter.Cancel()
	p.painter = p.host.Start(paintAll(p.shown, p.services.Keeper, p.host.Settings().Theme))
}

// find shows the games that match a text, with the focus on the best. With no text, the focus stays on its game.
func (p *Picker) find(text string, active bool) {
	best := p.focused()
	p.search.text, p.search.active = text, active
	p.shown = slices.DeleteFunc(slices.Clone(p.listings), func(l *listing) bool { return l.fit(text) == noFit })
	if text != "" && len(p.shown) > 0 {
		best = slices.MaxFunc(p.shown, func(a, b *listing) int { return cmp.Compare(a.fit(text), b.fit(text)) })
	}
	slices.SortStableFunc(p.shown, func(a, b *listing) int { return cmp.Compare(p.headingOf(a), p.headingOf(b)) })
	p.focus, p.place = max(slices.Index(p.shown, best), 0), 0
	if best != nil {
		p.host.Fail(nil)
	}
}

// headingOf returns the group that a game stands in now. A search puts the featured ones among their kind.
func (p *Picker) headingOf(l *listing) group {
	if l.Featured && p.search.text == "" {
		return featured
	}
	return l.group
}

// focused returns the game in focus, or nil.
func (p *Picker) focused() *listing {
	if len(p.shown) == 0 {
		return nil
	}
	return p.shown[p.focus]
}

// Tick implements [ui.Screen].
func (p *Picker) Tick() {
	if !p.listed {
		p.relist(nil)
	}
}

// Close implements [ui.Screen].
func (p *Picker) Close() { p.painter.Cancel() }

// Handle implements [ui.Screen].
func (p *Picker) Handle(cmd ui.Command) {
	switch cmd := cmd.(type) {
	case input.MenuColumns:
		p.columns, p.place = max(int(cmd), 1), 0
	case typeLetter:
		p.typeLetter(string(cmd))
	default:
		if cmd != input.Away {
			p.search.held, p.search.steered = "", "" // the word is over
		}
		p.handle(cmd)
	}
}

func (p *Picker) handle(cmd ui.Command) {
	switch cmd := cmd.(type) {
	case play.Left:
		p.relist(cmd.Session)
	case toggleSearch:
		p.find("", !p.search.active)
	case input.Typed:
		letters := []rune(words.Printable(string(cmd)))
		p.find(string(letters[:min(len(letters), mostLetters)]), len(letters) > 0)
	case eraseLetter:
		letters := []rune(p.search.text)
		p.find(string(letters[:max(len(letters)-1, 0)]), len(letters) > 1)
	case input.Pointer: // on the preview beside a list
		if p.columns == 1 && cmd.Phase == input.Release && p.preview().Size.Contains(cmd.Cell.Cell()) {
			p.open()
		}
	case input.Key:
		p.jump(cmd)
	case input.Action:
		p.act(cmd)
	}
}

func (p *Picker) act(action input.Action) {
	clicked := slices.IndexFunc(p.shown, func(l *listing) bool { return l.item.Action == action })
	switch d, steers := keyboard.Directions[action]; {
	case steers && (d == grid.Up || d == grid.Down):
		p.stepRows(d.Delta().Y)
	case steers:
		p.moveTo(p.focus + d.Delta().X)
	case action == input.Pick:
		p.open()
	case action == input.Switch:
		p.nextGroup()
	case action == input.Pause:
		p.find("", false)
	case action == ui.ActionOf(toggleSearch{}):
		p.handle(toggleSearch{})
	case clicked >= 0 && (p.columns > 1 || clicked == p.focus):
		p.focus = clicked
		p.open()
	case clicked >= 0: // in a list, the first click shows the game's picture
		p.moveTo(clicked)
	}
}

// jump moves the focus by a page, or to an end.
func (p *Picker) jump(key input.Key) {
	switch key {
	case input.KeyPageUp:
		p.stepRows(-pageRows(p.columns))
	case input.KeyPageDown:
		p.stepRows(pageRows(p.columns))
	case input.KeyHome:
		p.moveTo(0)
	case input.KeyEnd:
		p.moveTo(len(p.shown) - 1)
	}
}

// stepRows moves the focus down by some rows. It keeps to its column through rows that are shorter.
func (p *Picker) stepRows(by int) {
	rows := widget.CardRows(p.items(), p.columns)
	if len(rows) == 0 {
		return
	}
	from := widget.RowOf(rows, p.focus)
	place := cmp.Or(p.place, rows[from].Place(p.focus))
	p.moveTo(rows[min(max(from+by, 0), len(rows)-1)].Nearest(place))
	p.place = place
}

func (p *Picker) nextGroup() {
	next, items := p.focus+1, p.items()
	for next < len(items) && !widget.BeginsGroup(items, next) {
		next++
	}
	p.moveTo(next % max(len(items), 1))
}

func (p *Picker) moveTo(i int) {
	if i >= 0 && i < len(p.shown) && i != p.focus {
		p.focus, p.place = i, 0
		p.host.Fail(nil)
		p.host.Sound(sfx.Step())
	}
}

func (p *Picker) open() {
	l := p.focused()
	if l == nil {
		p.find("", false)
		return
	}
	session, err := l.Open()
	if p.host.Fail(err); err == nil {
		p.painter.Cancel() // the game needs the processor more
		p.host.Push(play.New(p.host, p.services, session, play.Options{HasPicker: true, FromPicker: true}))
	}
}

func (p *Picker) items() []scene.MenuItem {
	items := make([]scene.MenuItem, len(p.shown))
	for i, l := range p.shown {
		items[i] = l.item
		items[i].Group, items[i].Featured = p.headingOf(l).String(), p.headingOf(l) == featured
	}
	return items
}

// preview returns the board of the game in focus.
func (p *Picker) preview() scene.Board {
	if l := p.focused(); l != nil && l.item.Picture != nil {
		return *l.item.Picture
	}
	return blankBoard
}

// Scene implements [ui.Screen].
func (p *Picker) Scene() scene.Scene {
	p.doHeldLetter() // here and not in Tick, so that a letter which has had to wait comes first
	find := &scene.Search{Text: p.search.text, Active: p.search.active, Action: ui.ActionOf(toggleSearch{})}
	shown := scene.Scene{
		Theme: look.ThemeFor(p.host.Settings().Theme, match.Chequer), Title: "Puzzles", Legend: p.legend(),
		Menu: &scene.Menu{Items: p.items(), Focus: p.focus, Grid: true, Search: find}, Boards: []scene.Board{p.preview()},
	}
	if find.Active {
		shown.Subtitle = find.Text + "_"
	}
	if l := p.focused(); l == nil && find.Active {
		find.NoMatch = true
		shown.Menu.Items = []scene.MenuItem{{Title: "No game matches", Summary: fmt.Sprintf("No title, name or group has %q in it", find.Text), Action: find.Action}}
	} else if l != nil && l.item.Theme != nil && p.columns == 1 {
		shown.Theme = look.WithBoard(shown.Theme, *l.item.Theme)
	}
	return shown
}

func (p *Picker) legend() []scene.KeyHelp {
	choose := scene.KeyHelp{Keys: ui.Keys(p.host).Name(keyboard.Compass...), Does: "choose"}
	switch s := p.search; {
	case s.held != "":
		return []scene.KeyHelp{{Keys: s.text, Does: "alone will " + string(s.held) + "; type on to find"}}
	case s.active:
		return []scene.KeyHelp{choose, {Keys: "Esc", Does: "clear"}}
	}
	return []scene.KeyHelp{choose, {Keys: searchKey, Does: "or just type to find"}}
}

// Buttons implements [ui.Screen].
func (p *Picker) Buttons() []ui.Button {
	keys := ui.Keys(p.host)
	quit := ui.ActionButton(keys, "Quit", input.Quit)
	if p.search.active && p.search.held == "" {
		quit.Key = "Ctrl-C"
	}
	pick := ui.Button{Label: "Play", Key: "Enter", Command: input.Pick}
	if p.search.active && p.focused() == nil {
		pick.Label = "Clear"
	}
	return []ui.Button{pick, ui.ActionButton(keys, "Help", input.Help), quit}
}

// Help implements [ui.Screen].
func (p *Picker) Help() *ui.Dialog {
	p.search.held = ""
	keys, text := ui.Keys(p.host), "Each game goes on from where you left it."
	if l := p.focused(); l != nil && l.Game != nil {
		text = strings.TrimSpace(words.Printable(l.Game.Info().Help) + " " + text)
	}
	return &ui.Dialog{Title: "Pick a game", Text: []string{text}, Keys: []scene.KeyHelp{
		{Keys: keys.Names(keyboard.Compass...), Does: "Choose"}, keys.Help("Next group", input.Switch), {Keys: keys.Names(input.Pick), Does: "Play"},
		{Keys: searchKey, Does: "Find a game, or just type"}, {Keys: "Esc", Does: "Show all games again"},
	}}
}

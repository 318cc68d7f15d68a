package gallery

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
)

// query returns the game and the page of a table that a request names.
func (s *site) query(r *http.Request) (referee.Game, api.Query, error) {
	game, err := s.named(r)
	if err != nil {
		return game, api.Query{}, err
	}
	// A link that is passed around picks up parameters, and a form sends empty ones.
	values := r.URL.Query()
	maps.DeleteFunc(values, func(name string, v []string) bool {
		return !strings.HasPrefix(name, "option.") && (v[0] == "" || !slices.Contains([]string{"level", "timed", "daily", "assisted", "page"}, name))
	})
	q, err := api.ParseQuery(values)
	if q.Game = game.Name; err == nil {
		q.Table, err = s.Games.Table(q.Table)
	}
	if err = cmp.Or(err, api.CheckTimed(q.Timed)); err != nil {
		return game, q, problem{err, http.StatusBadRequest}
	}
	return game, q, nil
}

// A choice is a link to a neighbouring table.
type choice struct {
	Label, Link string
	Current     bool
}

type gamePage struct {
	Game referee.Game
	api.Page
	Play, PlayDaily, Command string // the first two are empty without a player
	Variants, Days, Help     []choice
	OtherDays                url.Values // for the form that reaches the days left out, or nil
	Previous, Next           string
}

func (s *site) game(w http.ResponseWriter, r *http.Request) error {
	game, q, err := s.query(r)
	if err != nil {
		return err
	}
	page := gamePage{Game: game}
	if page.Page, err = s.DB.Page(r.Context(), q); err != nil {
		return err
	}
	if q.Page > page.Pages {
		q.Page = page.Pages
		http.Redirect(w, r, pageLink("/games", q), http.StatusFound)
		return nil
	}
	tables, err := s.DB.Tables(r.Context(), game.Name, game.Revision, api.MaxLimit)
	if err != nil {
		return err
	}
	today, free := time.Now().UTC().Format(time.DateOnly), variantOf(q.Table)
	page.Command = command(game, origin(r), free.Flags()...)
	if q.Daily == today {
		page.Command = command(game, origin(r), append(free.Flags(), "--daily")...)
	}
	if s.player().offered() {
		page.Play, page.PlayDaily = link("/play", free), link("/play", onDay(free, "today"))
	}
	page.chooseVariant(tables)
	page.chooseDay(tables, today)
	for _, help := range []string{"Unassisted", "Assisted"} {
		t := q.Table
		t.Assisted = help == "Assisted"
		page.Help = append(page.Help, page.choice(help, t))
	}
	if q.Page > 1 {
		page.Previous = pageLink("/games", api.Query{Table: q.Table, Page: q.Page - 1})
	}
	if q.Page < page.Pages {
		page.Next = pageLink("/games", api.Query{Table: q.Table, Page: q.Page + 1})
	}
	s.show(w, http.StatusOK, "game.html", page)
	return nil
}

func (p *gamePage) choice(label string, t api.Table) choice {
	return choice{label, link("/games", t), sameTable(t, p.Table)}
}

func sameTable(a, b api.Table) bool { return link("", a) == link("", b) }

// variantOf returns a table's options, level and time limit, without its day and help.
func variantOf(t api.Table) api.Table {
	t.Daily, t.Assisted = "", false
	return t
}

func onDay(t api.Table, day string) api.Table {
	t.Daily = day
	return t
}

// chooseVariant offers the standard game and the most played others.
func (p *gamePage) chooseVariant(tables []api.Summary) {
	const most = 16
	variants := []api.Table{{Game: p.Game.Name, Level: min(p.Game.Levels, 1)}}
	for _, t := range slices.Concat([]api.Summary{{Table: p.Table}}, tables) {
		v := variantOf(t.Table)
		if len(variants) < most && !slices.ContainsFunc(variants, func(known api.Table) bool { return sameTable(known, v) }) {
			variants = append(variants, v)
		}
	}
	slices.SortFunc(variants[1:], func(a, b api.Table) int { return cmp.Or(a.Level-b.Level, strings.Compare(label(a), label(b))) })
	for _, v := range variants {
		p.Variants = append(p.Variants, choice{label(v), link("/games", v), sameTable(v, variantOf(p.Table))})
	}
}

// chooseDay offers free play, today, and the latest days that have scores.
func (p *gamePage) chooseDay(tables []api.Summary, today string) {
	const most = 4
	var days []string
	for _, t := range tables {
		if t.Table.Daily != "" && sameTable(variantOf(t.Table), variantOf(p.Table)) {
			days = append(days, t.Table.Daily)
		}
	}
	latestFirst := func(days ...string) []string {
		slices.SortFunc(days, func(a, b string) int { return strings.Compare(b, a) })
		return slices.Compact(days)
	}
	if days = latestFirst(days...); len(days) > most || len(tables) == api.MaxLimit {
		days, p.OtherDays = days[:min(most, len(days))], api.Query{Table: onDay(p.Table, "")}.Values()
	}
	p.Days = []choice{p.choice("Free play", onDay(p.Table, ""))}
	for _, day := range latestFirst(append(days, today, cmp.Or(p.Table.Daily, today))...) {
		label := "Today's daily"
		if date, err := time.Parse(time.DateOnly, day); err == nil && day != today {
			label = strings.TrimSuffix(date.Format("2 Jan 2006"), " "+today[:4])
		}
		p.Days = append(p.Days, p.choice(label, onDay(p.Table, day)))
	}
}

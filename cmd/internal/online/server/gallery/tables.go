package gallery

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/scoredb"
)

type gamePage struct {
	Game gameView
	api.Page
	Slips slips
	Terms []string

	Closed  bool
	Earlier bool // whether the table is of an earlier version of the script
	Early   bool // whether its day is still to come

	Play, PlayToday link     // or empty
	Command         *command // or nil

	Versions, EarlierTables, Levels, Variants, Days, Help []choice
	LevelName                                             string
	OtherDays                                             *dayForm // or nil

	Rows           []row
	Marked         int64 // the entry that was asked for
	EntryGone      bool
	Watchable      bool
	Previous, Next link
}

func (s *Site) game(w http.ResponseWriter, r *http.Request) error {
	asked, err := s.read(r, tablePages)
	if err != nil {
		return err
	}
	game, q := asked.Game, asked.Query
	page := gamePage{Game: s.viewOf(game), Slips: asked.Slips, Marked: asked.Entry, Watchable: s.program().offered()}
	if asked.Entry != 0 {
		if q, err = s.pageWith(r.Context(), asked); errors.Is(err, scoredb.ErrNotFound) {
			page.EntryGone = true
		} else if err != nil {
			return err
		}
	}
	page.Terms, page.Earlier, page.Early = termsOf(withHelp(q.Table, false)), q.Revision != game.Revision, q.Daily > today()
	if page.Page, err = s.config.DB.Page(r.Context(), q); err != nil {
		return err
	}
	if q.Page > page.Pages {
		redirect(w, r, tableLink(game, q.Table, page.Pages))
		return nil
	}
	if page.Closed, err = s.config.DB.Closed(r.Context(), game.Name); err != nil {
		return err
	}
	if err := s.offerTables(r.Context(), &page); err != nil {
		return err
	}
	page.offerPages()
	if page.Earlier {
		// That version may have had points.
		page.Game.Unscored = game.Unscored && !slices.ContainsFunc(page.Scores, func(e api.Entry) bool { return e.Score != 0 })
	} else {
		page.offerPlay(r)
	}
	for _, e := range page.Scores {
		page.Rows = append(page.Rows, rowOf(page.Game.Game, q.Table, e))
	}
	show(w, r, http.StatusOK, "game.html", page)
	return nil
}

// pageWith returns the query for the page that has the entry asked for, whatever
// table the link names. After an error, it is the link's own query.
func (s *Site) pageWith(ctx context.Context, asked request) (api.Query, error) {
	placing, err := s.config.DB.Placing(ctx, asked.Entry)
	if err == nil && placing.Table.Game != asked.Game.Name {
		err = scoredb.ErrNotFound
	}
	if err != nil {
		return asked.Query, err
	}
	return api.Query{Table: placing.Table, Page: api.PageOf(placing.Rank, 0)}, nil
}

// offerPlay leads to the game of the page's table, with all of its terms.
func (p *gamePage) offerPlay(r *http.Request) {
	t, today := withHelp(p.Table, false), today()
	if p.Watchable && t.Daily != today {
		p.PlayToday = playPages.link(onDay(t, "today"))
	}
	if p.Early {
		return
	}
	if p.Watchable {
		p.Play = playPages.link(t)
	}
	flags := t.Flags()
	switch t.Daily {
	case "":
	case today:
		flags = append(flags, "--daily")
	default:
		flags = append(flags, "--daily="+t.Daily)
	}
	p.Command = playCommand(r, p.Game.Game, flags...)
}

// offerTables leads to the game's other tables.
func (s *Site) offerTables(ctx context.Context, p *gamePage) error {
	game := p.Game.Game
	earlier, err := s.config.DB.EarlierTables(ctx, game.Name, game.Revision, mostTables)
	if err != nil {
		return err
	}
	old := neighbours{p.Table, earlier}
	if p.Versions = old.versions(game); p.Earlier {
		p.EarlierTables = old.ofOneVersion(game)
		return nil
	}
	played, err := s.config.DB.Tables(ctx, game.Name, game.Revision, mostTables)
	n := neighbours{p.Table, played}
	p.Help, p.Levels, p.Variants = n.help(), n.levels(game), n.variants()
	p.Days, p.OtherDays = n.days(today())
	if len(p.Levels) > 0 {
		p.LevelName = p.Levels[p.Table.Level-1].Hint
	}
	return err
}

func (p *gamePage) offerPages() {
	if p.Page.Page > 1 {
		p.Previous = tableLink(p.Game.Game, p.Table, p.Page.Page-1)
	}
	if p.Page.Page < p.Pages {
		p.Next = tableLink(p.Game.Game, p.Table, p.Page.Page+1)
	}
}

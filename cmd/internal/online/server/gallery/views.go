package gallery

import (
	"fmt"
	"net/url"
	"slices"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/match/script"
)

// A gameView is a game as every page shows it.
type gameView struct {
	referee.Game
	Hue               int // one of the style sheet's colours, and not that of its neighbours
	Picture, Download link
	HasFiles          bool // images or sounds, with which the download is an archive
}

func (s *Site) viewOf(game referee.Game) gameView {
	place := slices.IndexFunc(s.config.Games, func(g referee.Game) bool { return g.Name == game.Name })
	name := link(url.PathEscape(game.Name))
	v := gameView{Game: game, Hue: place % 5, Picture: "pictures/" + name, Download: "scripts/" + name}
	if v.HasFiles = catalog.FilesOf(game.Rules) != nil; v.HasFiles {
		v.Download = "archives/" + name
	}
	if v.Summary == v.Title { // for want of help
		v.Summary = ""
	}
	if rules, ok := game.Rules.(*script.Rules); ok {
		v.Title, v.Author = rules.Credits()
	}
	return v
}

// A row is an entry as every page shows it.
type row struct {
	api.Entry
	Unsolved bool   // whether its game is there to be won, and was not
	Tag      string // how it ended, where that is worth a word
	Medal    int    // from 1 to 3, or 0
	Page     link
}

func rowOf(game referee.Game, t api.Table, e api.Entry) row {
	r := row{Entry: e, Unsolved: t.Unsolved(e, game.Unscored), Page: link(fmt.Sprint("scores/", e.ID))}
	switch {
	case r.Unsolved:
		r.Tag = "unsolved"
	case e.Won && t.Level == 0 && !game.Unscored:
		r.Tag = "won"
	case e.GivenUp && !e.Won:
		r.Tag = "unfinished"
	}
	if e.Rank <= 3 && !r.Unsolved {
		r.Medal = e.Rank
	}
	return r
}

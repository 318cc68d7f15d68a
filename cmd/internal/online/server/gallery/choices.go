package gallery

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
)

// A choice is a link to a neighbouring table.
type choice struct {
	Label, Hint string
	Link        link
	Current     bool
	Played      bool // whether it is a level that has scores
}

// neighbours finds the tables that differ from one table in one way.
type neighbours struct {
	of     api.Table
	played []api.Summary // the game's fullest tables
}

// mostTables is how many of a game's tables are looked at for neighbours.
const mostTables = 500

func (n neighbours) choice(label string, t api.Table) choice {
	return choice{Label: label, Link: tablePages.link(t), Current: sameTable(t, n.of)}
}

func sameTable(a, b api.Table) bool { return tablePages.link(a) == tablePages.link(b) }

func onDay(t api.Table, day string) api.Table {
	t.Daily = day
	return t
}

func atLevel(t api.Table, level int) api.Table {
	t.Level = level
	return t
}

func withHelp(t api.Table, assisted bool) api.Table {
	t.Assisted = assisted
	return t
}

func (n neighbours) help() []choice {
	return []choice{n.choice("Unassisted", withHelp(n.of, false)), n.choice("Assisted", withHelp(n.of, true))}
}

func (n neighbours) levels(game referee.Game) (choices []choice) {
	if game.Levels < 2 {
		return nil
	}
	for i := range game.Levels {
		c := n.choice(strconv.Itoa(i+1), atLevel(n.of, i+1))
		if i < len(game.LevelInfo) {
			c.Hint = game.LevelInfo[i].Name
		}
		choices = append(choices, c)
	}
	for _, t := range n.played {
		if level := t.Table.Level; level >= 1 && level <= game.Levels && sameTable(t.Table, atLevel(n.of, level)) {
			choices[level-1].Played = true
		}
	}
	return choices
}

// variants offers the standard game, and the options and time limits that are most played.
func (n neighbours) variants() (choices []choice) {
	const most = 16
	for _, played := range slices.Concat([]api.Summary{{}, {Table: n.of}}, n.played) {
		t := n.of
		t.Options, t.Timed = played.Table.Options, played.Table.Timed
		c := n.choice(cmp.Or(strings.Join(variantTerms(t), ", "), "Standard"), t)
		if len(choices) < most && !slices.Contains(choices, c) {
			choices = append(choices, c)
		}
	}
	slices.SortFunc(choices[1:], func(a, b choice) int { return strings.Compare(a.Label, b.Label) })
	return choices
}

// A dayForm reaches the table of any day.
type dayForm struct{ Hidden url.Values }

// days offers free play, today, and the latest days that have scores. If it may have
// left some out, it also returns a form.
func (n neighbours) days(today string) (choices []choice, form *dayForm) {
	const most = 4
	var days []string
	for _, t := range n.played {
		if day := t.Table.Daily; day != "" && sameTable(withHelp(t.Table, n.of.Assisted), onDay(n.of, day)) {
			days = append(days, day)
		}
	}
	latestFirst := func(days ...string) []string {
		slices.SortFunc(days, func(a, b string) int { return strings.Compare(b, a) })
		return slices.Compact(days)
	}
	if days = latestFirst(days...); len(days) > most || len(n.played) == mostTables {
		days, form = days[:min(most, len(days))], &dayForm{valuesOf(onDay(n.of, ""))}
	}
	choices = []choice{n.choice("Free play", onDay(n.of, ""))}
	for _, day := range latestFirst(append(days, today, cmp.Or(n.of.Daily, today))...) {
		label := "Today's daily"
		if day != today {
			label = strings.TrimSuffix(dayName(day), " "+today[:4])
		}
		choices = append(choices, n.choice(label, onDay(n.of, day)))
	}
	return choices, form
}

// versions offers the version being served, and the earlier ones that n.played has. Each
// opens at a table of the same terms, or else at its fullest.
func (n neighbours) versions(game referee.Game) []choice {
	var revisions []string // the latest first, as far as the numbers of their entries tell
	for _, t := range slices.SortedFunc(slices.Values(n.played), func(a, b api.Summary) int { return cmp.Compare(b.Best.ID, a.Best.ID) }) {
		if !slices.Contains(revisions, t.Table.Revision) {
			revisions = append(revisions, t.Table.Revision)
		}
	}
	if len(revisions) == 0 && n.of.Revision == game.Revision {
		return nil
	}
	current := choice{Label: "Current version", Link: tablePages.link(n.of), Current: n.of.Revision == game.Revision}
	if _, err := (referee.Games{game}).Table(n.of); err != nil { // its level or option is gone
		current.Link = tablePages.linkWith(game.Name, nil)
	}
	choices := []choice{current}
	for i, revision := range revisions {
		var opens api.Table
		for _, t := range n.played {
			if t.Table.Revision == revision && (opens.Game == "" || sameTable(t.Table, n.of)) {
				opens = t.Table
			}
		}
		c := choice{Label: "Earlier version", Link: tableLink(game, opens, 1), Current: revision == n.of.Revision}
		if len(revisions) > 1 {
			c.Label += " " + strconv.Itoa(len(revisions)-i)
		}
		choices = append(choices, c)
	}
	return choices
}

// ofOneVersion offers each table that has scores under the same earlier version.
func (n neighbours) ofOneVersion(game referee.Game) (choices []choice) {
	for _, t := range slices.SortedStableFunc(slices.Values(n.played), func(a, b api.Summary) int { return a.Table.Level - b.Table.Level }) {
		if t.Table.Revision == n.of.Revision {
			label := cmp.Or(strings.Join(termsOf(t.Table), ", "), "Standard")
			choices = append(choices, choice{Label: label, Link: tableLink(game, t.Table, 1), Current: sameTable(t.Table, n.of)})
		}
	}
	return choices
}

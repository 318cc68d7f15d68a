package client

import (
	"fmt"
	"strings"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/system/plural"
	"github.com/puzzles/puzzles/render"
)

// receipt tells the player what came of a score's first try. NotKept says why it is not in the outbox, if it is not.
func (a attempt) receipt(notKept error) render.Receipt {
	if a.err == nil {
		return render.Receipt{Title: a.standing(), Text: a.result() + "\n" + a.table() + a.address()}
	}
	cause := sentence(a.host() + ": " + a.err.Error())
	switch {
	case settled(a.err):
		return render.Receipt{Title: "Not accepted", Text: sentence(a.host() + " says: " + a.err.Error()), Failed: true}
	case notKept != nil:
		return render.Receipt{Title: "Not sent", Text: cause + "\n" + sentence("The score cannot be kept for later either: "+notKept.Error()), Failed: true}
	case refusalIn(a.err).verdict == api.Closed:
		return render.Receipt{Title: "The table is closed", Text: "Your score is kept, and goes if the table is opened again."}
	case refusalIn(a.err).lacking:
		return render.Receipt{Title: "Kept for later", Text: cause + "\nYour score is kept, and goes if the server comes to take it."}
	}
	return render.Receipt{Title: "Kept for later", Text: cause + "\nYour score is safe, and goes by itself as soon as it can."}
}

// lateReceipt follows a receipt which said that the score was kept.
func (a attempt) lateReceipt() render.Receipt {
	r := a.receipt(nil)
	if a.err == nil {
		r.Text = "The score that waited has gone.\n" + r.Text
	}
	return r
}

// notice tells of a score that has waited since an earlier run.
func (a attempt) notice() string {
	if a.err != nil {
		return fmt.Sprintf("%s refuses a score that waited, for good: %v", a.host(), a.err)
	}
	return fmt.Sprintf("A score that waited has gone to %s. %s. %s", a.host(), a.standing(), a.table())
}

func inOneLine(r render.Receipt) string {
	return r.Title + ". " + strings.ReplaceAll(r.Text, "\n", " ")
}

func (a attempt) host() string { return Server(a.Server).Host() }

// isCopy reports whether the entry is someone else's. A server of the first release shows that only by the name.
func (a attempt) isCopy() bool {
	own, _ := api.CleanName(a.Name)
	return a.placed.Outcome == api.Copied || a.placed.Outcome == "" && a.placed.Name != own
}

// isUnsolved reports whether the entry has nothing to be ranked by.
func (a attempt) isUnsolved() bool {
	return a.placed.Table.Unsolved(a.placed.Entry, a.placed.Score == 0)
}

func (a attempt) standing() string {
	switch {
	case a.isCopy():
		return "Sent before"
	case a.isUnsolved() && a.placed.Table.Level > 0:
		return "Sent, but not solved"
	case a.isUnsolved():
		return "Sent, with no result"
	}
	return fmt.Sprintf("Rank %d of %d", a.placed.Rank, a.placed.Ranked())
}

// result says what the server has made of the game.
func (a attempt) result() string {
	p := a.placed
	name, moves := OneLine(p.Name), plural.Count(p.Moves, "move")
	var text string
	switch {
	case a.isCopy():
		return fmt.Sprintf("%s has sent this very game already, so it gets no second row.", name)
	case p.Score == 0 && p.Won:
		text = fmt.Sprintf("%s solved it in %s.", name, moves)
	case p.Score == 0 && p.GivenUp:
		text = fmt.Sprintf("%s stopped after %s.", name, moves)
	case p.Score == 0:
		text = fmt.Sprintf("%s lost after %s.", name, moves)
	case p.GivenUp:
		text = fmt.Sprintf("%s has %s after %s, in an unfinished game.", name, plural.Count(p.Score, "point"), moves)
	default:
		text = fmt.Sprintf("%s scored %s in %s.", name, plural.Count(p.Score, "point"), moves)
	}
	switch p.Outcome {
	case api.Replaced:
		text += " This takes the place of your earlier send."
	case api.Repeated:
		text += " The table had this game already."
	}
	return text
}

// table names the entry's table.
func (a attempt) table() string {
	name := a.placed.Table.Name()
	if a.placed.Earlier {
		name += ", in an earlier version of the game"
	}
	return OneLine("Table: " + name + ".")
}

// address says where the entry is to be seen.
func (a attempt) address() string {
	if a.hasButton {
		return ""
	}
	return fmt.Sprintf("\n%s/scores/%d", a.Server, a.placed.ID)
}

func sentence(text string) string { return strings.TrimSuffix(text, ".") + "." }

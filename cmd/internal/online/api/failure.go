package api

import (
	"slices"
	"strings"
)

// A Failure is the body of every reply with a status of 400 or more.
type Failure struct {
	Error   string  `json:"error"`
	Verdict Verdict `json:"verdict,omitempty"` // the first release sends none
}

// A Verdict says whether a refused score is worth sending again.
type Verdict string

// The verdicts.
const (
	Final   Verdict = "final"   // no later send of this name and record will be taken
	Pending Verdict = "pending" // a later one may be
	Closed  Verdict = "closed"  // one will be if the game's tables are opened again
)

// IsFinal reports whether a reply to a [Submission] is the server's own last word on it, so
// that the score need not be kept. What a proxy says in its place never is.
func (f Failure) IsFinal(status int) bool {
	if f.Verdict != "" {
		return f.Verdict == Final
	}
	const badRequest, tooLarge, unprocessable = 400, 413, 422
	switch status {
	case badRequest:
		return strings.HasPrefix(f.Error, "the name ")
	case tooLarge:
		return strings.HasPrefix(f.Error, "the record is larger")
	case unprocessable:
		return f.Error != "" && !slices.ContainsFunc(passingCauses, func(cause string) bool { return strings.Contains(f.Error, cause) })
	}
	return false
}

// passingCauses are the first release's words for what another games folder, an update or time may mend.
var passingCauses = []string{"unknown game", "changed script", "is of revision", "newer version", "has not begun", "longer to replay"}

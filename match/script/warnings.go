package script

import (
	"slices"
	"sync"

	"github.com/puzzles/puzzles/match"
)

// warnings are those of one script. Hooks add to them, from any goroutine.
type warnings struct {
	mu   sync.Mutex
	list []*match.SourceError
	said map[warningKey]bool
}

type warningKey struct {
	line    int
	message string
}

// add keeps a warning, unless it has been given already.
func (w *warnings) add(e *match.SourceError) { w.addAs(warningKey{e.Line, e.Message}, e) }

func (w *warnings) addAs(key warningKey, e *match.SourceError) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.said == nil {
		w.said = map[warningKey]bool{}
	}
	if !w.said[key] {
		w.said[key], w.list = true, append(w.list, e)
	}
}

// addOnce is add for a fault that spreads, so that only the first line to show it is named.
func (w *warnings) addOnce(e *match.SourceError) { w.addAs(warningKey{message: e.Message}, e) }

// Warnings returns what is allowed, but is probably not what the author meant, in the
// order of the lines. Some are found only as the game is played.
func (r *Rules) Warnings() []*match.SourceError {
	r.warnings.mu.Lock()
	defer r.warnings.mu.Unlock()
	return slices.SortedStableFunc(slices.Values(r.warnings.list), func(a, b *match.SourceError) int { return a.Line - b.Line })
}

// Package check finds the faults of a game by playing it at random.
package check

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/matchtest"
	"github.com/puzzles/puzzles/match/script"
)

// A Plan says how much to play.
type Plan struct {
	Games, MaxMoves int    // for each level, and each game
	Seed            uint64 // of the first game
	AllLevels       bool

	// Stop, unless it is nil, ends the check when it is closed, even in the middle of a move.
	Stop <-chan struct{}
	// Progress, unless it is nil, is told how many moves are behind, and the most that there can be.
	Progress func(done, total int)
}

// Run writes a summary of each level to out, and warnings and faults to problems.
// It returns an error if there was a fault, and otherwise [ErrUnfinished] if it was stopped.
func Run(game *match.Game, plan Plan, out, problems io.Writer) error {
	c := checker{
		plan: plan, out: out, problems: problems, reported: map[string]bool{}, seen: map[match.Tile]bool{},
		warned: map[*match.SourceError]bool{}, glyphWarnings: map[string]bool{},
	}
	c.warn(game)
	first, last := game.Level(), game.Level()
	if plan.AllLevels {
		last = game.Info().Levels
	}
	c.totalMoves = (last - first + 1) * plan.Games * plan.MaxMoves
	c.checkText(game.Info())
	c.checkStory(game.Info())
	var before *match.Game
	var ends []match.State // of the level before
	for level := first; level <= last && !c.stopped; level++ {
		atLevel, err := game.AtLevel(level)
		if err != nil {
			return err
		}
		before, ends = atLevel, c.playLevel(beginnings(atLevel, before, worthCarrying(ends)))
		c.warn(game)
	}
	switch n := len(c.reported); n {
	case 0:
		if c.timedOut {
			return fmt.Errorf("the check %w before it could tell whether the game is sound; try again", match.ErrTimeout)
		}
		if c.unfinished {
			return ErrUnfinished
		}
		_, err := fmt.Fprintf(out, "%s: ok\n", game.Info().Name)
		return err
	case 1:
		return errors.New("found 1 fault")
	default:
		return fmt.Errorf("found %d faults", n)
	}
}

type checker struct {
	plan          Plan
	out, problems io.Writer
	reported      map[string]bool // the places of faults
	seen          map[match.Tile]bool
	warned        map[*match.SourceError]bool
	glyphWarnings map[string]bool
	stopped       bool
	timedOut      bool

	unfinished            bool // whether the plan's Stop has cut a game short
	doneMoves, totalMoves int
}

// warn writes the script's warnings that are new. Some are found only in play. A game
// plays on without an image or a sound, but is not fit to hand out, so here that is a fault.
func (c *checker) warn(game *match.Game) {
	rules, ok := game.Rules().(*script.Rules)
	if !ok {
		return
	}
	warnings, fileFaults := rules.Warnings(), rules.FileFaults()
	for _, w := range warnings {
		if c.warned[w] {
			continue
		}
		c.warned[w] = true
		if slices.Contains(fileFaults, w) {
			c.reported[w.Error()] = true
			fmt.Fprintf(c.problems, "%s: %s\n%s", w.Place(), w.Message, details(w))
		} else {
			fmt.Fprintf(c.problems, "%s: warning: %s\n%s", w.Place(), w.Message, details(w))
		}
	}
}

// playLevel takes the ways to begin a level in turn. In a game that carries values over, it returns the ends.
func (c *checker) playLevel(beginnings []*match.Game) (ends []match.State) {
	game := beginnings[0]
	var games, moves, won, lost, overAtStart int
	var stalled []uint64 // the seeds of those games
	for ; games < c.plan.Games && !c.stopped; games++ {
		game = beginnings[games%len(beginnings)]
		end, err := c.play(game, c.plan.Seed+uint64(games))
		if fault, ok := errors.AsType[*matchtest.Fault](err); ok {
			c.report(game, fault)
		} else if len(game.Info().Keep) > 0 {
			ends = append(ends, end)
		}
		switch moves += end.Moves; {
		case end.Won:
			won++
		case end.Over:
			lost++
		}
		if err == nil && !c.stopped && isStalled(game, end) {
			stalled = append(stalled, c.plan.Seed+uint64(games))
		}
		if end.Over && !end.Begun() {
			overAtStart++
		}
	}
	name := "random play"
	if game.Level() > 0 {
		name = fmt.Sprintf("level %d", game.Level())
	}
	if overAtStart > 0 {
		fmt.Fprintf(c.problems, "warning: %s: %d of %d games were over before the first move\n", name, overAtStart, games)
	}
	if len(stalled) > 0 {
		fmt.Fprintf(c.problems, "warning: %s: %d of %d games stand still for ever, with g.tick = 0 and no legal move\n"+
			"    Leave the player a move that sets g.tick again, or call g.win or g.lose.\n    seed %d is the first\n", name, len(stalled), games, stalled[0])
	}
	c.checkGuess(game, name)
	fmt.Fprintf(c.out, "%s: %d games, %d moves, %d won, %d lost\n", name, games, moves, won, lost)
	return ends
}

// isStalled reports whether a real-time game is not over, though neither a tick nor a move can come.
func isStalled(game *match.Game, s match.State) bool {
	if game.Info().Tick == 0 || s.Over || game.TickInterval(s) != 0 {
		return false
	}
	legal, err := game.Legal(s)
	return err == nil && len(legal) == 0
}

// report writes a fault, unless there has been one at its place.
func (c *checker) report(game *match.Game, fault *matchtest.Fault) {
	place, text := fault.Err.Error(), fmt.Sprintf("%s: %v\n", game.Info().Name, fault.Err)
	if e, ok := errors.AsType[*match.SourceError](fault); ok {
		place, text = e.Place(), fmt.Sprintf("%s: %s\n%s", e.Place(), e.Message, details(e))
	}
	// Every further game might take as long to fail.
	c.stopped = errors.Is(fault, match.ErrBudget)
	switch {
	case errors.Is(fault, match.ErrTimeout): // which is shown, but proves nothing
		c.timedOut = true
	case c.reported[place]:
		return
	default:
		c.reported[place] = true
	}
	level := ""
	if game.Level() > 0 {
		level = fmt.Sprintf("level %d, %s", game.Level(), describeCarried(game))
	}
	fmt.Fprintf(c.problems, "%s    %s%s\n", text, level, fault.Route())
}

func details(e *match.SourceError) string {
	var b strings.Builder
	if e.Source != "" {
		fmt.Fprintf(&b, "    | %s\n", e.Source)
	}
	if e.Hint != "" {
		fmt.Fprintf(&b, "    %s\n", e.Hint)
	}
	return b.String()
}

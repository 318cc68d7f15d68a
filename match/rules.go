// Package match is the engine of a grid puzzle: tiles, moves, rules and the
// events that a move gives.
//
// A rule set implements [Rules] and says only what a move does, by calling the
// methods of a [Turn]. A [Game] is a rule set with its options chosen; it turns a
// [State] and a [Move] into a new State and a list of [Event]s, and works out
// which moves are legal. A [Session] is one game being played.
package match

import (
	"errors"
	"iter"

	"github.com/puzzles/puzzles/grid"
)

// ErrIllegal is how [Rules.Play] rejects a move.
var ErrIllegal = errors.New("illegal move")

// ErrBudget is matched by the error of rules that were stopped for running too
// long, too deep or too large.
var ErrBudget = errors.New("over budget")

// ErrTimeout is matched, besides [ErrBudget], by the error of rules that were stopped by
// a measure of the machine, such as its clock, and not by a counted budget. It is no
// verdict on a move or a record: the same call may succeed when it is tried again.
var ErrTimeout = errors.New("timed out")

// Rules are a game's own part. They keep no state: all that changes lives in the
// [Turn], so that undo, replay and search work, also from several goroutines.
//
// A rule set can say more by implementing [Lister], [Linker], [Rescuer],
// [Validator], [Evaluator], [Reporter], [Stylist], [Adviser] or [Guesser]. None of these
// interfaces ever gains a method: what a later release can ask of rules is another optional one.
type Rules interface {
	// Info describes the game.
	Info() Info
	// Setup turns an empty board into the opening position.
	Setup(t *Turn) error
	// Play makes a move, or returns [ErrIllegal] or a [*Refusal]. It sees only moves
	// of the game's gestures that lie on the board. After any error, all that it did
	// is thrown away.
	Play(t *Turn, m Move) error
}

// A Lister finds its legal moves faster than the engine can by trying each one.
type Lister interface {
	// Legal yields exactly the moves that Play accepts. It changes nothing, and is not
	// called while a question waits.
	Legal(t *Turn) iter.Seq[Move]
}

// A Linker says which cells a [Path] may pass through. Without one, it may go
// to any neighbour.
type Linker interface {
	// CanLink reports whether path may go on to p, a neighbour of its last cell.
	// It changes nothing.
	CanLink(t *Turn, path []grid.Point, p grid.Point) (bool, error)
}

// An Evaluator tells bots how good a position is. Without one, they go by the score.
type Evaluator interface {
	// Evaluate returns a position's worth; more is better. It changes nothing.
	Evaluate(t *Turn) (float64, error)
}

// A Reporter shows more than the score beside the board.
type Reporter interface {
	// Report returns what to show. It changes nothing.
	Report(t *Turn) []Stat
}

// A Rescuer can keep a game going that has no move left.
type Rescuer interface {
	// Rescue changes the position. If it changes nothing, the game is over.
	Rescue(t *Turn) error
}

// A Validator refuses set positions that its rules cannot play.
type Validator interface {
	// Validate says what is wrong with a board, if anything.
	Validate(b Board) error
}

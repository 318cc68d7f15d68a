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
	"time"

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
// [Validator], [Evaluator], [Reporter] or [Stylist]. None of these interfaces ever
// gains a method: what a later release can ask of rules is another optional one.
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

// Info describes a rule set.
type Info struct {
	Name    string // what the player types, such as "jewels"
	Title   string
	Summary string // one line, for lists
	Help    string // how to play, in a few sentences
	Author  string
	// Revision names this version of the rules. Change it whenever the same seed and
	// moves would give another game, so that saves and records can tell.
	Revision string
	// Script is the source of rules that are a script. Records carry it with them.
	Script string
	// Size is the board's size, unless the game has a [SizeOption].
	Size     grid.Size
	Levels   int      // how many, or 0; see [Turn.Level]
	Keep     []string // the variables that carry over to the next level; see [Session.NextLevel]
	Gestures []Gesture
	Buttons  []string // the names of the [Button] gesture, at most nine
	Options  []Option
	Field    Field
	Style    Style
	Wall     Look   // how walls are drawn, unless it is zero
	Ground   []Look // how empty cells are drawn: one look, or two that alternate
	// Layers is for a game with more than a floor and tiles. It names up to eight from the bottom
	// up, with [TileLayer] among them; see [Turn.SetLayer].
	Layers []string
	// Inert are the kinds of tile that make no line in [Turn.Matches], such as rocks among gems.
	Inert []string
	// Sounds are what [Turn.Sound] plays, by name. Those named move, merge, clear, blast,
	// refuse, undo, win and lose also take the place of the engine's own.
	Sounds map[string]Sound
	// Music repeats for as long as the game is on screen.
	Music Sound
	// Unscored is set for a game that gives no points. It shows its moves instead.
	Unscored bool
	// ScoreDigits pads the score with zeros to this width.
	ScoreDigits int
	// Intro is the text of a title screen, and Outro that of an ending after the last
	// level. In all story text, a blank line parts paragraphs.
	Intro, Outro string
	LevelInfo    []LevelInfo // from the first level on; it may be shorter than Levels
	NoHints      bool        // takes away hints and autoplay
	NoUndo       bool        // takes away undo and redo
	// Players names the two sides of a game in which they take turns; see [Turn.Player].
	// An [Evaluator] then speaks for the first.
	Players []string
	// Secret names the variables that the player cannot see. Unless Guesses is set too, by
	// rules that are a [Guesser], bots can only play at random.
	Secret  []string
	Guesses bool
	// Tick, unless it is 0, makes a real-time game: the rules are given the move [Tick] this often.
	// It is from 10 ms to an hour. Such a game is never stuck. Most want NoUndo too.
	Tick time.Duration
	// ButtonKeys is empty, or has a key for each of Buttons, no two the same: a character in lower case,
	// or space, enter, tab, backspace, left, right, up or down. No button can have "q" or "?".
	ButtonKeys []string
	// Mark, such as "Flag", gives the game the gesture [Mark], and names it for the player. Beside other gestures,
	// marks are notes: they keep no game from being stuck, and bots make one only if it gains something.
	Mark string
	// Alphabet gives the game the gesture [Type], and has the characters that can be typed:
	// up to 48 letters, digits and signs, none of them the key of a button.
	Alphabet string
	// Boxes, unless it is zero, is the size of the groups of cells between which heavier lines are drawn.
	Boxes grid.Size
	// Advises is set if the rules are an [Adviser].
	Advises bool
	// Hand gives the game the gesture [Place], and is how many pieces stand beside the board, up to nine.
	Hand int
	// Carry, such as "Move", gives the game the gesture [Carry], and names it for the player.
	Carry string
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

// A Stat is a labelled value beside the board.
type Stat struct {
	Label string
	Value string
	Tiles []Tile // shown in place of Value, if there are any
	Bar   *Bar   // shown with Value, unless it is nil
	// Pieces are drawn beside the board in place of Value, if there are any.
	Pieces []Piece
	// Goals are shown in place of the whole stat, each on its own, if there are any.
	Goals []Goal
}

// A Goal is a tile, and how many more of it the player has to collect.
type Goal struct {
	Tile Tile
	Left int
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

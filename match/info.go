package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match/internal/limit"
)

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
	// Unwinnable is set for a game that is played only for points, and never calls [Turn.Win].
	Unwinnable bool
	// PlaytestMoves is after how many moves a bot's playtest stops a game, or 0 for 1,000.
	PlaytestMoves int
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
	// Relocate, such as "Move", gives the game the gesture [Relocate], and names it for the player.
	Relocate string
}

// addImplied adds the gestures that fields such as Tick and Hand stand for, and a name for marks that have none.
func (info *Info) addImplied() {
	if slices.Contains(info.Gestures, Mark) {
		info.Mark = cmp.Or(info.Mark, "Mark")
	}
	add := func(g Gesture, implied bool) {
		if implied && !slices.Contains(info.Gestures, g) {
			info.Gestures = append(slices.Clip(info.Gestures), g)
		}
	}
	// Seeded bots pick among moves in the order of their gestures, so this order stays.
	add(Tick, info.Tick != 0)
	add(Mark, info.Mark != "")
	add(Type, info.Alphabet != "")
	add(Place, info.Hand != 0)
	add(Relocate, info.Relocate != "")
}

// check says what is wrong with an Info that has its implied gestures, if anything.
func (info *Info) check() error {
	switch players := len(info.Players); {
	case len(info.Gestures) == 0:
		return errors.New("the rules name no gesture to play with")
	case slices.Contains(info.Gestures, Tick) && (info.Tick < limit.MinTick || info.Tick > limit.MaxTick):
		return fmt.Errorf("the time between ticks is from %v to %v, not %v", limit.MinTick, limit.MaxTick, info.Tick)
	case slices.Contains(info.Gestures, Place) && (info.Hand < 1 || info.Hand > limit.Hand):
		return fmt.Errorf("a hand has 1 to %d pieces, not %d", limit.Hand, info.Hand)
	case players != 0 && players != 2:
		return fmt.Errorf("a game has two players or names none, not %d", players)
	case players != 0 && info.Tick != 0:
		return errors.New("players take turns, so their game cannot be in real time")
	}
	return cmp.Or(checkAlphabet(info.Alphabet, info.ButtonKeys), checkButtonKeys(info.Buttons, info.ButtonKeys), checkLayers(info.Layers))
}

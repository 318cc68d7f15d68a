package service

import (
	"context"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/scene"
)

// A Draft is a game's levels while they are edited. Levels are counted from 0, and there is always one.
// Only the functions that it returns may be called off the renderer's goroutine.
type Draft interface {
	// State returns the draft as it is now. Nothing in it ever changes.
	State() DraftState
	// Paint gives a level other rows. With more, one undo takes back both this and the change before.
	Paint(level int, rows []string, more bool)
	// Arrange makes the levels those at some indexes. One that comes again is a copy, and -1 is an empty level.
	// It returns a warning for the author, or "".
	Arrange(order []int) (warning string)
	// Undo and Redo return the first level that they changed.
	Undo() (level int)
	Redo() (level int)
	// Refresh takes in what has been changed in the file, and returns news of that for the author, or "".
	// It also returns the index that the level at from has afterwards.
	Refresh(from int) (level int, news string, err error)
	// Save writes the file, unless that has changed since the last Refresh.
	Save() error
	// Discard forgets the work that is not saved.
	Discard()
	// Watch calls changed, on any goroutine, whenever the file may have changed, until ctx ends.
	Watch(ctx context.Context, changed func()) error
	// Game returns the game of a level as it is now.
	Game(level int) (*match.Game, error)
	// Judge returns a function that finds out how hard a level now is, and gives better verdicts as it goes on.
	Judge(level int) func(ctx context.Context, give func(Verdict))
}

// A DraftState is what an editor shows of a [Draft].
type DraftState struct {
	File    string // without its folder
	Levels  []DraftLevel
	Brushes []Brush // the first one erases

	Unsaved, CanUndo, CanRedo bool
}

// A DraftLevel is one level of a [Draft].
type DraftLevel struct {
	Name  string
	Rows  []string    // all of one length, with a character for each cell; nil if the script computes them
	Looks *match.Game // draws the level's tiles; its own map may be out of date
}

// A Brush is a character of a map, and the tile that it lays on each layer.
type Brush struct {
	Char  rune
	Tiles map[string]match.Tile
}

// A Verdict says how hard a level is, or what is wrong with it.
type Verdict struct {
	Title, Detail string
	// Mood is [scene.Triumph] if the level is known to be winnable, and [scene.Defeat] if it is known to be unfit.
	Mood scene.Mood
}

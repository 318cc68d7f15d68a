package render

import (
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/scene"
	"github.com/puzzles/puzzles/render/service"
)

// The first release had these names here, so they stay. A new name goes only into its own package.

// What a renderer draws. Package [scene] explains each.
//
//nolint:revive // an alias has the comment of what it names
type (
	Scene     = scene.Scene
	Board     = scene.Board
	Stat      = scene.Stat
	Sprite    = scene.Sprite
	Mark      = scene.Mark
	MarkKind  = scene.MarkKind
	Arrow     = scene.Arrow
	Beam      = scene.Beam
	Spark     = scene.Spark
	Float     = scene.Float
	Button    = scene.Button
	KeyHelp   = scene.KeyHelp
	Dialog    = scene.Dialog
	Mood      = scene.Mood
	TextField = scene.TextField
	Panel     = scene.Panel
	Menu      = scene.Menu
	MenuItem  = scene.MenuItem
	Theme     = scene.Theme
)

// The kinds of mark, and the moods.
const (
	Cursor   = scene.Cursor
	Selected = scene.Selected
	Hinted   = scene.Hinted
	Plain    = scene.Plain
	Triumph  = scene.Triumph
	Defeat   = scene.Defeat
)

// What a renderer sends. Package [input] explains each.
//
//nolint:revive // an alias has the comment of what it names
type (
	Input        = input.Input
	Key          = input.Key
	Keys         = input.Keys
	Action       = input.Action
	Pointer      = input.Pointer
	PointerPhase = input.PointerPhase
	Typed        = input.Typed
)

// The named keys, the actions, and the stages of a touch.
const (
	KeyLeft      = input.KeyLeft
	KeyRight     = input.KeyRight
	KeyUp        = input.KeyUp
	KeyDown      = input.KeyDown
	KeySpace     = input.KeySpace
	KeyEnter     = input.KeyEnter
	KeyEscape    = input.KeyEscape
	KeyTab       = input.KeyTab
	KeyBackspace = input.KeyBackspace
	Left         = input.Left
	Right        = input.Right
	Up           = input.Up
	Down         = input.Down
	Pick         = input.Pick
	Pause        = input.Pause
	Switch       = input.Switch
	Undo         = input.Undo
	Redo         = input.Redo
	Hint         = input.Hint
	Autoplay     = input.Autoplay
	Faster       = input.Faster
	Slower       = input.Slower
	Games        = input.Games
	Help         = input.Help
	NewGame      = input.NewGame
	Mute         = input.Mute
	Quit         = input.Quit
	Away         = input.Away
	More         = input.More
	Press        = input.Press
	Drag         = input.Drag
	Release      = input.Release
)

// What a [Config] holds. Package [service] explains each.
//
//nolint:revive // an alias has the comment of what it names
type (
	Recording = service.Recording
	Rival     = service.Rival
	Opponent  = service.Opponent
	Offer     = service.Offer
	Keeper    = service.Keeper
	Mover     = service.Mover
	Coach     = service.Coach
	Advice    = service.Advice
	Sender    = service.Sender
	Receipt   = service.Receipt
	Speaker   = service.Speaker
	Tone      = service.Tone
	Voice     = service.Voice
	Settings  = service.Settings
)

// The voices.
const (
	Beep   = service.Beep
	Pluck  = service.Pluck
	Thud   = service.Thud
	Sweep  = service.Sweep
	Rumble = service.Rumble
)

// A Vec is a place or an offset on a board that need not be whole.
type Vec = grid.Vec

// Center is [grid.Center].
func Center(p grid.Point) Vec { return grid.Center(p) }

// Fewer is [scene.Fewer].
func Fewer(buttons []Button, most int) []Button { return scene.Fewer(buttons, most) }

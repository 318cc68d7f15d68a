package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/anim"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
)

// pictures has a view for each game whose looks have been needed.
type pictures map[*match.Game]*anim.View

// positionOf returns the position that a map stands for, before the script's setup.
func (e *Editor) positionOf(cells grid.Grid[rune]) match.State {
	layers := map[string]match.Board{match.TileLayer: grid.New[match.Tile](cells.Size())}
	for p, char := range cells.All() {
		for name, tile := range e.state.Brushes[e.brushOf(char)].Tiles {
			if _, ok := layers[name]; !ok {
				layers[name] = grid.New[match.Tile](cells.Size())
			}
			layers[name].Set(p, tile)
		}
	}
	s := match.State{Board: layers[match.TileLayer], Floor: layers[match.FloorLayer], Layers: layers}
	delete(layers, match.TileLayer)
	delete(layers, match.FloorLayer)
	return s
}

// allBrushes returns a map with each brush in it once.
func (e *Editor) allBrushes() grid.Grid[rune] {
	cells := grid.New[rune](grid.Size{W: len(e.state.Brushes), H: 1})
	for i, b := range e.state.Brushes {
		cells.Set(grid.Pt(i, 0), b.Char)
	}
	return cells
}

func (e *Editor) view(game *match.Game) *anim.View {
	const mostKept = 4 * picturesNear // each save brings new games
	if e.pictures[game] == nil {
		if len(e.pictures) > mostKept {
			clear(e.pictures)
		}
		e.pictures[game] = anim.NewView(game, e.positionOf(e.allBrushes()), noOutput{}, 0)
	}
	return e.pictures[game]
}

// picture draws a map in a game's looks.
func (e *Editor) picture(game *match.Game, cells grid.Grid[rune]) scene.Board {
	if cells.Size().Area() == 0 {
		return blankBoard
	}
	view := e.view(game)
	view.Show(e.positionOf(cells))
	b := view.Board(e.host.Now())
	b.Stats, b.Regions, b.Outside, b.Boxes = nil, nil, nil, grid.Size{}
	return b
}

// baseScene returns a scene with the theme and the title that the editor's screens share.
func (e *Editor) baseScene() scene.Scene {
	title := e.state.File
	if e.state.Unsaved {
		title += "*"
	}
	return scene.Scene{Theme: e.view(e.state.Levels[e.level].Looks).Theme(e.host.Settings().Theme), Title: words.Printable(title)}
}

// Scene implements [ui.Screen].
func (e *Editor) Scene() scene.Scene {
	level, cells, keys := e.state.Levels[e.level], e.cells(), ui.Keys(e.host)
	shown, b, size := e.baseScene(), e.picture(level.Looks, cells), cells.Size()
	b.Stats = []scene.Stat{
		{Label: "Level", Value: fmt.Sprintf("%d/%d", e.level+1, len(e.state.Levels))},
		{Label: "Size", Value: fmt.Sprintf("%dx%d", size.W, size.H)},
	}
	b.Marks, b.Placing.WantsHover = []scene.Mark{{Kind: scene.Cursor, At: e.cursor}}, true
	arrows := keys.Name(keyboard.Compass...)
	switch {
	case level.Rows == nil:
		b.Marks, shown.Remark = nil, computedMap
	case e.sizing:
		b.Marks[0] = scene.Mark{Kind: scene.Selected, At: grid.Pt(corners[e.corner].X*(size.W-1), corners[e.corner].Y*(size.H-1))}
		shown.Legend = []scene.KeyHelp{{Keys: arrows, Does: "move the marked corner"}}
	case e.stroke.pen:
		b.Marks[0].Kind = scene.Selected
		shown.Legend = []scene.KeyHelp{{Keys: arrows, Does: "draw"}, {Keys: "p", Does: "lift the pen"}}
	default:
		shown.Legend = []scene.KeyHelp{
			keys.Help("paint", input.Pick), keys.Help("brush", input.Switch),
			{Keys: "e", Does: "erase"}, {Keys: "f", Does: "fill"}, {Keys: "p", Does: "pen"},
		}
	}
	shown.Subtitle, shown.Boards, shown.Sidebar = words.Printable(level.Name), []scene.Board{b}, e.sidebar(level.Looks)
	return shown
}

func (e *Editor) sidebar(game *match.Game) *scene.Sidebar {
	s := &scene.Sidebar{
		Mood: e.verdict.Mood, Title: words.Printable(e.verdict.Title), Detail: words.Printable(e.verdict.Detail),
		Chosen: e.brush, Caption: words.Printable(e.brushName()),
	}
	for i, action := range e.brushActions() {
		char := string(e.state.Brushes[i].Char)
		picture := e.picture(game, cellsOf([]string{char}))
		picture.Framed = false
		s.Palette = append(s.Palette, scene.Swatch{Picture: picture, Label: words.Printable(char), Action: action})
	}
	return s
}

func (e *Editor) brushActions() []input.Action {
	actions := make([]input.Action, len(e.state.Brushes))
	for i := range actions {
		actions[i] = ui.ActionOf(chooseBrush(i))
	}
	return actions
}

// button returns a button with the key that gives its command.
func (e *Editor) button(label string, cmd ui.Command, enabled bool) ui.Button {
	b := ui.Button{Label: label, Command: cmd, Disabled: !enabled}
	if action, ok := cmd.(input.Action); ok {
		b.Key = ui.Keys(e.host).Name(action)
		return b
	}
	for key, bound := range editKeys {
		if bound == cmd {
			b.Key = string(key)
		}
	}
	return b
}

// draftButtons are those that come first on each of the editor's screens.
func (e *Editor) draftButtons() []ui.Button {
	undo, redo := e.button("Undo", input.Undo, e.state.CanUndo), e.button("Redo", input.Redo, e.state.CanRedo)
	undo.Repeats, redo.Repeats = true, true
	return []ui.Button{e.button("Save", saveDraft, e.state.Unsaved), undo, redo}
}

// Buttons implements [ui.Screen]. There are as many while sizing, so that the map stays in place.
func (e *Editor) Buttons() []ui.Button {
	first, own := e.button("Try", tryLevel, true), []ui.Button{
		e.button("Resize", resizeMap, e.rows() != nil), e.button("Prev", previousLevel, e.level > 0),
		e.button("Next", nextLevel, e.level+1 < len(e.state.Levels)), e.button("Levels", input.Levels, true), e.button("Help", input.Help, true),
	}
	if e.sizing {
		first, own = e.button("Done", resizeMap, true), []ui.Button{e.button("Corner", input.Switch, true)}
		for _, action := range keyboard.Compass {
			own = append(own, e.button(strings.ToUpper(string(action[:1]))+string(action[1:]), action, true))
		}
	}
	return slices.Concat([]ui.Button{first}, e.draftButtons(), own, []ui.Button{e.button("Quit", input.Quit, true)})
}

// Help implements [ui.Screen].
func (e *Editor) Help() *ui.Dialog {
	keys := ui.Keys(e.host)
	return &ui.Dialog{
		Title: "Level editor",
		Text:  []string{"Click or drag to paint. A right click picks what is there, and a second one erases it."},
		Keys: []scene.KeyHelp{
			{Keys: keys.Name(keyboard.Compass...) + " " + keys.Name(input.Pick), Does: "Move, paint"},
			{Keys: cmp.Or(keys.Name(input.Switch), ".") + " , 0-9", Does: "Choose a brush"},
			{Keys: "e i f p", Does: "Erase, pick, fill, pen"},
			{Keys: "r", Does: "Resize"},
			{Keys: "[ ] " + keys.Name(input.Levels), Does: "Previous, next, all levels"},
			{Keys: "n c x", Does: "New, copy, delete level"},
			{Keys: "< >", Does: "Move the level"},
			{Keys: "t s", Does: "Try, save"},
			keys.Help("Undo, redo", input.Undo, input.Redo),
		},
	}
}

// brushName says what the brush paints, from the top layer down.
func (e *Editor) brushName() string {
	var names []string
	for _, layer := range slices.Backward(e.state.Levels[e.level].Looks.Info().LayerOrder()) {
		if tile, ok := e.state.Brushes[e.brush].Tiles[layer]; tile == match.Wall {
			names = append(names, "wall")
		} else if ok {
			names = append(names, tile.String())
		}
	}
	if names == nil {
		return "empty"
	}
	return strings.Join(names, " on ")
}

package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/sfx"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
)

// arrange adds, copies, deletes or moves a level.
func (e *Editor) arrange(cmd ui.Command) {
	order, at := make([]int, len(e.state.Levels)), e.level
	for i := range order {
		order[i] = i
	}
	var done string
	switch {
	case cmd == addLevel:
		order, at, done = slices.Insert(order, at+1, -1), at+1, fmt.Sprintf("Added level %d.", at+2)
	case cmd == copyLevel:
		order, at, done = slices.Insert(order, at+1, at), at+1, fmt.Sprintf("Copied to level %d.", at+2)
	case cmd == deleteLevel && len(order) == 1:
		e.refuse("A game needs a level, so the last one stays.")
		return
	case cmd == deleteLevel:
		order, done = slices.Delete(order, at, at+1), fmt.Sprintf("Deleted level %d. Undo brings it back.", at+1)
	case cmd == moveEarlier && at > 0:
		order[at-1], order[at], at = at, at-1, at-1
	case cmd == moveLater && at+1 < len(order):
		order[at+1], order[at], at = at, at+1, at+1
	default:
		return
	}
	warning := e.draft.Arrange(order)
	e.host.Sound(sfx.Step())
	e.host.Notify(ui.Feedback, strings.TrimSpace(done+" "+warning))
	e.goTo(at)
}

// editorLevels is the screen that shows all of an editor's levels.
type editorLevels struct {
	editor  *Editor
	columns int
}

func (*editorLevels) Tick()                         {}
func (*editorLevels) Close()                        {}
func (l *editorLevels) Help() *ui.Dialog            { return l.editor.Help() }
func (*editorLevels) MapKey(k input.Key) ui.Command { return editKeys[k] }

func (l *editorLevels) Handle(cmd ui.Command) {
	if columns, ok := cmd.(input.MenuColumns); ok {
		l.columns = max(int(columns), 1)
	} else if action, ok := cmd.(input.Action); !l.editor.handleDraft(cmd) && ok {
		l.act(action)
	}
}

func (l *editorLevels) act(action input.Action) {
	e := l.editor
	switch d, steers := keyboard.Directions[action]; {
	case steers:
		if to, last := e.level+d.Delta().X+d.Delta().Y*l.columns, len(e.state.Levels)-1; to/l.columns <= last/l.columns {
			e.turnTo(min(to, last))
		}
	case action == input.Pick, action == input.Pause, action == input.Levels, action == ui.ActionOf(chooseLevel(e.level+1)):
		e.host.Pop(ui.Back{})
	default: // the first click only chooses, so that the buttons can act on any level
		for i := range e.state.Levels {
			if action == ui.ActionOf(chooseLevel(i+1)) {
				e.turnTo(i)
			}
		}
	}
}

func (l *editorLevels) Scene() scene.Scene {
	e := l.editor
	menu := &scene.Menu{Grid: true, Focus: e.level}
	for i, level := range e.state.Levels {
		item := scene.MenuItem{Title: cmp.Or(words.Printable(level.Name), fmt.Sprintf("Level %d", i+1)), Action: ui.ActionOf(chooseLevel(i + 1))}
		if max(i-e.level, e.level-i) <= picturesNear {
			item.Picture = new(e.picture(level.Looks, cellsOf(level.Rows)))
		}
		menu.Items = append(menu.Items, item)
	}
	menu.Items[e.level].Summary = words.Printable(e.verdict.Title)
	shown := e.baseScene()
	shown.Subtitle, shown.Menu, shown.Boards = words.Count(len(menu.Items), "level"), menu, []scene.Board{*menu.Items[e.level].Picture}
	return shown
}

func (l *editorLevels) Buttons() []ui.Button {
	e := l.editor
	return slices.Concat([]ui.Button{
		{Label: "Edit", Key: "Enter", Command: input.Pick},
		e.button("New", addLevel, true), e.button("Copy", copyLevel, true), e.button("Delete", deleteLevel, len(e.state.Levels) > 1),
		e.button("Earlier", moveEarlier, e.level > 0), e.button("Later", moveLater, e.level+1 < len(e.state.Levels)),
	}, e.draftButtons(), []ui.Button{e.button("Quit", input.Quit, true)})
}

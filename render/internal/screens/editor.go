package screens

import (
	"context"
	"slices"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/play"
	"github.com/puzzles/puzzles/render/internal/sfx"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/service"
)

// An Editor is the screen on which a level's map is painted.
type Editor struct {
	host  ui.Host
	draft service.Draft
	coach service.Coach // for a trial; may be nil
	quit  func()

	state  service.DraftState
	level  int
	brush  int
	cursor grid.Point
	stroke stroke
	sizing bool // whether the arrows move the map's edges
	corner int  // whose edges those are; an index into corners

	verdict        service.Verdict
	judging, watch ui.Task
	pictures       pictures
}

// An editCommand is something that only the editor does.
type editCommand string

const (
	tryLevel      editCommand = "try"
	saveDraft     editCommand = "save"
	saveAndQuit   editCommand = "save and quit"
	discardDraft  editCommand = "discard"
	previousLevel editCommand = "previous level"
	nextLevel     editCommand = "next level"
	addLevel      editCommand = "add"
	copyLevel     editCommand = "copy"
	deleteLevel   editCommand = "delete"
	moveEarlier   editCommand = "earlier"
	moveLater     editCommand = "later"
	resizeMap     editCommand = "resize"
	previousBrush editCommand = "previous brush"
	pickBrush     editCommand = "pick brush"
	eraseCell     editCommand = "erase"
	fillArea      editCommand = "fill"
	togglePen     editCommand = "pen"
)

// chooseBrush is the command of a cell of the palette, counted from 0.
type chooseBrush int

var editKeys = map[input.Key]ui.Command{
	"t": tryLevel, "s": saveDraft, "[": previousLevel, "]": nextLevel,
	"n": addLevel, "c": copyLevel, "x": deleteLevel, "<": moveEarlier, ">": moveLater, "r": resizeMap,
	",": previousBrush, ".": input.Switch, "i": pickBrush, "f": fillArea, "p": togglePen,
	"e": eraseCell, input.KeyDelete: eraseCell, input.KeyBackspace: eraseCell,
}

// NewEditor returns the editor of a draft, at its first level. Quit ends the program.
func NewEditor(host ui.Host, draft service.Draft, coach service.Coach, quit func()) *Editor {
	e := &Editor{host: host, draft: draft, coach: coach, quit: quit, brush: 1, pictures: pictures{}}
	e.update(0)
	e.cursor = grid.Pt(e.cells().Size().W/2, e.cells().Size().H/2)
	e.watch = host.Start(func(ctx context.Context, deliver func(func())) {
		refresh := func() { deliver(func() { _ = e.refresh() }) } // which shows its error
		if err := draft.Watch(ctx, refresh); err != nil {
			deliver(func() { host.Notify(ui.Warning, "Changes made elsewhere will show only when you save: "+err.Error()) })
		}
		refresh()
	})
	return e
}

// update follows each change to the draft, and goes to a level.
func (e *Editor) update(level int) {
	e.state = e.draft.State()
	e.level, e.brush = min(max(level, 0), len(e.state.Levels)-1), min(e.brush, len(e.state.Brushes)-1)
	e.moveCursor(e.cursor)

	e.judging.Cancel()
	e.verdict = service.Verdict{Title: "Thinking..."}
	judge := e.draft.Judge(e.level)
	e.judging = e.host.Start(func(ctx context.Context, deliver func(func())) {
		judge(ctx, func(v service.Verdict) { deliver(func() { e.verdict = v }) })
	})
}

// goTo is update for a change that ends a stroke.
func (e *Editor) goTo(level int) {
	e.stroke = stroke{}
	e.update(level)
}

// Tick implements [ui.Screen].
func (*Editor) Tick() {}

// Close implements [ui.Screen].
func (e *Editor) Close() {
	e.judging.Cancel()
	e.watch.Cancel()
}

// MapKey implements [ui.KeyMapper].
func (e *Editor) MapKey(k input.Key) ui.Command {
	if len(k) == 1 && k >= "0" && k <= "9" {
		return chooseBrush(k[0] - '0')
	}
	return editKeys[k]
}

// Handle implements [ui.Screen].
func (e *Editor) Handle(cmd ui.Command) {
	if e.handleDraft(cmd) || e.sizing && e.handleSizing(cmd) {
		return
	}
	switch cmd := cmd.(type) {
	case input.Pointer:
		e.point(cmd)
	case chooseBrush:
		e.chooseBrush(int(cmd))
	case input.Action:
		e.act(cmd)
	case editCommand:
		e.useTool(cmd)
	}
}

func (e *Editor) act(action input.Action) {
	switch d, steers := keyboard.Directions[action]; {
	case steers:
		e.steer(d)
	case action == input.Pick:
		e.paint(e.brushChar(), e.cursor)
	case action == input.Switch:
		e.chooseBrush((e.brush + 1) % len(e.state.Brushes))
	case action == input.Pause:
		e.stroke = stroke{}
	case action == input.Levels:
		e.stroke, e.sizing = stroke{}, false
		e.host.Push(&editorLevels{editor: e, columns: 1})
	default:
		e.chooseBrush(slices.Index(e.brushActions(), action))
	}
}

// handleDraft carries out a command that also works in the list of levels, and reports whether it was one.
func (e *Editor) handleDraft(cmd ui.Command) bool {
	switch cmd {
	case input.Undo:
		e.undoOrRedo(e.state.CanUndo, e.draft.Undo)
	case input.Redo:
		e.undoOrRedo(e.state.CanRedo, e.draft.Redo)
	case tryLevel:
		e.try()
	case saveDraft:
		e.save()
	case saveAndQuit:
		if e.host.Dialogs().Clear(); e.save() {
			e.quit()
		}
	case discardDraft:
		e.draft.Discard()
		e.quit()
	case previousLevel:
		e.turnTo(e.level - 1)
	case nextLevel:
		e.turnTo(e.level + 1)
	case addLevel, copyLevel, deleteLevel, moveEarlier, moveLater:
		e.arrange(cmd)
	default:
		return false
	}
	return true
}

func (e *Editor) undoOrRedo(possible bool, step func() (level int)) {
	if possible {
		e.host.Sound(sfx.Undo())
		e.goTo(step())
	}
}

func (e *Editor) turnTo(level int) {
	if level >= 0 && level < len(e.state.Levels) && level != e.level {
		e.host.Sound(sfx.Step())
		e.goTo(level)
	}
}

func (e *Editor) refuse(why string) {
	e.host.Sound(sfx.Refusal())
	e.host.Notify(ui.Feedback, why)
}

// try plays the level with no keeper, so that it leaves no save and no score.
func (e *Editor) try() {
	game, err := e.draft.Game(e.level)
	var session *match.Session
	if now := e.host.Now(); err == nil {
		session, err = match.NewSession(game, match.Terms{Seed: uint64(now.UnixNano()), Began: now})
	}
	if err != nil {
		e.refuse("It cannot be played: " + errorLines(err)[0])
		return
	}
	e.stroke, e.sizing = stroke{}, false
	e.host.Notify(ui.Feedback, "")
	e.host.Push(play.New(e.host, play.Services{Coach: e.coach}, session, play.Options{Trial: true}))
}

package screens

import (
	"strings"

	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
)

// refresh takes in a change that was made elsewhere.
func (e *Editor) refresh() error {
	level, news, err := e.draft.Refresh(e.level)
	if err != nil {
		e.host.Notify(ui.Feedback, "The file has changed, and cannot be used yet: "+errorLines(err)[0])
	} else if news != "" {
		e.host.Notify(ui.Feedback, news)
		e.goTo(level)
	}
	return err
}

// save reports whether the file now has all the work.
func (e *Editor) save() bool {
	err := e.refresh()
	if err == nil {
		err = e.draft.Save()
	}
	if err != nil {
		e.host.Notify(ui.Feedback, "")
		e.host.Dialogs().Open(&ui.Dialog{
			Title: "Not saved", Text: append(errorLines(err), "Your work is still here."),
			Buttons: []ui.Button{ui.CloseButton(e.host, "Back")},
		})
		return false
	}
	e.host.Notify(ui.Feedback, "Saved "+e.state.File)
	e.goTo(e.level)
	return true
}

// QuitDialog implements [ui.QuitAsker].
func (e *Editor) QuitDialog() *ui.Dialog {
	if !e.state.Unsaved {
		return nil
	}
	return &ui.Dialog{
		Title: "Save before you quit?", Text: []string{"Your changes are not in " + words.Printable(e.state.File) + " yet."},
		Buttons: []ui.Button{
			{Label: "Save", Key: "s", Command: saveAndQuit}, {Label: "Discard", Command: discardDraft},
			ui.CloseButton(e.host, "Keep editing"),
		},
	}
}

// errorLines returns an error's cause, and then any advice that follows it.
func errorLines(err error) []string {
	lines := strings.Split(err.Error(), "\n")
	for i, line := range lines {
		lines[i] = words.Printable(line)
	}
	return lines
}

package cli

import (
	"github.com/inconshreveable/mousetrap"
	"golang.org/x/sys/windows"
)

// messageBox returns a way to show an error after a double click, and otherwise nil.
// Such a program has no console to read: Ebiten frees it, and any other closes on exit.
func messageBox() func(message string) {
	if !mousetrap.StartedByExplorer() {
		return nil
	}
	return func(message string) {
		const style = windows.MB_OK | windows.MB_ICONERROR | windows.MB_SETFOREGROUND
		if text, err := windows.UTF16PtrFromString(message); err == nil {
			_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Puzzles"), style) // there is nowhere else to tell
		}
	}
}

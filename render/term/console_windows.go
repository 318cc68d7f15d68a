package term

import (
	"os"

	"golang.org/x/sys/windows"
)

// ensureConsole opens a console if the process has none. Ebiten frees the console
// of a program that was started by a double click, even if it opens no window.
func ensureConsole() {
	if redirected() {
		return
	}
	allocConsole := windows.NewLazySystemDLL("kernel32.dll").NewProc("AllocConsole")
	if allocated, _, _ := allocConsole.Call(); allocated == 0 {
		return // there is one already
	}
	if in, err := os.OpenFile("CONIN$", os.O_RDWR, 0); err == nil {
		os.Stdin = in
	}
	if out, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
		os.Stdout, os.Stderr = out, out
	}
}

// redirected reports whether output goes to a file or a pipe.
func redirected() bool {
	kind, _ := windows.GetFileType(windows.Handle(os.Stdout.Fd()))
	return kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE
}

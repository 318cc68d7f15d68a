//go:build unix

package term

import (
	"os"
	"runtime/debug"

	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

// hushStderr discards standard error for a while, if it goes to a terminal: the system's
// sound libraries complain there, which would scroll the board away. A crash is still reported.
func hushStderr() (restore func()) {
	restore = func() {}
	if !term.IsTerminal(unix.Stderr) {
		return restore
	}
	null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	if err != nil {
		return restore
	}
	defer null.Close()
	saved, err := unix.Dup(unix.Stderr)
	if err != nil {
		return restore
	}
	// If any of these fails, the worst is an untidy screen.
	_ = debug.SetCrashOutput(os.Stderr, debug.CrashOptions{})
	_ = unix.Dup2(int(null.Fd()), unix.Stderr)
	return func() {
		_ = unix.Dup2(saved, unix.Stderr)
		_ = unix.Close(saved)
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
	}
}

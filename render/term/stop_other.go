//go:build unix && !linux

package term

import "golang.org/x/sys/unix"

// stopSignal returns a signal that stops this job, or 0 if no shell could continue it.
// Once Go has caught SIGTSTP, that signal stops nothing.
func stopSignal() (stop unix.Signal, undo func()) {
	group, _ := unix.Getpgid(0) // neither fails for the caller's own process
	if session, _ := unix.Getsid(0); group != session {
		stop = unix.SIGSTOP
	}
	return stop, func() {}
}

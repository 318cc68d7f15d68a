package term

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// stopSignal returns a signal that stops this job, until undo is called. Once Go has
// caught SIGTSTP it never gives it back to the system, so this asks the system itself.
func stopSignal() (stop unix.Signal, undo func()) {
	type action [8]uint64 // room for a struct sigaction; all zeros is the default one
	swap := func(to, from *action) bool {
		const maskSize = 8
		_, _, errno := unix.RawSyscall6(unix.SYS_RT_SIGACTION, uintptr(unix.SIGTSTP),
			uintptr(unsafe.Pointer(to)), uintptr(unsafe.Pointer(from)), maskSize, 0, 0)
		return errno == 0
	}
	var caught action
	if !swap(new(action), &caught) {
		return 0, func() {}
	}
	return unix.SIGTSTP, func() { swap(&caught, nil) }
}

//go:build linux || darwin || freebsd

package script

import (
	"time"

	"golang.org/x/sys/unix"
)

// maxTime is the most processor time for one hook.
const maxTime = 2 * time.Second

func threadTime() time.Duration {
	var t unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &t) // it fails only for a clock that the system lacks
	return time.Duration(t.Nano())
}

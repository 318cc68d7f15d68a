//go:build !linux && !darwin && !freebsd && !windows

package script

import "time"

// maxTime is the most time for one hook. It is generous, because a browser is slow
// and has only a wall clock.
const maxTime = 6 * time.Second

var started = time.Now()

func threadTime() time.Duration { return time.Since(started) }

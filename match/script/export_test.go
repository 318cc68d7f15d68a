package script

import (
	"testing"
	"time"
)

// SetWorkClock gives the time guard another clock, for the rest of a test.
func SetWorkClock(t *testing.T, clock func() time.Duration) {
	workClock = clock
	t.Cleanup(func() { workClock = threadTime })
}

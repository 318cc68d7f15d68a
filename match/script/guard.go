package script

import (
	"fmt"
	"runtime"
	"runtime/metrics"
	"time"
)

// maxGrowth is how far the heap of the whole process may grow during one hook.
const maxGrowth = 64 << 20

const tryAgain = "That depends on the machine, so try again. If it happens every time: "

var (
	tooSlow = hinted(fmt.Sprintf("the script was stopped after working for %g seconds", maxTime.Seconds()), tryAgain+"is this an endless loop, or a list that keeps growing?")
	tooBig  = hinted("the script was stopped after taking 64 MiB of memory", tryAgain+"does a list or a string keep growing?")
)

// workClock reads how long the calling thread has worked. Tests replace it.
var workClock = threadTime

// epoch lets a guard read only the monotonic clock, at half the cost of [time.Now].
var epoch = time.Now().Add(-time.Second)

// A guard backs the counted budgets up, since one step can take any time or memory.
// It measures the machine, so it is never a verdict on a move. Its clock stands
// still while other programs or goroutines have the processor.
type guard struct {
	lastCheck time.Duration // since the epoch, or 0 before the first
	measuring bool          // whether the hook has run long enough to be measured

	lastWork, worked time.Duration
	leastHeap        int64
}

// check returns tooSlow or tooBig if the hook must stop.
func (g *guard) check() error {
	now := time.Since(epoch)
	if g.lastCheck == 0 {
		g.lastCheck = now
	}
	if now-g.lastCheck < 2*time.Millisecond { // most hooks end before anything is measured
		return nil
	}
	g.lastCheck = now
	if !g.measuring {
		runtime.LockOSThread() // so that the thread's time is this hook's alone
		g.measuring, g.lastWork, g.leastHeap = true, workClock(), heapBytes()
		return nil
	}
	// By a wall clock, one long gap may be the machine asleep, so it cannot trip the guard alone.
	work := workClock()
	if g.worked, g.lastWork = g.worked+min(work-g.lastWork, maxTime/2), work; g.worked > maxTime {
		return tooSlow
	}
	heap := heapBytes()
	if g.leastHeap = min(g.leastHeap, heap); heap-g.leastHeap > maxGrowth {
		if runtime.GC(); heapBytes()-g.leastHeap > maxGrowth/2 { // it may have been garbage
			return tooBig
		}
	}
	return nil
}

// release must be called once, when the hook has ended.
func (g *guard) release() {
	if g.measuring {
		runtime.UnlockOSThread()
	}
}

func heapBytes() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

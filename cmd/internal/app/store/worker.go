package store

import (
	"sync"
	"time"
)

// A worker does the store's writing in order, away from the goroutine that draws.
type worker struct {
	mu   sync.Mutex
	last chan struct{} // closed when all jobs so far are done
}

func newWorker() *worker {
	w := &worker{last: make(chan struct{})}
	close(w.last)
	return w
}

// maxDiskWait is how long a frame waits for the disk. A write takes microseconds, so a
// move is nearly always safe before it is seen, and a stalled disk stalls no frame.
const maxDiskWait = 8 * time.Millisecond

// do queues a job. It waits a moment for it, unless the disk is behind already.
func (w *worker) do(job func()) {
	w.mu.Lock()
	before, done := w.last, make(chan struct{})
	w.last = done
	w.mu.Unlock()

	caughtUp := false
	select {
	case <-before:
		caughtUp = true
	default:
	}
	go func() {
		defer close(done)
		<-before
		job()
	}()
	if caughtUp {
		select {
		case <-done:
		case <-time.After(maxDiskWait):
		}
	}
}

// wait returns when all jobs so far are done.
func (w *worker) wait() {
	w.mu.Lock()
	last := w.last
	w.mu.Unlock()
	<-last
}

package gui

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"time"
)

// A runner calls the controller on another goroutine, one job at a time. However
// long the rules take, the window goes on hearing its keys and its close button.
type runner struct {
	ended chan any // receives the job's panic, or nil; it is nil itself between jobs
}

// frameWait is how long a frame waits for a job. Nearly all take far less, and show in the same frame.
const frameWait = 150 * time.Millisecond

// run starts a job and waits a moment for it. The runner must be idle.
func (r *runner) run(job func()) {
	if runtime.GOOS == "js" { // a page has one thread, and nothing to quit to
		job()
		return
	}
	ended := make(chan any, 1)
	r.ended = ended
	go func() {
		defer func() {
			bug := recover()
			if bug != nil { // its place would be lost on the way to the other goroutine
				bug = fmt.Sprintf("%v\n\n%s", bug, debug.Stack())
			}
			ended <- bug
		}()
		job()
	}()
	select {
	case bug := <-ended:
		r.finish(bug)
	case <-time.After(frameWait):
	}
}

// idle reports whether no job is under way.
func (r *runner) idle() bool {
	if len(r.ended) > 0 {
		r.wait()
	}
	return r.ended == nil
}

// wait returns once no job is under way.
func (r *runner) wait() {
	if r.ended != nil {
		r.finish(<-r.ended)
	}
}

func (r *runner) finish(bug any) {
	if r.ended = nil; bug != nil {
		panic(bug)
	}
}

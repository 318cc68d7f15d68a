package ui

import (
	"context"
	"fmt"
	"runtime/debug"
)

// Work runs on a goroutine of its own. It hands its results to deliver, as jobs to be
// done on the renderer's goroutine, and ends soon after ctx does.
type Work func(ctx context.Context, deliver func(job func()))

// A Task is [Work] that has been started. The zero Task has not.
type Task struct{ cancel context.CancelFunc }

// Started reports whether the task is not the zero one.
func (t Task) Started() bool { return t.cancel != nil }

// Cancel ends the work. No job that it has delivered is done after that.
func (t Task) Cancel() {
	if t.Started() {
		t.cancel()
	}
}

// Start implements [Host]. A panic in work is raised again on the renderer's goroutine,
// so that the renderer gives its device back.
func (s *Scheduler) Start(work Work) Task {
	ctx, cancel := context.WithCancel(context.Background())
	run := func() {
		defer func() {
			if cause := recover(); cause != nil {
				report := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
				s.Post(func() { panic(report) })
			}
		}()
		work(ctx, func(job func()) {
			s.Post(func() {
				if ctx.Err() == nil {
					job()
				}
			})
		})
	}
	if s.held = append(s.held, run); s.running {
		s.releaseTasks()
	}
	return Task{cancel}
}

func (s *Scheduler) releaseTasks() {
	for _, run := range s.held {
		go run()
	}
	s.running, s.held = true, nil
}

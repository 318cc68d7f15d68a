package ui

import (
	"sync"
	"sync/atomic"
	"time"
)

// FrameTime is the time from one frame of an animation to the next.
const FrameTime = time.Second / 60

// A Scheduler tells the renderer when a scene is due, and carries jobs from other
// goroutines to the renderer's. Post, Stop, Stopped and Due are for any goroutine.
type Scheduler struct {
	inbox struct {
		sync.Mutex
		jobs []func()
	}
	stopped atomic.Bool
	due     chan struct{}
	timer   *time.Timer
	wakeIn  time.Duration // the soonest that the scene being made will change, or 0

	scenes  int
	running bool     // whether the first frame is out, so that tasks cannot delay it
	held    []func() // the tasks that wait for that
}

func newScheduler() *Scheduler { return &Scheduler{due: make(chan struct{}, 1)} }

// Due receives when the last scene is out of date for some reason other than input.
func (s *Scheduler) Due() <-chan struct{} { return s.due }

func (s *Scheduler) wake() {
	select {
	case s.due <- struct{}{}:
	default:
	}
}

// WakeAfter implements [Host].
func (s *Scheduler) WakeAfter(d time.Duration) {
	if d = max(d, time.Millisecond); s.wakeIn == 0 || d < s.wakeIn {
		s.wakeIn = d
	}
}

// Stop ends the program's play.
func (s *Scheduler) Stop() {
	s.stopped.Store(true)
	s.wake()
}

// Stopped reports whether Stop was called.
func (s *Scheduler) Stopped() bool { return s.stopped.Load() }

// Post has a job done on the renderer's goroutine, before the next scene.
func (s *Scheduler) Post(job func()) {
	s.inbox.Lock()
	defer s.inbox.Unlock()
	s.inbox.jobs = append(s.inbox.jobs, job)
	s.wake()
}

func (s *Scheduler) runJobs() {
	for {
		s.inbox.Lock()
		jobs := s.inbox.jobs
		s.inbox.jobs = nil
		s.inbox.Unlock()
		if jobs == nil {
			return
		}
		for _, job := range jobs {
			job()
		}
	}
}

func (s *Scheduler) beginScene() {
	// A window takes one scene to find its size, so its first frame shows the second.
	if s.wakeIn, s.scenes = 0, s.scenes+1; s.scenes > 2 {
		s.releaseTasks()
	}
}

func (s *Scheduler) endScene() {
	if len(s.held) > 0 {
		s.WakeAfter(FrameTime)
	}
	if s.timer != nil {
		s.timer.Stop()
	}
	if s.wakeIn > 0 {
		s.timer = time.AfterFunc(s.wakeIn, s.wake)
	}
}

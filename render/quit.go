package render

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/puzzles/puzzles/render/internal/keyboard"
)

// Together these keep quitting under a second, whatever the rules are doing.
const (
	catchUpTime = 600 * time.Millisecond // for the input that came before a quit
	returnTime  = 300 * time.Millisecond // from its start, for a call that is under way once the controller is done
	lastChance  = 100 * time.Millisecond // for one that has had that time already
)

// Announce tells the controller of input as soon as it arrives, from any goroutine.
// The same input must still go to [Controller.Handle] in its turn. If it means quit,
// and slow rules keep it waiting, the controller stops without it.
func (c *Controller) Announce(in Input) {
	if !c.isQuit(in) {
		return
	}
	nth := c.quitting.announced.Add(1)
	time.AfterFunc(catchUpTime, func() {
		if c.quitting.handled.Load() < nth && !c.quitting.wouldType(in) {
			c.Stop()
		}
	})
}

// Binding returns the action that a key is bound to, and whether the key has any use. One that would
// be typed into a field or a cell has a use, but no action. Any goroutine may ask.
func (c *Controller) Binding(k Key) (action Action, used bool) {
	if c.quitting.wouldType(k) {
		return "", true
	}
	return c.quitting.keys.Action(c.quitting.keys.Plain(k))
}

// isQuit reports whether input means quit when no text is being typed.
func (c *Controller) isQuit(in Input) bool {
	if k, ok := in.(Key); ok {
		in, _ = c.quitting.keys.Action(c.quitting.keys.Plain(k))
	}
	return in == Quit && !c.quitting.forbidden
}

// quitting is what other goroutines know of the renderer's, so that they can quit without it.
type quitting struct {
	keys      keyboard.Bindings
	forbidden bool   // see Config.NoQuit
	stuck     func() // see Config.Stuck

	announced, handled atomic.Int64 // inputs that mean quit
	typing             atomic.Bool  // as of the last call
	alphabet           atomic.Value // a keyboard.Alphabet, likewise

	mu    sync.Mutex
	began time.Time   // of the call under way, or zero
	alarm *time.Timer // for Config.Stuck, or nil
}

// wouldType reports whether input is a key that would be typed, and so does not do what it is bound to.
func (q *quitting) wouldType(in Input) bool {
	k, isKey := in.(Key)
	alphabet, _ := q.alphabet.Load().(keyboard.Alphabet)
	return isKey && (q.typing.Load() || alphabet.Takes(k))
}

// beginCall marks the start of a call that may run the rules, and endCall its end.
func (c *Controller) beginCall() {
	c.quitting.mu.Lock()
	c.quitting.began = time.Now()
	c.quitting.mu.Unlock()
	c.watchCall()
}

func (c *Controller) endCall() {
	q := &c.quitting
	q.typing.Store(c.stack.Typing())
	q.alphabet.Store(c.stack.Alphabet())
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.alarm != nil {
		q.alarm.Stop()
	}
	q.began, q.alarm = time.Time{}, nil
}

// watchCall sets the alarm if the controller is done, yet in a call.
func (c *Controller) watchCall() {
	q := &c.quitting
	q.mu.Lock()
	defer q.mu.Unlock()
	if c.Done() && !q.began.IsZero() && q.alarm == nil && q.stuck != nil {
		q.alarm = time.AfterFunc(max(returnTime-time.Since(q.began), lastChance), q.stuck)
	}
}

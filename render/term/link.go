package term

import (
	"cmp"
	"math"
	"sync"
	"time"
)

// A link paces frames by what the way to the terminal can take. A write says little about that, since
// ssh drains the pty at once into buffers further on. So each frame is followed by a query, which
// the terminal answers when it has come that far. Any goroutine may call its methods.
type link struct {
	answered chan struct{} // receives after an answer

	mu       sync.Mutex
	unasked  int     // bytes written since the last query
	queries  []query // that await an answer, the oldest first
	answers  bool    // whether the terminal has ever answered
	silent   bool    // whether it is taken not to
	closed   bool    // whether nothing may be asked, since the answer would go to the shell
	heard    time.Time
	latency  time.Duration // the shortest round trip, or 0 before the first
	bytes    float64       // these two are fading sums, whose ratio is the rate
	seconds  float64
	busyTill time.Time // at the assumed rate
}

type query struct {
	at    time.Time
	bytes int // that went just before it
}

const (
	statusQuery, statusAnswer = "\x1b[5n", "\x1b[0n"

	assumedRate = 90_000 // bytes a second, until it is measured
	// frameShare is how long one frame may take to send, and mostQueued how long it may wait behind others.
	frameShare, mostQueued = 110 * time.Millisecond, 40 * time.Millisecond
	leastFrame             = 2000 // bytes that a frame may always have
	// An answer is given up after firstPatience if there has never been one, and otherwise after patience.
	firstPatience, patience = time.Second, 5 * time.Second
)

func newLink() *link { return &link{answered: make(chan struct{}, 1)} }

// wrote counts bytes on their way to the terminal.
func (l *link) wrote(n int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.unasked += n
}

// endFrame reports whether a query is to follow what has been written.
func (l *link) endFrame(now time.Time) (ask bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if ask = !l.closed && !l.silent; ask {
		l.queries = append(l.queries, query{now, l.unasked})
	}
	l.busyTill = latest(l.busyTill, now).Add(time.Duration(l.unasked) * time.Second / assumedRate)
	l.unasked = 0
	return ask
}

// answer notes the answer to the oldest query.
func (l *link) answer(now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.queries) > 0 {
		q := l.queries[0]
		l.queries = l.queries[1:]
		// The link was busy with these bytes from when it was free for them.
		trip := max(now.Sub(q.at), 1)
		took := now.Sub(latest(q.at.Add(min(l.latency, trip)), l.heard))
		if q.bytes >= leastFrame || l.answers && took > frameShare { // or else it is mostly jitter
			const kept = 0.6
			l.bytes, l.seconds = kept*l.bytes+float64(q.bytes), kept*l.seconds+max(took, time.Millisecond).Seconds()
		}
		l.latency = min(cmp.Or(l.latency, trip), trip)
	}
	l.answers, l.silent, l.heard = true, false, now
	select {
	case l.answered <- struct{}{}:
	default:
	}
}

// allowance returns how many bytes a frame may have now. If that is 0, ask again after an answer or at some time.
func (l *link) allowance(now time.Time) (bytes int, retry time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	giveUp, rate := l.expire(now), float64(assumedRate)
	if l.seconds > 0 {
		rate = l.bytes / l.seconds
	}
	queued := 0
	for _, q := range l.queries {
		queued += q.bytes
	}
	switch free := l.busyTill.Add(-mostQueued); {
	case !l.answers && now.Before(free):
		return 0, free
	case l.answers && float64(queued) > rate*(l.latency.Seconds()+mostQueued.Seconds()):
		return 0, giveUp
	}
	return max(int(min(rate*frameShare.Seconds(), math.MaxInt32)), leastFrame), time.Time{}
}

// expire gives up the answers that are overdue. It returns when the rest will be, or zero if none is awaited.
func (l *link) expire(now time.Time) time.Time {
	if len(l.queries) == 0 {
		return time.Time{}
	}
	due := l.queries[0].at.Add(firstPatience)
	if l.answers {
		due = latest(l.queries[0].at, l.heard).Add(patience)
	}
	if now.Before(due) {
		return due
	}
	l.queries, l.silent = nil, !l.answers
	return time.Time{}
}

// awaitsUntil returns when the answers on their way are given up, or zero if there are none.
func (l *link) awaitsUntil(now time.Time) time.Time {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.expire(now)
}

// setClosed stops the queries, or lets them go on.
func (l *link) setClosed(closed bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.closed = closed
}

// hangUp says that no more answers will be read.
func (l *link) hangUp() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.queries, l.closed = nil, true
}

// settle stops the queries and waits for their answers, which the shell would take for keys.
func (l *link) settle() {
	l.setClosed(true)
	for !l.awaitsUntil(time.Now()).IsZero() {
		time.Sleep(time.Millisecond)
	}
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

//go:build unix

package term

import (
	"bytes"
	"slices"
	"time"
)

// An answerReader takes the answers to a [link]'s queries out of what a terminal sends.
type answerReader struct {
	link *link
	read func([]byte) (int, error)

	buffer  [4096]byte
	held    []byte           // the end of the last burst, if an answer may begin so
	reading chan readOutcome // of a read that is under way, or nil
}

type readOutcome struct {
	n   int
	err error
}

// next returns some bytes that arrived together, without the answers among them.
func (r *answerReader) next() ([]byte, error) {
	for {
		var overdue <-chan time.Time
		if len(r.held) == 1 { // Esc is a key of its own, unless the answer that is awaited goes on from it
			overdue = time.After(time.Until(r.link.awaitsUntil(time.Now())))
		}
		if r.reading == nil {
			reading := make(chan readOutcome, 1)
			r.reading = reading
			go func() {
				n, err := r.read(r.buffer[:])
				reading <- readOutcome{n, err}
			}()
		}
		select {
		case <-overdue:
			key := r.held
			r.held = nil
			return key, nil
		case got := <-r.reading:
			if r.reading = nil; got.n == 0 {
				r.link.hangUp()
				return nil, got.err
			}
			if keys := r.sift(r.buffer[:got.n]); len(keys) > 0 {
				return keys, nil
			}
		}
	}
}

// sift returns the keys in a burst, and holds back what may be the start of an answer.
func (r *answerReader) sift(burst []byte) (keys []byte) {
	rest := slices.Concat(r.held, burst)
	for r.held = nil; ; {
		before, after, found := bytes.Cut(rest, []byte(statusAnswer))
		if !found {
			break
		}
		r.link.answer(time.Now())
		keys, rest = append(keys, before...), after
	}
	if i := bytes.LastIndexByte(rest, '\x1b'); i >= 0 && bytes.HasPrefix([]byte(statusAnswer), rest[i:]) {
		if len(rest[i:]) > 2 || !r.link.awaitsUntil(time.Now()).IsZero() {
			rest, r.held = rest[:i], bytes.Clone(rest[i:])
		}
	}
	return append(keys, rest...)
}

// stop drops what was not returned. The terminal's reads must have been interrupted.
func (r *answerReader) stop() {
	if r.reading != nil {
		<-r.reading
	}
	r.held, r.reading = nil, nil
}

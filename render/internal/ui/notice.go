package ui

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

// A NoticeKind says how a passing message takes its turn. One shows at a time.
type NoticeKind uint8

const (
	// Feedback answers what the player just did. It shows at once, in place of earlier
	// feedback, and what it interrupts comes back afterwards.
	Feedback NoticeKind = iota
	// Refusal is feedback that says why a move is illegal. An empty one takes it away.
	Refusal
	// Speech is a line from the rules. It replaces what they said before.
	Speech
	// MoreSpeech is a further line of the same move, which waits for the one before.
	MoreSpeech
	// Warning waits its turn, stays longer and is never replaced.
	Warning
)

type notice struct {
	kind  NoticeKind
	text  string
	since time.Time // when it came into view, or zero
}

// notices is a queue, of which the first is in view.
type notices []notice

// mostSpeech keeps a move that says a great deal from talking for minutes.
const mostSpeech = 8

func (q *notices) add(kind NoticeKind, text string) {
	if kind == Feedback || kind == Refusal || kind == Speech {
		q.drop(kind)
	}
	if kind == MoreSpeech {
		kind = Speech
	}
	switch {
	case strings.TrimSpace(text) == "", slices.ContainsFunc(*q, func(n notice) bool { return n.text == text }):
	case kind == Feedback, kind == Refusal:
		if len(*q) > 0 {
			(*q)[0].since = time.Time{}
		}
		*q = slices.Insert(*q, 0, notice{kind: kind, text: text})
	case kind == Speech && len(*q) >= mostSpeech && (*q)[len(*q)-1].kind == Speech:
		(*q)[len(*q)-1].text = text // the last word matters most
	default:
		*q = append(*q, notice{kind: kind, text: text})
	}
}

func (q *notices) drop(kind NoticeKind) {
	*q = slices.DeleteFunc(*q, func(n notice) bool { return n.kind == kind })
}

// show returns the text that is in view now, and for how much longer.
func (q *notices) show(now time.Time) (text string, left time.Duration) {
	for ; len(*q) > 0; *q = (*q)[1:] {
		n := &(*q)[0]
		n.since = cmp.Or(n.since, now)
		if left := n.stay(len(*q) > 1) - now.Sub(n.since); left > 0 {
			return n.text, left
		}
	}
	return "", 0
}

// stay returns how long a notice shows: long enough to read it, and longer if none is waiting.
func (n notice) stay(othersWait bool) time.Duration {
	const toNotice, perLetter = time.Second, 70 * time.Millisecond // about 170 words a minute
	reading := toNotice + time.Duration(utf8.RuneCountInString(n.text))*perLetter
	switch {
	case othersWait:
		return reading
	case n.kind == Warning:
		return max(reading, 9*time.Second)
	}
	return max(reading, 3*time.Second)
}

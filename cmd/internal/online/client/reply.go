package client

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

// A reply is what came back from a server, or from a proxy in its place.
type reply struct {
	status     int
	retryAfter string // the header
	body       []byte
}

// A refusal is a reply that is no success.
type refusal struct {
	reason  string
	verdict api.Verdict   // [api.Final] only where the leaderboard itself has judged the record
	wait    time.Duration // that it asks for before the next try
	lacking bool          // whether the server is well, but lacks the record's rules, format or day
	tooMany bool          // whether that wait is for all requests, and not only this one
}

func (r refusal) Error() string { return r.reason }

func (r reply) refusal() refusal {
	const unprocessable, tooManyRequests = 422, 429
	var failure api.Failure
	_ = json.Unmarshal(r.body, &failure) // a proxy answers in its own way
	if failure.IsFinal(r.status) {
		failure.Verdict = api.Final
	}
	return refusal{
		reason:  OneLine(cmp.Or(failure.Error, fmt.Sprint("it answers with status ", r.status))),
		verdict: failure.Verdict, wait: r.wait(), lacking: r.status == unprocessable, tooMany: r.status == tooManyRequests,
	}
}

// wait reads Retry-After, which is seconds or a date, and believes it up to an hour.
func (r reply) wait() time.Duration {
	if seconds, err := strconv.ParseUint(r.retryAfter, 10, 32); err == nil {
		return min(time.Duration(seconds)*time.Second, time.Hour)
	}
	date, _ := time.Parse(time.RFC1123, r.retryAfter) // or else it is long past
	return min(max(time.Until(date), 0), time.Hour)
}

// refusalIn returns the refusal that an error is, or else the zero one.
func refusalIn(err error) refusal {
	r, _ := errors.AsType[refusal](err)
	return r
}

// settled reports whether a score that was posted need be kept no longer.
func settled(err error) bool { return err == nil || refusalIn(err).verdict == api.Final }

package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"strconv"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

// A refusal is an error that the client is told as it is.
type refusal struct {
	error
	status     int
	retryAfter time.Duration // if trying again soon may help
	verdict    api.Verdict
}

func refuse(status int, format string, args ...any) error {
	return refusal{error: fmt.Errorf(format, args...), status: status, verdict: api.Pending}
}

// refuseForGood is refuse for a score that will never be taken, so that its sender may drop it.
func refuseForGood(status int, format string, args ...any) error {
	return refusal{error: fmt.Errorf(format, args...), status: status, verdict: api.Final}
}

type handler func(http.ResponseWriter, *http.Request) error

// route turns a handler's error into a reply. One that is no refusal is the
// database's, and only the log gets its details.
func (s *server) route(h handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		err := h(w, r)
		if err == nil {
			return
		}
		no, refused := errors.AsType[refusal](err)
		if !refused {
			no = refusal{errors.New("the database is unavailable; try again later"), http.StatusServiceUnavailable, 5 * time.Second, api.Pending}
		}
		switch {
		case r.Context().Err() != nil: // the client has gone
		case !refused:
			s.Log.Error("database unavailable", "path", r.URL.Path, "cause", err)
		case r.Method == http.MethodPost && no.status != http.StatusTooManyRequests:
			s.Log.Info("refused", "client", clientOf(r, s.Proxies), "status", no.status, "cause", err)
		}
		if no.retryAfter > 0 {
			w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(no.retryAfter.Seconds()))))
		}
		failure := api.Failure{Error: no.Error()}
		if r.Method == http.MethodPost {
			failure.Verdict = no.verdict
		}
		replyEarly(w, r, no.status, failure)
	}
}

// replyEarly replies, and then lets the rest of the request arrive. Many clients read
// nothing until they have sent everything, and would see only a broken connection.
func replyEarly(w http.ResponseWriter, r *http.Request, status int, body any) {
	const mostBytes, mostTime = 128 << 20, 10 * time.Second
	c := http.NewResponseController(w)
	duplexErr := c.EnableFullDuplex()
	reply(w, status, body)
	if errors.Join(duplexErr, c.Flush(), c.SetReadDeadline(time.Now().Add(mostTime))) == nil {
		_, _ = io.CopyN(io.Discard, r.Body, mostBytes) // the reply is out, whatever comes of this
	}
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-cache")
	text, _ := json.Marshal(body) // the types of api always can be
	w.Header().Set("Content-Length", strconv.Itoa(len(text)+1))
	w.WriteHeader(status)
	_, _ = w.Write(append(text, '\n')) // it fails only if the client has gone
}

func allowOnly(methods string) handler {
	return func(w http.ResponseWriter, _ *http.Request) error {
		w.Header().Set("Allow", methods)
		return refuse(http.StatusMethodNotAllowed, "this route takes only %s", methods)
	}
}

func noRoute(_ http.ResponseWriter, r *http.Request) error {
	return refuse(http.StatusNotFound, "there is no route %.10s %.60q", r.Method, r.URL.Path)
}

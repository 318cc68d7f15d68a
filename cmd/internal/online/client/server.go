// Package client is the game's side of a leaderboard: it sends scores, through an
// outbox, and reads tables.
package client

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

// A Server is a leaderboard's address, with no slash at its end.
type Server string

// ParseServer reads an address as a user typed it. With no scheme, it takes http for
// a number or a name on the local network, and otherwise https.
func ParseServer(text string) (Server, error) {
	text = strings.TrimSpace(text)
	bare := !strings.Contains(text, "://")
	if bare {
		text = "https://" + text
	}
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return "", errors.New("must be an address such as https://jam.example or http://127.0.0.1:8048")
	}
	u.Host = strings.ToLower(u.Host)
	if _, err := netip.ParseAddr(u.Hostname()); bare && (err == nil || !strings.Contains(u.Host, ".") || strings.HasSuffix(u.Hostname(), ".local")) {
		u.Scheme = "http"
	}
	return Server(u.Scheme + "://" + u.Host + strings.TrimRight(u.EscapedPath(), "/")), nil
}

// Host returns the address without its scheme, for messages.
func (s Server) Host() string {
	_, host, _ := strings.Cut(string(s), "://")
	return host
}

// The limits of one exchange with a server.
const (
	maxReply = 1 << 20
	timeout  = 20 * time.Second
)

var errTooLong = fmt.Errorf("its reply is over the limit of %d MiB", maxReply>>20)

// A Refusal is a server's final no: asking again would change nothing.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// A postponement is a leaderboard's "try again", which may hold for only one score.
type postponement string

func (p postponement) Error() string { return string(p) }

// call posts a request as JSON or, if that is nil, gets.
func (s Server) call(ctx context.Context, path string, request, reply any) (err error) {
	var body []byte
	if request != nil {
		if body, err = json.Marshal(request); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	status, body, err := exchange(ctx, string(s)+path, body)
	switch {
	case err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded):
		return errors.New("no answer in time")
	case err != nil:
		return errors.New(OneLine(err.Error())) // it may quote the server
	case status/100 != 2:
		return failure(status, body)
	case json.Unmarshal(body, reply) != nil:
		return errNoLeaderboard
	}
	return nil
}

// errNoLeaderboard is no refusal, since a network's login page answers for any server.
var errNoLeaderboard = errors.New("its reply is not a leaderboard's")

func failure(status int, body []byte) error {
	const requestTimeout, tooManyRequests, unavailable = 408, 429, 503
	var reply api.Failure
	_ = json.Unmarshal(body, &reply) // a proxy answers in its own way
	reason := OneLine(cmp.Or(reply.Error, fmt.Sprint("it answers with status ", status)))
	if status/100 == 4 && status != requestTimeout && status != tooManyRequests {
		return Refusal(reason)
	}
	if status == unavailable && reply.Error != "" {
		return postponement(reason)
	}
	return errors.New(reason)
}

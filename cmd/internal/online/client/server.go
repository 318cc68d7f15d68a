// Package client is the game's side of a leaderboard: it sends scores, through an
// outbox, and reads tables.
package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strings"
	"time"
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

var (
	errTooLong  = fmt.Errorf("its reply is over the limit of %d MiB", maxReply>>20)
	errNoAnswer = errors.New("no answer in time")
	// errNoLeaderboard may pass, since a network's login page answers for any server.
	errNoLeaderboard = errors.New("its reply is not a leaderboard's")
)

// call posts a request as JSON or, if that is nil, gets.
func (s Server) call(ctx context.Context, path string, request, result any) (err error) {
	var body []byte
	if request != nil {
		if body, err = json.Marshal(request); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	switch r, err := exchange(ctx, string(s)+path, body); {
	case err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded):
		return errNoAnswer
	case err != nil:
		return errors.New(OneLine(err.Error())) // it may quote the server
	case r.status/100 != 2:
		return r.refusal()
	case json.Unmarshal(r.body, result) != nil:
		return errNoLeaderboard
	}
	return nil
}

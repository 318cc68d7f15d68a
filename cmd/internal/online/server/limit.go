package server

import (
	"maps"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"
)

// A limiter lets each client make a minute's requests at once, and then at an even pace.
type limiter struct {
	cost time.Duration // of one request

	mu     sync.Mutex
	paidAt map[netip.Addr]time.Time // when each client's requests so far are paid off
	swept  time.Time
}

func newLimiter(perMinute int) *limiter {
	l := &limiter{paidAt: map[netip.Addr]time.Time{}}
	if perMinute > 0 {
		l.cost = time.Minute / time.Duration(perMinute)
	}
	return l
}

// take counts a request and returns 0, or returns how long the client must wait.
func (l *limiter) take(client netip.Addr, now time.Time) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	if now.Sub(l.swept) > time.Minute {
		maps.DeleteFunc(l.paidAt, func(_ netip.Addr, at time.Time) bool { return at.Before(now) })
		l.swept = now
	}
	debt := max(l.paidAt[client].Sub(now), 0) + l.cost
	if debt > time.Minute {
		return debt - time.Minute
	}
	l.paidAt[client] = now.Add(debt)
	return 0
}

// clientOf returns who sent a request. Each proxy adds its peer to X-Forwarded-For,
// and what stands before their part is the client's own claim.
func clientOf(r *http.Request, proxies int) netip.Addr {
	client := parseAddr(r.RemoteAddr)
	if hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ","); proxies > 0 && proxies <= len(hops) {
		if forwarded := parseAddr(strings.TrimSpace(hops[len(hops)-proxies])); forwarded.IsValid() {
			client = forwarded
		}
	}
	if client.Is6() { // one household has a whole /64
		return netip.PrefixFrom(client, 64).Masked().Addr()
	}
	return client
}

func parseAddr(text string) netip.Addr {
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr().Unmap()
	}
	addr, _ := netip.ParseAddr(text)
	return addr.Unmap()
}

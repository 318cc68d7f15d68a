package client

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// Config is what a [Sender] starts from. Its functions are called from any goroutine.
type Config struct {
	Server Server // for new scores, if any
	Name   string // to offer, in place of the last one used
	Outbox store.Outbox
	// Tell gets what becomes of the scores that waited from before the start.
	Tell func(message string)
	// Placed, unless it is nil, gets each entry of the player's, and leads there in place of an address in the receipt.
	Placed func(Server, api.Placing)
}

// A Sender is a [render.Sender] that keeps each score in an outbox, and tries it again and
// again, until its server has taken it or refused it for good.
type Sender struct {
	cfg     Config
	retries retries
	changed chan struct{} // says that a score may be due sooner than planned

	ctx    context.Context
	cancel context.CancelFunc
	busy   sync.WaitGroup
}

// Start returns a sender, which begins with the scores that wait, whatever their servers.
func Start(cfg Config) *Sender {
	s := &Sender{cfg: cfg, changed: make(chan struct{}, 1)}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	s.busy.Go(s.keepTrying)
	return s
}

// Close waits for no server, but returns only when all that is on its way is in the outbox.
func (s *Sender) Close() {
	s.cancel()
	s.busy.Wait()
}

// Name implements [render.Sender].
func (s *Sender) Name() string {
	if s.cfg.Name == "" {
		s.cfg.Name = cmp.Or(s.cfg.Outbox.LastName(), "Player")
	}
	return s.cfg.Name
}

// Send implements [render.Sender].
func (s *Sender) Send(name string, record match.Record, done func(render.Receipt)) {
	// Nothing that the server would refuse is left to wait for it, while the player can still mend it.
	if _, err := api.CleanName(name); err != nil {
		s.busy.Go(func() {
			done(render.Receipt{Title: "Not sent", Text: sentence("Choose another name: " + err.Error()), Failed: true})
		})
		return
	}
	s.cfg.Name = name
	s.busy.Go(func() {
		var a attempt
		var notKept error
		s.cfg.Outbox.Remember(name)
		s.cfg.Outbox.Send(store.Submission{Server: string(s.cfg.Server), Name: name, Record: record.String()}, func(p store.Submission, err error) bool {
			a, notKept = s.try(p), err
			return settled(a.err)
		})
		receipt := a.receipt(notKept)
		if !receipt.Failed {
			s.cfg.Outbox.MarkSent(record)
		}
		switch {
		case s.ctx.Err() == nil:
			done(receipt)
		case !settled(a.err) && notKept == nil: // the screen is gone
			s.cfg.Tell("Kept for later. Your score goes when you next play.")
		case a.err != nil:
			s.cfg.Tell(inOneLine(receipt))
		}
		if !settled(a.err) {
			s.retries.follow(a.Submission, done)
		}
		select {
		case s.changed <- struct{}{}:
		default:
		}
	})
}

// An attempt is a submission, and what came of posting it.
type attempt struct {
	store.Submission
	placed    api.Placing
	err       error
	hasButton bool // whether something on screen leads to the entry
}

// try posts a score, and plans the next try if it needs one.
func (s *Sender) try(p store.Submission) attempt {
	a := attempt{Submission: p, hasButton: s.cfg.Placed != nil}
	a.placed, a.err = post(s.ctx, s.cfg.Outbox, p)
	s.retries.note(p, a.err)
	if a.err == nil && s.cfg.Placed != nil && !a.isCopy() {
		s.cfg.Placed(Server(p.Server), a.placed)
	}
	return a
}

// keepTrying sends each waiting score when it is due. While none waits, it sets no timer.
func (s *Sender) keepTrying() {
	for {
		var due <-chan time.Time
		if waiting := s.sendDue(); len(waiting) > 0 {
			due = time.After(time.Until(s.retries.first(waiting)))
		}
		select {
		case <-s.ctx.Done():
			return
		case <-s.changed:
		case <-due:
		}
	}
}

// sendDue tries the scores whose time has come, and returns those that wait on.
func (s *Sender) sendDue() (waiting []scoreID) {
	// One silence may be the fault of a large record. After two, the server's other scores wait for the next round.
	const mostSilences = 2
	silences := map[string]int{}
	s.cfg.Outbox.Flush(func(p store.Submission) bool {
		switch {
		case s.ctx.Err() != nil, !s.retries.isDue(p):
		case silences[p.Server] == mostSilences:
			s.retries.skip(p)
		default:
			a := s.try(p)
			if settled(a.err) {
				s.announce(a)
				return true
			}
			if errors.Is(a.err, errNoAnswer) {
				silences[p.Server]++
			}
		}
		waiting = append(waiting, idOf(p))
		return false
	})
	return waiting
}

// announce tells the player that a score waits no longer.
func (s *Sender) announce(a attempt) {
	if done := s.retries.end(a.Submission); done != nil && s.ctx.Err() == nil {
		done(a.lateReceipt())
	} else {
		s.cfg.Tell(a.notice())
	}
}

// Flush tries each waiting score once, at its own server, and tells what becomes of those
// that are settled. It returns how many wait on.
func Flush(ctx context.Context, outbox store.Outbox, tell func(message string)) (waiting int) {
	s := Sender{cfg: Config{Outbox: outbox, Tell: tell}, ctx: ctx}
	return len(s.sendDue())
}

package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// A Sender is a [render.Sender] that keeps each score in an outbox until its server has answered.
type Sender struct {
	server Server
	name   string
	outbox store.Outbox
	tell   func(message string)

	ctx    context.Context
	cancel context.CancelFunc
	busy   sync.WaitGroup
}

// Start returns a sender, which begins with the scores that wait, whatever their servers.
// Tell gets what becomes of those, from any goroutine. The name, if any, is the one to offer.
func Start(server Server, name string, outbox store.Outbox, tell func(message string)) *Sender {
	s := &Sender{server: server, name: name, outbox: outbox, tell: tell}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	s.busy.Go(func() { Flush(s.ctx, outbox, tell) })
	return s
}

// Close waits for no server, but returns only when all that is on its way is in the outbox.
func (s *Sender) Close() {
	s.cancel()
	s.busy.Wait()
}

// Name implements [render.Sender].
func (s *Sender) Name() string {
	if s.name == "" {
		s.name = cmp.Or(s.outbox.LastName(), "Player")
	}
	return s.name
}

// Send implements [render.Sender].
func (s *Sender) Send(name string, record match.Record, done func(render.Receipt)) {
	s.name = name
	s.busy.Go(func() {
		var receipt render.Receipt
		var placed api.Placing
		var err error
		submission := store.Submission{Server: string(s.server), Name: name, Record: record.String()}
		s.outbox.Remember(name)
		s.outbox.Send(submission, func(p store.Submission, notKept error) bool {
			placed, err = post(s.ctx, p)
			receipt = s.receipt(placed, err, notKept)
			if own, _ := api.CleanName(name); err == nil && placed.Name != own {
				receipt.Text = "This very game was sent before. " + receipt.Text
			}
			return settled(err)
		})
		switch {
		case s.ctx.Err() == nil:
			done(receipt)
		case err != nil: // the screen is gone
			s.tell(receipt.Title + ". " + receipt.Text)
		}
		if err == nil {
			Flush(s.ctx, s.outbox, s.tell)
		}
	})
}

func (s *Sender) receipt(placed api.Placing, err, notKept error) render.Receipt {
	const later = "Your score goes when a game next starts."
	switch host := s.server.Host(); {
	case err == nil:
		return render.Receipt{Title: fmt.Sprintf("Rank %d of %d", placed.Rank, placed.Total), Text: describe(placed, s.server)}
	case settled(err):
		return render.Receipt{Title: "Not accepted", Text: fmt.Sprintf("%s says: %v", host, err), Failed: true}
	case notKept != nil:
		return render.Receipt{Title: "Not sent", Text: fmt.Sprintf("%s: %v. The score cannot be kept for later either: %v.", host, err, notKept), Failed: true}
	case s.ctx.Err() != nil:
		return render.Receipt{Title: "Kept for later", Text: later}
	default:
		return render.Receipt{Title: "Kept for later", Text: fmt.Sprintf("%s: %s. %s", host, strings.TrimSuffix(err.Error(), "."), later)}
	}
}

// Flush sends the scores that wait, each to its own server, and tells what each server
// makes of them. It returns how many wait on.
func Flush(ctx context.Context, outbox store.Outbox, tell func(message string)) (waiting int) {
	down := map[string]bool{}
	outbox.Flush(func(p store.Submission) bool {
		if !down[p.Server] {
			switch placed, err := post(ctx, p); {
			case err == nil:
				tell(fmt.Sprintf("A score that waited has rank %d of %d. %s", placed.Rank, placed.Total, describe(placed, Server(p.Server))))
				return true
			case settled(err):
				tell(fmt.Sprintf("%s refuses a score that waited: %v", Server(p.Server).Host(), err))
				return true
			default: // one score that is too slow to replay must not hold up the others
				down[p.Server] = !errors.As(err, new(postponement))
			}
		}
		waiting++
		return false
	})
	return waiting
}

func settled(err error) bool {
	_, refused := errors.AsType[Refusal](err)
	return err == nil || refused
}

package bot

import (
	"cmp"
	"errors"
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/engine"
)

// A dealer guesses at the secrets of one position, and keeps its deals.
type dealer struct {
	game    *match.Game
	visible match.State
	dice    *match.Rand
	deals   []match.State
}

// deal returns deal i, and makes it if it is the next.
func (d *dealer) deal(i int) (match.State, error) {
	if i == len(d.deals) {
		s, err := d.game.Guess(d.visible, d.dice)
		if err != nil {
			return s, err
		}
		d.deals = append(d.deals, s)
	}
	return d.deals[i], nil
}

// A bet is a move, and what it came to on the first so many deals.
type bet struct {
	move  match.Move
	deals int
	total outcome // over the deals on which it was legal
	sight uint64  // what the player saw after it, the last time
	// useful says that it changed the worth or ended the game, or that it shows something of the secrets.
	useful bool
}

// risk is the chance that the move loses at once, and is high while little is known.
func (b *bet) risk() float64 { return (b.total.deaths + 0.5) / (b.total.lines + 1) }

func leastRisky(bets []*bet) *bet {
	return slices.MinFunc(bets, func(a, b *bet) int { return cmp.Compare(a.risk(), b.risk()) })
}

// try plays a bet on its next deal.
func (d *dealer) try(b *bet) error {
	s, err := d.deal(b.deals)
	if err != nil {
		return err
	}
	b.deals++
	next, err := d.game.Next(s, b.move)
	if errors.Is(err, match.ErrIllegal) {
		return nil
	} else if err != nil {
		return err
	}
	o := outcome{lines: 1}
	if next.Won && !s.Won {
		o.wins = 1
	} else if next.Over {
		o.deaths = 1
	}
	if b.deals <= firstDeals { // later deals are only to find the risk
		before, err := d.game.Evaluate(s)
		if err != nil {
			return err
		}
		after, err := d.game.Evaluate(next)
		if err != nil {
			return err
		}
		sight := fingerprint(engine.Visible(d.game, next))
		o.gain = after - before
		b.useful, b.sight = b.useful || o != outcome{lines: 1} || b.total.lines > 0 && sight != b.sight, sight
	}
	b.total = b.total.plus(o)
	return nil
}

// bets tries each move on the first deals, and returns the legal ones, the most gainful first.
func (d *dealer) bets(clock *clock) ([]*bet, error) {
	first, err := d.deal(0)
	if err != nil {
		return nil, err
	}
	var bets []*bet
	for move := range engine.Promising(d.game, first) {
		bets = append(bets, &bet{move: move})
	}
	match.Shuffle(d.dice, bets)
	legal := false
	for i := 0; i < firstDeals*len(bets) && (!legal || clock.proceed()); i++ {
		b := bets[i%len(bets)]
		if err := d.try(b); err != nil {
			return nil, err
		}
		legal = legal || b.total.lines > 0
	}
	bets = slices.DeleteFunc(bets, func(b *bet) bool { return b.total.lines == 0 })
	// A move such as planting a flag is always safe, and could be made for ever.
	if slices.ContainsFunc(bets, func(b *bet) bool { return b.useful && b.total.deaths < b.total.lines }) {
		bets = slices.DeleteFunc(bets, func(b *bet) bool { return !b.useful })
	}
	slices.SortStableFunc(bets, func(a, b *bet) int {
		return cmp.Or(cmp.Compare(b.total.wins, a.total.wins), cmp.Compare(b.total.gain, a.total.gain))
	})
	return bets, nil
}

// safest goes on trying whichever bet has lost least often, until one has been through
// all the deals. It reports whether that one never lost.
func (d *dealer) safest(bets []*bet, deals int, clock *clock) (best *bet, safe bool, err error) {
	// Once every move has lost on some deal, the choice is a guess, and deserves only so many tries.
	for spare := 4 * deals; spare > 0 && clock.proceed(); {
		best = slices.MinFunc(bets, func(a, b *bet) int { return cmp.Compare(a.total.deaths, b.total.deaths) })
		if best.deals >= deals {
			return best, best.total.deaths == 0, nil
		}
		if best.total.deaths > 0 {
			spare--
		}
		if err := d.try(best); errors.Is(err, match.ErrNoGuess) {
			break
		} else if err != nil {
			return nil, false, err
		}
	}
	return leastRisky(bets), false, nil
}

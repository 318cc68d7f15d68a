package bot

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/puzzles/puzzles/match"
)

const (
	// firstDeals is how many deals every move is tried on.
	firstDeals = 6
	// usualDeals is how many a move must survive, with the usual effort, to count as safe.
	usualDeals = 100
)

func hasSecrets(game *match.Game) bool { return len(game.Info().Secret) > 0 }

// guess chooses in a game with secrets, from what is visible alone. Where a move may
// lose at once it seeks a safe one, and otherwise it searches as in any other game.
func (b *Bot) guess(visible match.State, clock *clock) (Choice, error) {
	d := &dealer{game: b.game, visible: visible, dice: &b.dice}
	bets, err := d.bets(clock.part(0.5)) // in a hurry, the rest tells more about the risk
	if len(bets) == 0 {
		return Choice{}, cmp.Or(err, match.ErrIllegal)
	}
	if b.options.Kind == Greedy {
		best := leastRisky(bets)
		return Choice{Move: best.move, Guess: true}, nil
	}
	if !slices.ContainsFunc(bets, func(b *bet) bool { return b.total.deaths > 0 }) {
		move, err := choose(dealtModel{plainModel{b.game, visible.Won}, d.deals, bets}, d.deals[0], b.plan(200), &b.dice, clock.part(0.5))
		if err != nil {
			return Choice{}, err
		}
		// That move comes first, but a rare loss may yet speak against it.
		i := slices.IndexFunc(bets, func(b *bet) bool { return b.move.Equal(move) })
		bets[0], bets[i] = bets[i], bets[0]
	}
	best, safe, err := d.safest(bets, max(firstDeals, int(usualDeals*math.Sqrt(b.options.Effort))), clock)
	if err != nil {
		return Choice{}, err
	}
	return Choice{Move: best.move, Guess: !safe}, nil
}

// chooseBlind chooses in a game with secrets or two sides. It asks nothing of the actual
// position but whether a move is refused, which a player can find out too.
func (b *Bot) chooseBlind(visible, actual match.State, clock *clock) (c Choice, err error) {
	think := b.guess
	if b.game.TwoSided() {
		think = b.takeTurn
	}
	if b.options.Kind != Random && !b.slips() {
		if c, err = think(visible, clock); err == nil {
			_, err = b.game.Next(actual, c.Move)
		}
		if !errors.Is(err, match.ErrIllegal) && !errors.Is(err, match.ErrNoGuess) {
			return c, err
		}
	}
	move, err := b.random(actual)
	return Choice{Move: move, Guess: hasSecrets(b.game)}, err
}

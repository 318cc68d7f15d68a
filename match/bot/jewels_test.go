package bot

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match"
)

// jewelLines are games of jewels with any options, on boards small enough to run out of moves.
func jewelLines(specials bool) *rapid.Generator[string] {
	return rapid.Custom(func(t *rapid.T) string {
		return fmt.Sprintf("jewels size=%dx%d kinds=%d scoring=%s mode=%s moves=%d specials=%v",
			rapid.IntRange(4, 10).Draw(t, "width"), rapid.IntRange(4, 9).Draw(t, "height"), rapid.IntRange(4, 7).Draw(t, "kinds"),
			rapid.SampledFrom([]string{"combo", "flat"}).Draw(t, "scoring"), rapid.SampledFrom([]string{"classic", "zen"}).Draw(t, "mode"),
			rapid.SampledFrom([]int{0, 2, 20}).Draw(t, "moves"), specials)
	})
}

// settledModel is the plain rules with no short cut.
type settledModel struct{ plainModel }

func (m settledModel) play(s *match.State, move match.Move, dice match.Rand) (err error) {
	s.Rand = dice
	*s, err = m.game.Next(*s, move)
	return err
}

func (m settledModel) playOn(s *match.State, dice *match.Rand) error {
	return m.play(s, must(m.game.RandomMove(*s, dice)), s.Rand)
}

func TestSearchWithSpecialsAgreesWithThePlainRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game, seed := newGame(jewelLines(true).Draw(t, "game")), rapid.Uint64().Draw(t, "seed")
		b, s := must(New(game, Options{Effort: 0.2}, seed)), must(game.Start(seed))
		dice, clock := b.dice, newClock(t.Context())
		want := must(choose(settledModel{plainModel{game: game}}, s, b.plan(200), &dice, clock))
		if got, ok, err := b.searchJewels(s, clock); !ok || err != nil || !got.Equal(want) || b.dice != dice {
			t.Fatalf("on %q got %v, %v, %v, want %v", match.FormatBoard(s.Board), got, ok, err, want)
		}
	})
}

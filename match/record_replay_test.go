package match_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/match/twenty48"
)

// A replay puts off the search for a legal move, which must not show: least of all
// on small boards, where games are rescued or end.
func TestAReplayEndsWhereTheGameDid(t *testing.T) {
	games := []*match.Game{
		sure(match.NewGame(twenty48.Rules{}, map[string]string{"size": "2"})),
		sure(match.NewGame(jewels.Rules{}, map[string]string{"size": "4", "mode": "zen"})),
		sure(match.NewGame(jewels.Rules{}, map[string]string{"size": "4"})),
	}
	for _, name := range mods.Names() {
		source, _ := mods.Source(name)
		games = append(games, sure(match.NewGame(sure(script.Load(name, source, nil)), nil)))
	}
	for _, game := range games {
		s, dice := sure(match.NewSession(game, match.Terms{Seed: 3})), match.NewRand(4)
		for s.State().Moves < 70 && !s.State().Over {
			sure(s.Play(sure(game.RandomMove(s.State(), &dice))))
		}
		record := s.Record()
		if got := sure(record.Replay(game.Rules())).State(); !got.Equal(s.State()) {
			t.Errorf("%s: the replay ends at %+v, and the game at %+v", game.Info().Name, got, s.State())
		}
		if s.State().Over {
			record.Moves = append(record.Moves, match.TimedMove{Move: record.Moves[0].Move, When: record.Clock})
			if _, err := record.Replay(game.Rules()); !errors.Is(err, match.ErrIllegal) {
				t.Errorf("%s: a move after the end gives %v", game.Info().Name, err)
			}
		}
	}
}

// cancelling ends a context at its first move, and rejects all others.
type cancelling struct {
	twenty48.Rules
	cancel func()
	calls  *int
}

func (c cancelling) Play(t *match.Turn, _ match.Move) error {
	c.cancel()
	if *c.calls++; t.Moves() > 1 {
		return match.ErrIllegal
	}
	return nil
}

func TestAReplayStopsEvenInItsLastSearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	rules := cancelling{cancel: cancel, calls: new(int)}
	record := match.Record{Revision: rules.Info().Revision, Moves: make([]match.TimedMove, 1)}
	if _, err := record.ReplayContext(ctx, rules); !errors.Is(err, context.Canceled) || *rules.calls != 1 {
		t.Errorf("got %v after %d calls of the rules", err, *rules.calls)
	}
}

func TestKindsOfHelpAreLimited(t *testing.T) {
	var text strings.Builder
	text.WriteString("puzzles record 1\n")
	for i := range 17 {
		fmt.Fprintf(&text, "assisted a%d\n", i)
	}
	if _, err := match.ParseRecord(text.String()); err == nil || !strings.Contains(err.Error(), "limit of 16") {
		t.Errorf("got %v", err)
	}
}

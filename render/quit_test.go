package render_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/twenty48"
	"github.com/puzzles/puzzles/render"
)

// slowRules take a set time over each move.
type slowRules struct {
	twenty48.Rules
	takes *time.Duration
}

func (r slowRules) Play(t *match.Turn, m match.Move) error {
	time.Sleep(*r.takes)
	return r.Rules.Play(t, m)
}

func TestQuitDoesNotWaitForSlowRules(t *testing.T) {
	for name, test := range map[string]struct {
		in          render.Input
		takes       time.Duration
		done, stuck bool
	}{
		"q":           {render.Key("Q"), time.Hour, true, true},
		"Russian q":   {render.Key("й"), time.Hour, true, true},
		"Ctrl-C":      {render.Quit, time.Hour, true, true},
		"another key": {render.Key("a"), time.Hour, false, false},
		"quick rules": {render.Key("q"), time.Millisecond, true, false},
	} {
		synctest.Test(t, func(t *testing.T) {
			rules := slowRules{takes: new(time.Duration)}
			game, _ := match.NewGame(rules, nil)
			session, _ := match.NewSession(game, match.Terms{})
			stuck, handled := make(chan bool, 1), make(chan bool)
			c := render.NewController(render.Config{Session: session, Stuck: func() { stuck <- true }})
			*rules.takes = test.takes
			go func() {
				c.Handle(render.Left, time.Now())
				c.Handle(test.in, time.Now())
				close(handled)
			}()
			c.Announce(test.in)
			time.Sleep(750 * time.Millisecond)
			if c.Done() != test.done || len(stuck) > 0 != test.stuck {
				t.Errorf("%s: done is %v, and stuck %v", name, c.Done(), len(stuck) > 0)
			}
			<-handled
		})
	}
}

func TestMovesBeforeAQuitArePlayed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		game, _ := match.NewGame(twenty48.Rules{}, nil)
		session, _ := match.NewSession(game, match.Terms{})
		c := render.NewController(render.Config{Session: session})
		c.Announce(render.Key("q"))
		time.Sleep(500 * time.Millisecond) // on a busy machine
		for _, key := range "adq" {
			c.Handle(render.Key(key), time.Now())
		}
		if !c.Done() || len(session.Record().Moves) == 0 {
			t.Errorf("done is %v after %d moves", c.Done(), len(session.Record().Moves))
		}
	})
}

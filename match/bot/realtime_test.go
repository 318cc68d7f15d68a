package bot_test

import (
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
)

func timedGame(tb testing.TB, source string) *match.Game {
	tb.Helper()
	if bundled, ok := mods.Source(source); ok {
		source = bundled
	}
	rules, err := script.Load("timed.star", source, nil)
	if err != nil {
		tb.Fatal(err)
	}
	game, err := match.NewGame(rules, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return game
}

func playTimed(tb testing.TB, game *match.Game, kind bot.Kind, moves int) bot.Result {
	tb.Helper()
	b, err := bot.New(game, bot.Options{Kind: kind}, 1)
	if err != nil {
		tb.Fatal(err)
	}
	r, err := b.Play(tb.Context(), 1, moves)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

var fallingGames = []string{"shaft", "twins", "swell"}

func TestTheDefaultBotOutlastsAndOutscoresChanceInFallingGames(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	for _, name := range fallingGames {
		game := timedGame(t, name)
		planned, random := playTimed(t, game, "", 150), playTimed(t, game, bot.Random, 150)
		if planned.Over || planned.Score < 2*random.Score {
			t.Errorf("%s: the default bot has %+v, and the random one %+v", name, planned, random)
		}
	}
}

// Each move scores and starts the wait anew, so only the pace keeps a bot from moving for ever.
func TestBotsKeepToAHumanPace(t *testing.T) {
	for rules, want := range map[string]int{ // the moves in 30 ticks
		"tick=0.5)\ndef on_swipe(g, d):":  90,
		"tick=0.05)\ndef on_swipe(g, d):": 9,
		"tick=1)\ndef on_tap(g, p):":      60,
	} {
		game := timedGame(t, `game("Pace", size=2, `+rules+"\n  g.score += 1\n  g.tick = g.tick\ndef on_tick(g):\n  pass")
		for _, kind := range bot.Kinds(game) {
			s, _ := game.Start(1)
			for ticks := 0; ticks < 30 && s.Moves <= want; {
				b, _ := bot.New(game, bot.Options{Kind: kind, Effort: 0.05}, uint64(ticks+s.Moves)) // as for a hint, it remembers nothing
				c, err := b.Choose(t.Context(), s)
				if err != nil {
					t.Fatal(err)
				}
				if s, _ = game.Next(s, c.Move); c.Move.Gesture == match.Tick {
					ticks++
				}
			}
			if s.Moves > want || kind != bot.Random && s.Moves < want {
				t.Errorf("%q: %s made %d moves, want %d", rules, kind, s.Moves, want)
			}
		}
	}
}

func TestAGameOfTicksAloneIsStopped(t *testing.T) {
	game := timedGame(t, "game(\"Clock\", tick=1)\ndef on_tick(g):\n  g.score += 1")
	if r := playTimed(t, game, "", 5); r.Over || r.Moves != 0 || r.Score != 100 {
		t.Errorf("got %+v, want 100 ticks", r)
	}
}

func BenchmarkFallingGames(b *testing.B) {
	for _, name := range fallingGames {
		b.Run(name, func(b *testing.B) {
			const moves = 100
			game := timedGame(b, name)
			for b.Loop() {
				playTimed(b, game, "", moves)
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*moves), "ms/move")
		})
	}
}

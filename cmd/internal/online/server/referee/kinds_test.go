package referee_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/online/server/referee"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
	"github.com/puzzles/puzzles/match/matchtest"
	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
)

// A part is some arguments of game(), and the hooks that they turn on.
type part struct{ name, arguments, hooks string }

// Each move of these calls gain, which wins on the fifth.
var ways = []part{
	{"hand", "hand=2", `
def deal(g):
    g.hand = [piece("x", g.pick([1, 2])), turned(piece("xx", 3))]
def on_place(g, i, p):
    g.put(g.hand[i], p)
    g.hand[i] = None
    if not any(g.hand):
        deal(g)
    gain(g)`},
	{"relocate", `relocate="Move"`, `
def deal(g): g.spawn(1)
def on_relocate(g, a, b):
    g.swap(a, b)
    gain(g)`},
	{"mark", `mark="Flag"`, `
def deal(g): pass
def on_mark(g, p):
    g.floor[p] = None if g.floor[p] else "flag"
    gain(g)`},
	{"typing", `alphabet="Aé"`, `
def deal(g): g.clues(LEFT, ["1 2", ""])
def on_type(g, p, c):
    g[p] = len(c) or None
    g.clues(UP, [g.moves, c])
    gain(g)`},
}

var settings = []part{
	{"alone", "size=2", ""},
	{"players", `size=2, players=["A", "B"]`, ""},
	{"ticks", "size=2, tick=0.4, undo=True", "def on_tick(g): g.spawn(2)"},
	{"secret", `size=2, secret=["gold"]`, "def on_guess(g): g.v.gold = g.pick([0, 1])"},
	{"levels", `levels=[".. ..", ".. .."], keep=["gold"]`, ""},
	{"levels and ticks", `levels=[".. ..", ".. .."], keep=["gold"], tick=0.4`, "def on_tick(g): g.v.gold += 1"},
	{"levels and players", `levels=[".. ..", ".. .."], keep=["gold"], players=["A", "B"]`, ""},
}

const pairedScript = `game("Pair", vars={"gold": 0}, %s, %s)
def setup(g): deal(g)
def gain(g):
    g.v.gold += 1
    g.score += g.v.gold
    if g.moves == 5:
        g.win()
%s
%s
`

func TestEachWayToMoveWorksInEachSetting(t *testing.T) {
	for _, way := range ways {
		for _, setting := range settings {
			t.Run(way.name+" with "+setting.name, func(t *testing.T) {
				source := fmt.Sprintf(pairedScript, way.arguments, setting.arguments, way.hooks, setting.hooks)
				session := dailySession(t, source)
				if err := matchtest.TestRules(session.Game().Rules(), nil); err != nil {
					t.Fatal(err)
				}
				for level := 1; ; level++ {
					if session = playThrough(t, session, source); !session.State().Won {
						t.Fatalf("level %d is not won after %d moves", level, session.State().Moves)
					}
					if level >= session.Game().Info().Levels {
						break
					}
					gold := session.State().Vars["gold"]
					if session = must(session.NextLevel(session.Terms()))(t); session.State().Vars["gold"] != gold {
						t.Fatalf("of %s gold, %q is kept", gold, session.State().Vars["gold"])
					}
				}
			})
		}
	}
}

func TestABundledGameOfEachKindIsSavedReplayedAndJudged(t *testing.T) {
	for _, name := range []string{"shaft", "twins", "swell", "quilt", "mosaic", "flip", "mines"} {
		t.Run(name, func(t *testing.T) {
			source, _ := mods.Source(name)
			session := dailySession(t, source)
			if session.Game().Info().Mark != "" {
				must(session.Play(match.Move{Gesture: match.Mark}))(t)
			}
			playThrough(t, session, source)
		})
	}
}

// must returns a function that gives the value, or fails its test with the error.
func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func dailySession(t *testing.T, source string) *match.Session {
	t.Helper()
	game := must(match.NewGame(must(script.Load("t.star", source, nil))(t), nil))(t)
	return must(match.NewSession(game, match.DailyTerms(time.Date(2024, 5, 1, 0, 0, 0, 0, time.UTC))))(t)
}

// playThrough has a bot play a session, which is resumed from its save and reloaded on the way.
// Its record must then replay, and be ranked unless it is of a game for two.
func playThrough(t *testing.T, session *match.Session, source string) *match.Session {
	t.Helper()
	var save strings.Builder
	session.SaveTo(&save)
	playBot(t, session, 4)
	session.Checkpoint()
	resumed := must(must(match.ParseSave(save.String()))(t).Resume(session.Game(), nil))(t)
	rules := must(script.Load("t.star", source+"# edited\n", nil))(t)
	reloaded := must(resumed.Under(rules))(t)
	if !reloaded.State().Equal(session.State()) || reloaded.Record().Changed {
		t.Fatalf("after a save and a reload, the position is\n%+v, want\n%+v", reloaded.State(), session.State())
	}
	playBot(t, reloaded, 16)

	end, text := reloaded.State(), reloaded.Record().String()
	if replayed := must(must(match.ParseRecord(text))(t).Replay(rules))(t); !replayed.State().Equal(end) {
		t.Errorf("the record leads elsewhere:\n%s", text)
	}
	roster := referee.Roster{Games: referee.Games{{Info: rules.Info(), Rules: rules}}}
	switch score, err := roster.Judge(t.Context(), nil, text); {
	case reloaded.Game().TwoSided():
		if err == nil || !strings.Contains(err.Error(), "two players") {
			t.Errorf("judging a game for two gives %v", err)
		}
	case err != nil || score.Points != end.Score || score.Moves != end.Moves || score.Won != end.Won || score.Table.Daily == "":
		t.Errorf("judging gives %+v, %v", score, err)
	}
	return reloaded
}

// playBot plays up to some steps, ticks included, with a little time before each.
func playBot(t *testing.T, session *match.Session, steps int) {
	t.Helper()
	player := must(bot.New(session.Game(), bot.Options{Effort: 0.01}, 1))(t)
	for ; steps > 0 && !session.State().Over; steps-- {
		session.Tick(70 * time.Millisecond)
		must(session.Play(must(player.Choose(t.Context(), session.State()))(t).Move))(t)
	}
}

package web

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/app/daily"
	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
)

// twoTaps has levels that are won by the second move.
const twoTaps = `game("Two taps", size=(2, 1), levels=["1.", "1.", "1."])

def on_tap(g, p):
    g.score += 1
    if g.score == 2:
        g.win()
`

// A visit is a server's page in a tab, which is closed without a word.
type visit struct {
	*keeper
	t          *testing.T
	controller *render.Controller
	now        time.Time
}

type instantSender struct{ store.Outbox }

func (instantSender) Name() string { return "Ada" }

func (s instantSender) Send(_ string, r match.Record, done func(render.Receipt)) {
	s.MarkSent(r)
	done(render.Receipt{Title: "Sent"})
}

type instantDailySender struct {
	instantSender
	day daily.Day
}

func (s instantDailySender) DailyTerms(now time.Time) match.Terms { return s.day.Terms(now) }

func follow(t *testing.T, m storage, link Settings, at string) *visit {
	link.Game, link.Script, link.Leaderboard, link.Level = cmp.Or(link.Game, "taps"), twoTaps, true, max(link.Level, 1)
	now, _ := time.Parse(time.DateTime, "2026-03-"+at+":00")
	st := store.Open(newDisk(m), func(warning string) { t.Error(warning) })
	st.HoldUnsent()
	cfg, err := link.Config(catalog.New(), st, match.Terms{Seed: 1, Began: now})
	if err != nil {
		t.Fatal(err)
	}
	k := &keeper{Store: st, settings: link, shown: func(*match.Session) {}}
	if cfg.Keeper, cfg.Sender = k, (instantSender{st.Outbox()}); link.Daily {
		cfg.Sender = instantDailySender{instantSender{st.Outbox()}, link.day()}
	}
	return (&visit{k, t, render.NewController(cfg), now}).waitAMinute()
}

// press takes a minute for each key.
func (v *visit) press(keys string) *visit {
	for key := range strings.FieldsSeq(keys) {
		v.controller.Handle(render.Key(key), v.now)
		v.waitAMinute()
	}
	return v
}

func (v *visit) waitAMinute() *visit {
	for range 4 {
		v.now = v.now.Add(15 * time.Second)
		v.controller.Scene(v.now)
	}
	v.Close()
	return v
}

func (v *visit) want(game string) *visit {
	v.t.Helper()
	s := v.playing
	if got := strings.TrimSpace(fmt.Sprintf("level %d move %d %s", s.Game().Level(), s.State().Moves, s.Terms().Daily)); got != game {
		v.t.Fatalf("the page shows %s, want %s", got, game)
	}
	return v
}

const win, send = "space space ", "t enter esc "

func TestAFinishedGameComesBackUntilItIsSent(t *testing.T) {
	m, link := newMemory(1<<20), Settings{AtLevel: true}
	follow(t, m, link, "14 10:00").press(win)
	follow(t, m, link, "14 11:00").want("level 1 move 2")
	v := follow(t, m, link, "14 12:00").want("level 1 move 2").press(send)
	if scores := v.Tables()[0].Scores; len(scores) != 1 {
		t.Errorf("the game is scored %d times", len(scores))
	}
	follow(t, m, link, "14 13:00").want("level 1 move 0").press(win + "n")
	follow(t, m, link, "14 14:00").want("level 1 move 0")
}

func TestGamesFollowARenamingOnTheServer(t *testing.T) {
	m, renamed := newMemory(1<<20), Settings{Game: "knocks", FormerNames: []string{"raps", "taps"}}
	follow(t, m, Settings{}, "14 10:00").press(win + "enter " + win)
	follow(t, m, Settings{Daily: true}, "14 10:30").press("space")
	v := follow(t, m, renamed, "14 11:00").want("level 2 move 2")
	if r := v.playing.Record(); r.Game != "knocks" || !v.Levels(v.playing.Game(), 0)[0].Won {
		t.Errorf("the game is sent as %s, or its first level is not won", r.Game)
	}
	v.press(send)
	follow(t, m, renamed, "14 12:00").want("level 3 move 0")
	renamed.Daily = true
	follow(t, m, renamed, "14 13:00").want("level 1 move 1 2026-03-14")
}

func TestALinkGivesItsOwnLevel(t *testing.T) {
	m := newMemory(1 << 20)
	follow(t, m, Settings{}, "14 10:00").press(win + "enter space").want("level 2 move 1")
	follow(t, m, Settings{AtLevel: true}, "14 11:00").want("level 1 move 0")
	follow(t, m, Settings{Daily: true}, "14 12:00").want("level 1 move 0 2026-03-14")
	follow(t, m, Settings{}, "14 13:00").want("level 2 move 1").press("space")
	follow(t, m, Settings{Level: 2, AtLevel: true}, "14 14:00").want("level 2 move 2").press(send)
	follow(t, m, Settings{}, "14 15:00").want("level 3 move 0")
}

func TestALinkGivesItsOwnDay(t *testing.T) {
	m, today, dated := newMemory(1<<20), Settings{Daily: true}, Settings{Daily: true, Day: "2026-03-14"}
	v := follow(t, m, today, "14 23:30").press(win + "n").want("level 1 move 0 2026-03-14")
	v.press(win + "enter").want("level 2 move 0 2026-03-14")

	follow(t, m, today, "14 23:57").press(win)
	v = follow(t, m, today, "15 00:05").want("level 1 move 2 2026-03-14")
	v.press(send + "n space").want("level 1 move 1 2026-03-15")
	follow(t, m, today, "15 00:30").want("level 1 move 1 2026-03-15")

	follow(t, m, dated, "14 23:59").press(win + "n space").want("level 1 move 1 2026-03-14")
	follow(t, m, dated, "20 10:00").want("level 1 move 1 2026-03-14").press("space")
	follow(t, m, today, "15 10:00").want("level 1 move 1 2026-03-15")
}

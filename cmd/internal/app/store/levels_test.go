package store_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

// purse has three levels and no points. Each swipe finds a coin, and a swipe up wins.
var purse = must(match.NewGame(must(script.Load("purse.star", `game("Purse", levels=["1", "2", "3"], vars={"gold": 0}, keep=["gold"])
def on_swipe(g, d):
    g.v.gold += 1
    if d == UP: g.win()
`, nil)), nil))

func swipe(s *match.Session, moves string) *match.Session {
	for move := range strings.FieldsSeq(moves) {
		must(s.Play(must(match.ParseMove(move))))
	}
	return s
}

// playLevel is a run of the program that makes some moves in a level of purse.
func playLevel(t *testing.T, disk store.Disk, level int, moves string, help ...match.Assist) {
	v := open(t, disk)
	s := swipe(v.begin(store.Request{Game: must(purse.AtLevel(level))}), moves)
	for _, a := range help {
		s.Assist(a)
	}
	if s.State().Over {
		v.Score(s)
	}
	v.quit(s)
	v.wantWarnings()
}

func wantOpening(t *testing.T, disk store.Disk, want string) {
	t.Helper()
	v := open(t, disk)
	s := v.resume(purse)
	if got := fmt.Sprintf("level %d, move %d, gold %s", s.Game().Level(), s.State().Moves, s.State().Vars["gold"]); got != want || s.Record().Changed {
		t.Errorf("the game opens at %s, want %s, with\n%v", got, want, s.Record())
	}
	v.quit(s)
}

func TestProgressIsTheFurthestWin(t *testing.T) {
	disk := newMemory()
	playLevel(t, disk, 1, "left left up")
	wantOpening(t, disk, "level 2, move 0, gold 3")
	playLevel(t, disk, 1, "left up")
	wantOpening(t, disk, "level 2, move 0, gold 2")
	playLevel(t, disk, 2, "up", match.Autoplayed)
	playLevel(t, disk, 1, "left left left up")
	v := open(t, disk)
	v.quit(v.begin(store.Request{Game: purse, Terms: match.DailyTerms(time.Now()), New: true}))
	wantOpening(t, disk, "level 3, move 0, gold 3")
	if got := fmt.Sprint(open(t, disk).Levels(purse, 0)); got != "[{true 0 2} {true 0 0} {false 0 0}]" {
		t.Errorf("the levels are %s", got)
	}
	playLevel(t, disk, 3, "left")
	wantOpening(t, disk, "level 3, move 1, gold 4")
	playLevel(t, disk, 3, "up")
	wantOpening(t, disk, "level 1, move 0, gold 0")
}

func TestLeavingALevelKeepsIt(t *testing.T) {
	v := open(t, newMemory())
	s := swipe(v.resume(purse), "left")
	daily := match.DailyTerms(time.Now())
	choose := func(level int, terms match.Terms, wantMoves int) {
		t.Helper()
		next := must(v.BeginLevel(must(purse.AtLevel(level)), terms))
		v.Keep(next)
		v.Release(s, true)
		if s = next; s.Game().Level() != level || s.State().Moves != wantMoves || s.Terms().Daily != terms.Daily {
			t.Fatalf("want level %d at move %d, got\n%v", level, wantMoves, s.Record())
		}
	}
	choose(2, match.Terms{}, 0)
	choose(1, match.Terms{}, 1)
	choose(1, match.Terms{}, 1)
	choose(1, daily, 0)
	swipe(s, "left left left")
	choose(2, match.Terms{}, 0)
	choose(1, match.DailyTerms(time.Now().AddDate(0, 0, 1)), 0)
	choose(1, daily, 3)
	if scores := v.scores(); len(scores) > 0 {
		t.Errorf("games were given up: %+v", scores)
	}
	v.wantWarnings()
}

func TestRestartCanBeUndoneInTheNextRun(t *testing.T) {
	disk := newMemory()
	v := open(t, disk)
	s := swipe(v.resume(purse), "left left")
	s.Restart()
	v.quit(s)
	for _, text := range disk.ending(".save") {
		if !strings.HasPrefix(text, "puzzles save 2\n") {
			t.Errorf("the save is\n%s", text)
		}
	}
	v = open(t, disk)
	if s = v.resume(purse); s.State().Moves != 0 || s.Undo() != nil || s.State().Moves != 2 || len(v.scores()) > 0 {
		t.Errorf("the game is\n%v\nwith the scores %+v", s.Record(), v.scores())
	}
}

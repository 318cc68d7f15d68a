//go:build unix

package main

import (
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
	"github.com/puzzles/puzzles/cmd/internal/online/client"
)

func TestAScoreGoesByItselfOnceItsScriptIsServed(t *testing.T) {
	t.Parallel()
	j, h := newScoreServer(t), newPlayerHome(t)
	const changed = oneTap + "# changed\n"
	term := h.finish(h.save("tap.star", changed), "--server", j.url)
	term.Keys("Enter")
	term.WaitFor("Kept for later")
	j.save("tap.star", changed)
	term.WaitFor("The score that waited has gone")
	j.waitForNames("Player")
	if h.quit(term, ""); h.waiting() > 0 {
		t.Error("the score waits on")
	}
}

func TestADaysGameIsKeptToAndCanBeSentAfterQuitting(t *testing.T) {
	t.Parallel()
	j, h := newScoreServer(t), newPlayerHome(t)
	args := []string{j.script, "--daily=2026-03-14", "--server", j.url}
	term := h.start(args...)
	term.Keys("Space", "n", "Space")
	term.WaitFor("Send score")
	h.quit(term, "")

	term = h.start(args...)
	term.Click(term.WaitFor("Send score"))
	term.WaitFor("Under what name?")
	term.Keys("Enter")
	term.WaitFor("Rank 1 of 1")
	h.quit(term, "")
	page, err := client.Server(j.url).Page(t.Context(), api.Query{Table: api.Table{Game: "tap", Daily: "2026-03-14"}})
	if err != nil || page.Total != 1 {
		t.Errorf("the day's table is %+v: %v", page, err)
	}
	h.finish(j.script, args[1:]...) // a new game, now that the last is sent

	for day, want := range map[string]string{"9999-01-01": "has not begun", "tomorrow": "a date such as"} {
		if out, err := h.command(j.script, "--daily="+day).CombinedOutput(); err == nil || !strings.Contains(string(out), want) {
			t.Errorf("--daily=%s gives %v: %s", day, err, out)
		}
	}
}

func TestADailyGameGoesOnAndGivesUpNoOther(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	game := h.save("adder.star", adder(1))
	const day = "--daily=2026-03-14"
	h.quit(h.start(game), "aaa")
	h.quit(h.start(game, day), "a")
	h.quit(h.start(game, day), "a")
	if len(h.saves()) != 2 || len(h.scores()) > 0 {
		t.Fatalf("the saves are %q, and the scores %+v", h.saves(), h.scores())
	}
	h.quit(h.start(game, day, "--new"), "")
	h.quit(h.start(game, "--new"), "")
	if scores := h.scores(); len(scores) != 2 || scores[0].Moves != 3 || scores[1].Moves != 2 || scores[1].Daily == "" {
		t.Errorf("the scores are %+v, want both games whole", scores)
	}
}

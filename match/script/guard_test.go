package script_test

import (
	"errors"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

func TestWaitingForTheProcessorCostsAScriptNothing(t *testing.T) {
	if testing.Short() || runtime.GOOS == "js" {
		t.Skip("it waits for seconds, and needs a thread's own clock")
	}
	const source = "for i in range(6):\n    print(i)\n    for j in range(20): pass\ngame('T')\n" + tapper
	if _, err := script.Load("t.star", source, func(string) { time.Sleep(600 * time.Millisecond) }); err != nil {
		t.Error(err)
	}
}

func TestOnlyAGuardIsATimeout(t *testing.T) {
	if testing.Short() {
		t.Skip("it fills the memory")
	}
	var now time.Duration
	for _, c := range []struct {
		line    string
		tick    time.Duration
		timeout bool
	}{
		{"while True: pass", 0, false},
		{"on_button(g, name)", 0, false},
		{"while True: big += big", 0, true},
		{"while True: pass", time.Minute, true},
	} {
		script.SetWorkClock(t, func() time.Duration { now += c.tick; return now })
		_, err := play(runaway(c.line), "button go")
		if !errors.Is(err, match.ErrBudget) || errors.Is(err, match.ErrTimeout) != c.timeout || strings.Contains(err.Error(), "try again") != c.timeout {
			t.Errorf("%s, with a clock that jumps by %v: %v", c.line, c.tick, err)
		}
	}
}

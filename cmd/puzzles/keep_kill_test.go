//go:build unix

package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/creack/pty"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/match"
)

// odometer is a game without end. Each move changes every character of its count, so the terminal gets it whole.
const odometer = `game("Odometer", size=(3, 3), vars={"count": "<>"}, hud=["count"])
def on_swipe(g, d):
    g[1, 1] = g.pick(range(1, 99))
    digits = str(100000 + g.moves)
    g.v.count = "<%s>" % digits if g.moves % 2 else "[%s]" % "".join([chr(ord(c) + 49) for c in digits.elems()])
`

var countOnScreen = regexp.MustCompile(`<1(\d{5})>|\[b([a-j]{5})\]`)

// lastCount returns the highest count of moves in an odometer's output.
func lastCount(output string) (moves int) {
	for _, found := range countOnScreen.FindAllStringSubmatch(output, -1) {
		n, _ := strconv.Atoi(found[1] + strings.Map(func(r rune) rune { return r - 'a' + '0' }, found[2]))
		moves = max(moves, n)
	}
	return moves
}

// A transcript is all that a program has written.
type transcript struct {
	sync.Mutex
	text []byte
}

func (t *transcript) Write(text []byte) (int, error) {
	t.Lock()
	defer t.Unlock()
	t.text = append(t.text, text...)
	return len(text), nil
}

func (t *transcript) String() string {
	t.Lock()
	defer t.Unlock()
	return string(t.text)
}

// killAtRandom plays until a random moment. It returns how many moves had been both shown and saved some time before.
func (h playerHome) killAtRandom(game string, dice *rand.Rand) (shown int) {
	cmd := h.command(game)
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	if err != nil {
		h.t.Fatal(err)
	}
	defer terminal.Close()
	output := new(transcript)
	defer cmd.Process.Kill()     //nolint:errcheck // it has ended, unless the test failed
	go io.Copy(output, terminal) //nolint:errcheck // it ends with the program
	play := func(d time.Duration) {
		for end := time.Now().Add(d); time.Now().Before(end); time.Sleep(time.Millisecond) {
			if strings.Contains(output.String(), "Quit") {
				_, _ = terminal.WriteString("a") // a failure shows as too few moves
			}
		}
	}
	moment := func() time.Duration { return time.Duration(dice.IntN(30_000)) * time.Microsecond }
	if dice.IntN(5) > 0 { // or else the kill comes during the start, while the save is read or made
		before := h.movesSaved()
		rig.Eventually(h.t, func() error {
			play(moment())
			if shown = lastCount(output.String()); shown <= before {
				return errors.New("no move is shown: " + output.String())
			}
			return nil
		})
		rig.Eventually(h.t, func() error { // a slow disk may be behind the screen
			if saved := h.movesSaved(); saved < shown {
				return fmt.Errorf("%d moves were shown, and %d are saved", shown, saved)
			}
			return nil
		})
	}
	play(moment())
	if err := cmd.Process.Signal(os.Kill); err != nil {
		h.t.Fatal(err)
	}
	_ = cmd.Wait() // it was killed
	return shown
}

func (h playerHome) movesSaved() (moves int) {
	for _, path := range h.saves() {
		text, _ := os.ReadFile(path) // a running game may just have replaced it
		moves += strings.Count(string(text), " left\n")
	}
	return moves
}

func TestKeepSurvivesAHundredKills(t *testing.T) {
	t.Parallel()
	for lane := range uint64(4) {
		t.Run(strconv.Itoa(int(lane)), func(t *testing.T) {
			t.Parallel()
			h, dice := newPlayerHome(t), rand.New(rand.NewPCG(lane, 0))
			game, finished := h.save("odometer.star", odometer), 0
			for kill := range 25 {
				finished = max(finished, h.killAtRandom(game, dice))
				for _, path := range h.saves() {
					text := h.read(path)
					if _, err := match.ParseSave(text); err != nil || !strings.HasSuffix(text, "\n") {
						t.Fatalf("kill %d left an unreadable save: %v\n%s", kill, err, text)
					}
				}
				if saved := h.movesSaved(); saved < finished || len(h.saves()) > 1 {
					t.Fatalf("kill %d: %d moves were finished, and %d are in %q", kill, finished, saved, h.saves())
				}
			}
			if finished == 0 {
				t.Fatal("no move was seen")
			}
			h.quit(h.start(game, "--new"), "")
			score := h.scores()[0]
			if h.end(score.Record); score.Moves < finished {
				t.Errorf("the game has %d moves, and %d were finished", score.Moves, finished)
			}
		})
	}
}

//go:build unix

package main

import (
	"errors"
	"image/color"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// The places of some keys, named as on a US keyboard.
const (
	placeQ, placeW, placeA, placeS, placeD, placeC = "24", "25", "38", "39", "40", "54"
	placeQuote                                     = "48"
	keypad8, keypad4, keypad2, keypad6, numLock    = "80", "83", "88", "85", "77"
)

// TestKeysOnEachLayout presses the same places on the keyboard, for a window and for a real terminal.
func TestKeysOnEachLayout(t *testing.T) {
	t.Parallel()
	letters := []string{placeA, "Down", placeD, placeW, "Left", placeS, "Right", "Up"}
	keypad := []string{keypad4, keypad2, keypad6, keypad8, numLock, keypad4, keypad2, keypad6, keypad8}
	for name, test := range map[string]struct {
		layout string
		keys   []string
		quit   string
	}{
		"US":             {"us", letters, placeQ},
		"keypad":         {"us", keypad, "ctrl+" + placeC},
		"Russian":        {"ru", letters, placeQ},
		"Russian Ctrl-C": {"ru", letters, "ctrl+" + placeC},
		"Greek":          {"gr", letters, placeQ},
		"Greek Ctrl-C":   {"gr", letters, "ctrl+" + placeC},
	} {
		for _, device := range []string{"window", "xterm"} {
			t.Run(name+" in "+device, func(t *testing.T) {
				display, record := rig.NewDisplay(t), filepath.Join(t.TempDir(), "record.txt")
				program, args := rig.Build(t, "cmd/puzzles"), []string{"2048", "--seed=7", "--record", record}
				var w *rig.Window
				layout := test.layout
				if device == "window" {
					w = display.Start(program, append(args, "--gui")...)
				} else {
					w = display.StartInXterm(append([]string{program}, args...)...)
					waitForColours(t, w)
					layout += ",us" // with no Latin layout beside it, xterm sends nothing for Ctrl-C
				}
				display.SetLayout(layout)
				w.Keys(test.keys...)
				w.Keys(test.quit)
				if code, output := w.Wait(); code != 0 {
					t.Fatalf("exit code %d: %s", code, output)
				}

				want := model2048(t, 0)
				for range 2 {
					for _, d := range []grid.Dir{grid.Left, grid.Down, grid.Right, grid.Up} {
						want.expect(swipeTo(d))
					}
				}
				got := must(match.ParseRecord(newPlayerHome(t).read(record)))
				if movesOf(got) != movesOf(want.session.Record()) {
					t.Errorf("the moves are %s, want %s", movesOf(got), movesOf(want.session.Record()))
				}
			})
		}
	}
}

func movesOf(r match.Record) string {
	var moves []string
	for _, m := range r.Moves {
		moves = append(moves, m.Move.String())
	}
	return strings.Join(moves, " ")
}

// waitForColours waits until a terminal shows more than black and white.
func waitForColours(t *testing.T, w *rig.Window) {
	rig.Eventually(t, func() error {
		shot, seen := w.Screenshot(), map[color.RGBA]bool{}
		for y := range shot.Rect.Dy() {
			seen[shot.RGBAAt(shot.Rect.Dx()/2-20, y)] = true
		}
		if len(seen) < 3 {
			return errors.New("the terminal shows no game")
		}
		return nil
	})
}

func TestWindowTypesADeadKeyOnce(t *testing.T) {
	for _, locale := range []string{"C", "C.UTF-8"} {
		t.Run(locale, func(t *testing.T) {
			j, display := newScoreServer(t), rig.NewDisplay(t)
			display.SetLayout("us(intl)")
			cmd := exec.Command(rig.Build(t, "cmd/puzzles"), j.script, "--gui", "--server", j.url)
			cmd.Env = []string{"LC_ALL=" + locale, "XMODIFIERS="}
			w := display.StartCmd(cmd)
			w.Keys("space", "t", "j", "o", "s", placeQuote, "e", "space", "q", placeQuote, "a", "x", "BackSpace")
			w.Keys("Return")
			j.waitForNames("josé qá")
		})
	}
}

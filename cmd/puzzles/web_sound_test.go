//go:build linux

package main

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/rig"
)

func TestAPageFromDiskSoundsAfterAGesture(t *testing.T) {
	microphone := rig.NewMicrophone(t)
	tab := rig.NewBrowser(t, microphone.Env, "--autoplay-policy=document-user-activation-required")
	tab.Open(newWorkshop(t).export("2048", "--seed", "7"))
	tab.WaitForGame()
	rig.Eventually(t, func() error {
		tab.Keys("left", "down", "u", "u") // undo, so that the game cannot end before a slow browser has opened its device
		tab.Keys("right", "up", "u", "u")
		time.Sleep(300 * time.Millisecond) // a browser that is kept busy drops its sounds
		if peak := slices.Max(microphone.Samples()); peak < 0.001 {
			return fmt.Errorf("the page is silent, with a peak of %g; uncaught: %q", peak, tab.Errors())
		}
		return nil
	})
}

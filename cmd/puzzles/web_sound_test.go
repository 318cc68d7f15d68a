//go:build linux

package main

import (
	"errors"
	"slices"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/rig"
)

func TestAPageFromDiskSoundsAfterAGesture(t *testing.T) {
	microphone := rig.NewMicrophone(t)
	tab := rig.NewBrowser(t, microphone.Env, "--autoplay-policy=document-user-activation-required")
	tab.Open(newWorkshop(t).export("2048", "--seed", "7"))
	tab.WaitForGame()
	rig.Eventually(t, func() error {
		if tab.Keys("left", "down", "right", "up"); slices.Max(microphone.Samples()) < 0.005 {
			return errors.New("the page is silent")
		}
		return nil
	})
}

//go:build linux

package main

import (
	"errors"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/rig"
)

func TestAPageFromDiskSoundsAfterAGesture(t *testing.T) {
	microphone := rig.NewMicrophone(t)
	tab := rig.NewBrowser(t, microphone.Env, "--autoplay-policy=document-user-activation-required")
	tab.Open(newWorkshop(t).export("2048", "--seed", "7"))
	tab.WaitForGame()
	rig.Eventually(t, func() error {
		if tab.Keys("left", "down", "right", "up"); tonesIn(microphone.Samples()) == nil {
			return errors.New("the page is silent")
		}
		return nil
	})
}

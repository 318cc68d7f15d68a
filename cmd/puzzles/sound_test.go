//go:build linux

package main

import (
	"errors"
	"fmt"
	"math"
	"math/cmplx"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/sound"
)

// findCascade returns a seed of 5x5 jewels in which swapping the middle gem, where
// the cursor starts, to the right gives a cascade of three waves.
func findCascade(t *testing.T) uint64 {
	t.Helper()
	game, _ := match.NewGame(jewels.Rules{}, map[string]string{"size": "5"})
	for seed := range uint64(1000) {
		s, _ := game.Start(seed)
		s, events, _ := game.Play(s, match.SwapMove(grid.Pt(2, 2), grid.Pt(3, 2)))
		if beeps := slices.DeleteFunc(events, func(e match.Event) bool { return e.Type != match.Beeped }); len(beeps) == 3 && !s.Over {
			return seed
		}
	}
	t.Fatal("no seed gives the cascade")
	return 0
}

// tonesIn cuts a recording at its silences, leaving out a tone that has not ended.
func tonesIn(samples []float32) (tones [][]float32) {
	const gap = rig.SampleRate / 100
	start, last := -1, 0
	for i, sample := range samples {
		if math.Abs(float64(sample)) > 1e-4 {
			if last = i; start < 0 {
				start = i
			}
		} else if start >= 0 && i-last > gap {
			tones, start = append(tones, samples[max(start-1, 0):last+2]), -1
		}
	}
	return tones
}

// pitchOf returns the frequency, in whole hertz, that is strongest in a tone.
func pitchOf(tone []float32) int {
	best, strongest := 0, 0.0
	for hz := 300; hz < 700; hz++ {
		var sum complex128
		for i := 0; i < len(tone); i += 8 {
			sum += cmplx.Rect(float64(tone[i]), 2*math.Pi*float64(hz*i)/rig.SampleRate)
		}
		if cmplx.Abs(sum) > strongest {
			best, strongest = hz, cmplx.Abs(sum)
		}
	}
	return best
}

func TestACascadeSoundsARisingScale(t *testing.T) {
	args := []string{"jewels", "--size", "5", "--seed", fmt.Sprint(findCascade(t))}
	program := rig.Build(t, "cmd/puzzles")
	for name, start := range map[string]func(t *testing.T, env string) (swap func()){
		"terminal": func(t *testing.T, env string) func() {
			term := rig.StartTerminal(t, rig.TerminalConfig{Env: []string{env}}, append([]string{program}, args...)...)
			term.WaitFor("Quit")
			return func() { term.Keys("Space", "Right") }
		},
		"window": func(t *testing.T, env string) func() {
			window := rig.NewDisplay(t).Start("env", slices.Concat([]string{env, program, "--gui"}, args)...)
			rig.Eventually(t, func() error {
				if corner := window.Screenshot().RGBAAt(0, 0); corner.B == 0 {
					return errors.New("the window is still black")
				}
				return nil
			})
			return func() { window.Keys("space", "Right") }
		},
	} {
		t.Run(name, func(t *testing.T) {
			// A busy machine can starve the sound server, which tears a tone; a fault of ours tears every take.
			var err error
			for range 4 {
				t.Run("take", func(t *testing.T) {
					microphone := rig.NewMicrophone(t)
					start(t, microphone.Env)()
					err = checkScale(t, microphone)
				})
				if err == nil {
					return
				}
			}
			t.Error(err)
		})
	}
}

func TestTheDeviceSleepsBetweenSoundsAndWakesInTime(t *testing.T) {
	var err error
	for range 4 { // as for a scale, a busy machine may spoil a take
		t.Run("take", func(t *testing.T) { err = checkRests(t) })
		if err == nil {
			return
		}
	}
	t.Error(err)
}

func checkRests(t *testing.T) error {
	microphone, speaker := rig.NewMicrophone(t), sound.New()
	t.Setenv("PULSE_SERVER", strings.TrimPrefix(microphone.Env, "PULSE_SERVER="))
	defer speaker.Close()
	speaker.Open()
	for _, before := range []string{"the start", "a rest", "the loss of the device"} {
		rig.Eventually(t, func() error {
			if streams := microphone.Control("list", "sink-inputs"); !strings.Contains(streams, "Corked: yes") {
				return fmt.Errorf("no stream is corked:\n%s", streams)
			}
			return nil
		})
		if before == "the loss of the device" {
			microphone.Reconnect()
		}
		asked := len(microphone.Samples())
		speaker.Play(render.Tone{Voice: render.Beep, Hz: 440, Length: 100 * time.Millisecond, Gain: 0.6})
		var heard []float32
		rig.Eventually(t, func() error {
			if heard = microphone.Samples()[asked:]; len(heard) < rig.SampleRate {
				return errors.New("the recording has stopped")
			}
			return nil
		})
		tones := tonesIn(heard)
		if len(tones) != 1 {
			return fmt.Errorf("after %s, heard %d tones", before, len(tones))
		}
		silence := slices.IndexFunc(heard, func(sample float32) bool { return sample != 0 })
		late, length := silence*1000/rig.SampleRate, len(tones[0])*1000/rig.SampleRate
		t.Logf("after %s, the tone follows %d ms of the recording and lasts %d ms", before, late, length)
		if late > 150 || length < 95 || length > 102 {
			return fmt.Errorf("after %s, the tone is late or cut", before)
		}
	}
	return nil
}

func checkScale(t *testing.T, microphone *rig.Microphone) error {
	var tones [][]float32
	rig.Eventually(t, func() error {
		if tones = tonesIn(microphone.Samples()); len(tones) == 0 || len(tones) < 3 && !microphone.Quiet() {
			return fmt.Errorf("heard %d tones", len(tones))
		}
		return nil
	})
	var pitches []int
	for _, tone := range tones {
		pitches = append(pitches, pitchOf(tone))
		if ms := len(tone) * 1000 / rig.SampleRate; ms < 95 || ms > 102 {
			return fmt.Errorf("a tone lasts %d ms, want 100", ms)
		}
		for i := 1; i < len(tone); i++ {
			if jump := math.Abs(float64(tone[i] - tone[i-1])); jump > 0.03 {
				return fmt.Errorf("a click: the signal jumps by %.3f", jump)
			}
		}
	}
	if want := []int{440, 453, 466}; !slices.Equal(pitches, want) {
		return fmt.Errorf("pitches = %v, want %v", pitches, want)
	}
	return nil
}

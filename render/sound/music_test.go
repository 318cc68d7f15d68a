package sound

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puzzles/puzzles/match"
)

var melody = match.Sound{Text: "a4:4 c5:4"}

func TestTheDeviceIsAwakeExactlyWhileMusicPlays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		calls, failed := make(chan string, 1000), false
		s := speakerOn(func(call string) error {
			if calls <- call; call == "loop" && !failed {
				failed = true
				return errors.New("gone")
			}
			return nil
		})
		defer s.Close()
		want := func(want ...string) {
			t.Helper()
			time.Sleep(time.Minute)
			var got []string
			for synctest.Wait(); len(calls) > 0; {
				got = append(got, <-calls)
			}
			if got = slices.Compact(got); !slices.Equal(got, want) {
				t.Errorf("the calls are %q, want %q", got, want)
			}
		}
		want("open", "rest")
		s.PlayMusic(melody, 1)
		want("loop", "close", "open", "loop")
		s.PlayMusic(melody, 0)
		want("loop", "rest")
		want()
	})
}

func TestMusicKeepsItsPlaceAndNeverClicks(t *testing.T) {
	s := New()
	s.open.Do(func() {}) // the test takes the samples, and no device does
	var heard []float32
	play := func(sound match.Sound, gain, seconds float64) (rises int) {
		s.PlayMusic(sound, gain)
		start := len(heard)
		for range int(seconds * 100) {
			piece := make([]float32, sampleRate/100)
			s.music.mix(piece)
			heard = append(heard, piece...)
		}
		for i := max(start, len(heard)-sampleRate/10); i < len(heard); i++ {
			if heard[i-1] < 0 && heard[i] >= 0 {
				rises++
			}
		}
		return rises
	}
	const a4, c5 = 44, 52 // waves in a tenth of a second
	for i, step := range []struct {
		sound match.Sound
		gain  float64
		want  int
	}{
		{melody, 1, a4}, {melody, 0, 0}, {match.Sound{Text: melody.Text, Quieter: 0.5}, 1, c5}, {match.Sound{}, 0, 0}, {melody, 1, a4}, {match.Sound{Text: "c5:8"}, 1, c5},
	} {
		if got := play(step.sound, step.gain, 0.6); got < step.want-1 || got > step.want+1 {
			t.Errorf("step %d ends with %d waves, want %d", i, got, step.want)
		}
	}
	for i := 1; i < len(heard); i++ {
		if jump := heard[i] - heard[i-1]; max(jump, -jump) > 0.03 {
			t.Fatalf("a click of %.3f at sample %d", jump, i)
		}
	}
}

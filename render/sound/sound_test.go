package sound

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puzzles/puzzles/render"
)

var beep = render.Tone{Voice: render.Beep, Hz: 440, Length: 100 * time.Millisecond, Gain: 1}

// A fakeDevice tells each call, and its own opening, to a function that may fail.
type fakeDevice func(call string) error

func (d fakeDevice) play([]float32) error { return d("play") }
func (d fakeDevice) loop(*music) error    { return d("loop") }
func (d fakeDevice) rest() error          { return d("rest") }
func (d fakeDevice) close()               { _ = d("close") }

func speakerOn(d fakeDevice) *Speaker {
	s := New()
	s.connect = func() (device, error) { return d, d("open") }
	s.Open()
	synctest.Wait()
	return s
}

func TestADeviceThatFailsOnceLosesNoTune(t *testing.T) {
	for how, fail := range map[string]func() error{
		"an error": func() error { return errors.New("gone") },
		"a panic":  func() error { panic("gone") },
	} {
		for failing, want := range map[string][]string{
			"nothing": {"open", "rest", "play", "rest", "close"},
			"open":    {"open", "open", "play", "rest", "close"},
			"rest":    {"open", "rest", "close", "open", "play", "rest", "close"},
			"play":    {"open", "rest", "play", "close", "open", "play", "rest", "close"},
			"close":   {"open", "rest", "play", "rest", "close"},
		} {
			synctest.Test(t, func(t *testing.T) {
				var calls []string
				s := speakerOn(func(call string) error {
					first := !slices.Contains(calls, call)
					if calls = append(calls, call); first && call == failing {
						return fail()
					}
					return nil
				})
				s.Play(beep)
				time.Sleep(time.Minute)
				s.Close()
				s.Close()
				if synctest.Wait(); !slices.Equal(calls, want) {
					t.Errorf("with %s in %s, the calls are %q, want %q", how, failing, calls, want)
				}
			})
		}
	}
}

func TestADeviceThatHangsHoldsNoCallerAndPlaysNothingLate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		recovered, plays := make(chan struct{}), 0
		s := speakerOn(func(call string) error {
			if <-recovered; call == "play" {
				plays++
			}
			return nil
		})
		defer s.Close()
		for range 100 {
			s.Play(beep) // were this to wait, the test would deadlock
		}
		time.Sleep(time.Second)
		close(recovered)
		synctest.Wait()
		s.Play(beep)
		if synctest.Wait(); plays != 1 {
			t.Errorf("%d tunes were played, want only the last", plays)
		}
	})
}

func TestAShortTuneDoesNotCutALongOneOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var rested time.Time
		s := speakerOn(func(call string) error {
			if call == "rest" {
				rested = time.Now()
			}
			return nil
		})
		long, start := beep, time.Now()
		long.Length = 2 * time.Second
		s.Play(long)
		s.Play(beep)
		time.Sleep(time.Minute)
		s.Close()
		if synctest.Wait(); rested.Sub(start) < long.Length {
			t.Errorf("the device rests after %v", rested.Sub(start))
		}
	})
}

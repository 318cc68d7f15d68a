package term

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/render"
)

// animateOver offers a link 60 large frames a second on a fake clock. It returns how many are
// sent in each of some seconds, and the greatest age of the picture at the far end.
func animateOver(rate float64, latency time.Duration, answers bool) (perSecond int, lag time.Duration) {
	const frameBytes, seconds = 60_000, 10
	l, free, last, frames := newLink(), epoch, epoch, 0
	var due []time.Time // of the answers
	send := func(bytes int, now time.Time) {
		free = latest(free, now).Add(time.Duration(float64(bytes) / rate * float64(time.Second)))
		if l.wrote(bytes); l.endFrame(now) && answers {
			due = append(due, free.Add(2*latency))
		}
	}
	send(0, epoch)
	for tick := range 60 * seconds {
		now := epoch.Add(time.Duration(tick) * time.Second / 60)
		for ; len(due) > 0 && !due[0].After(now); due = due[1:] {
			l.answer(due[0])
		}
		if allowance, _ := l.allowance(now); allowance > 0 {
			send(min(allowance, frameBytes), now)
			frames, lag, last = frames+1, max(lag, free.Add(latency).Sub(last)), now
		}
	}
	return frames / seconds, lag
}

func TestFramesArePacedByWhatTheLinkTakes(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		name        string
		rate        float64
		latency     time.Duration
		answers     bool
		leastFrames int
		mostLag     time.Duration
	}{
		{"quick", 1e8, 0, true, 60, 20 * ms},
		{"quick but far", 1e8, 40 * ms, true, 58, 200 * ms},
		{"100 KB/s", 100e3, 10 * ms, true, 6, 400 * ms},
		{"100 KB/s and far", 100e3, 50 * ms, true, 6, 499 * ms},
		{"100 KB/s without answers", 100e3, 10 * ms, false, 6, 400 * ms},
		{"30 KB/s", 30e3, 10 * ms, true, 5, 1100 * ms},
	} {
		if frames, lag := animateOver(c.rate, c.latency, c.answers); frames < c.leastFrames || lag > c.mostLag {
			t.Errorf("%s: %d frames a second, and up to %v behind", c.name, frames, lag)
		}
	}
}

func TestALostAnswerDoesNotStopTheFrames(t *testing.T) {
	l := newLink()
	l.answer(epoch)
	l.wrote(1e6)
	l.endFrame(epoch)
	bytes, retry := l.allowance(epoch)
	if later, _ := l.allowance(retry); bytes != 0 || later == 0 {
		t.Errorf("%d bytes may go at once, and %d at the time to try again", bytes, later)
	}
}

func TestLeavingWaitsForTheAnswersAndAsksNoMore(t *testing.T) {
	for answers, want := range map[bool]time.Duration{true: 300 * time.Millisecond, false: firstPatience} {
		synctest.Test(t, func(t *testing.T) {
			l, start := newLink(), time.Now()
			if l.endFrame(start); answers {
				time.AfterFunc(want, func() { l.answer(time.Now()) })
			}
			if l.settle(); (time.Since(start)-want).Abs() > time.Millisecond || l.endFrame(time.Now()) {
				t.Errorf("it waited %v and not %v, or asks again", time.Since(start), want)
			}
		})
	}
}

func TestARoughFrameKeepsItsTextAndBecomesExact(t *testing.T) {
	session := newSession(t, jewels.Rules{}, nil)
	scenes := []render.Scene{bare(t, 0, 4, 4), settled(session)}
	for _, k := range terminalKinds[:2] {
		rough, exact := k.open(t, 110, 33), k.open(t, 110, 33)
		exact.palette = rough.palette
		for _, scene := range scenes {
			exact.show(scene)
			frames := 0
			for ; frames == 0 || len(rough.rough) > 0 && frames < 100; frames++ {
				rough.draw(scene, exact.size)
				rough.flush(8000)
				wantText(t, rough, "Score", "Quit")
			}
			got, _, _ := rough.screen.(fakeScreen).GetContents()
			want, _, _ := exact.screen.(fakeScreen).GetContents()
			for i := range want {
				if got[i].Style != want[i].Style || !slices.Equal(got[i].Runes, want[i].Runes) {
					t.Fatalf("%s: after %d frames, cell %d is %v, want %v", k.name, frames, i, got[i], want[i])
				}
			}
			if frames == 1 && len(scene.Boards[0].Sprites) > 0 {
				t.Errorf("%s: all the gems went in one frame", k.name)
			}
		}
	}
}

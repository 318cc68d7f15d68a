package match_test

import (
	"bytes"
	"errors"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

const metronome = `game("Metronome", size=2, tick=0.5, undo=True, buttons={"Stop": "s", "Ask": "a"})
def on_tick(g):
    g.score += g.pick([1, 2])
def on_swipe(g, d):
    if d == UP:
        g.tick = 0.2
    if d == DOWN:
        g.tick = 0.05
def on_button(g, name):
    if name == "Stop":
        g.tick = 0
    else:
        g.ask("Go on?", ["Yes"])
def on_choice(g, name):
    pass
`

const ms = time.Millisecond

var tickMove = match.Move{Gesture: match.Tick}

func timedRules(tb rapid.TB, source string) match.Rules {
	tb.Helper()
	rules, err := script.Load("metronome.star", source, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return rules
}

func timedSession(tb rapid.TB, source string, terms match.Terms) *match.Session {
	tb.Helper()
	game, err := match.NewGame(timedRules(tb, source), nil)
	if err != nil {
		tb.Fatal(err)
	}
	s, err := match.NewSession(game, terms)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

// pass lets time go by as a screen does, and plays the ticks that fall due.
func pass(tb rapid.TB, s *match.Session, d time.Duration) {
	tb.Helper()
	end := s.Clock() + d
	for when, ok := s.NextTick(); ok && when <= end; when, ok = s.NextTick() {
		s.Tick(when - s.Clock())
		if _, err := s.Play(tickMove); err != nil {
			tb.Fatal(err)
		}
	}
	s.Tick(end - s.Clock())
}

// perform plays steps such as "300ms, up, undo".
func perform(tb rapid.TB, s *match.Session, steps string) {
	tb.Helper()
	for step := range strings.SplitSeq(steps, ", ") {
		d, err := time.ParseDuration(step)
		switch {
		case err == nil:
			pass(tb, s, d)
		case step == "undo":
			err = s.Undo()
		case step == "redo":
			_, err = s.Redo()
		case step == "restart":
			s.Restart()
			err = nil
		default:
			var m match.Move
			if m, err = match.ParseMove(step); err == nil {
				_, err = s.Play(m)
			}
		}
		if err != nil && !errors.Is(err, match.ErrIllegal) {
			tb.Fatalf("%s: %v", step, err)
		}
	}
}

func resumeTimed(tb rapid.TB, game *match.Game, text string) *match.Session {
	tb.Helper()
	save, err := match.ParseSave(text)
	if err != nil {
		tb.Fatal(err)
	}
	s, err := save.Resume(game, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func replayTimed(rules match.Rules, text string) (*match.Session, error) {
	r, err := match.ParseRecord(text)
	if err != nil {
		return nil, err
	}
	return r.Replay(rules)
}

func TestWhenTheNextTickIsDue(t *testing.T) {
	for steps, want := range map[string]time.Duration{
		"0s":                                500 * ms,
		"1200ms":                            1500 * ms,
		"tick, tick":                        1500 * ms,
		"300ms, left":                       500 * ms,
		"400ms, up":                         600 * ms,
		"400ms, up, 100ms, left, left":      600 * ms,
		"400ms, up, 100ms, up":              700 * ms,
		"400ms, up, 250ms":                  800 * ms,
		"button Stop, 9s, left":             0,
		"button Stop, 9s, up":               9200 * ms,
		"400ms, button Ask, 9s":             0,
		"400ms, button Ask, 9s, choose Yes": 9900 * ms,
		"700ms, up, 3s, undo":               1000 * ms,
		"700ms, up, 3s, undo, redo":         900 * ms,
		"700ms, up, 3s, restart":            500 * ms,
		"700ms, up, 300ms, restart, undo":   1100 * ms,
	} {
		s := timedSession(t, metronome, match.Terms{})
		perform(t, s, steps)
		if when, ok := s.NextTick(); when != want || ok != (want > 0) {
			t.Errorf("after %s, the next tick is at %v, %v; want %v", steps, when, ok, want)
		}
	}
}

func TestTheClockWaitsForATickAndEndsThem(t *testing.T) {
	s := timedSession(t, metronome, match.Terms{Limit: time.Second})
	if s.Tick(time.Minute); s.Clock() != 500*ms || s.TimeUp() {
		t.Fatalf("the clock ran on to %v", s.Clock())
	}
	pass(t, s, time.Minute)
	if _, err := s.Play(tickMove); !s.TimeUp() || len(s.Record().Moves) != 1 || s.State().Moves != 0 || !errors.Is(err, match.ErrIllegal) {
		t.Errorf("at %v, a tick gives %v, after %v", s.Clock(), err, s.Record().Moves)
	}
	if _, err := replayTimed(s.Game().Rules(), s.Record().String()); err != nil {
		t.Error(err)
	}
}

func TestAnyRealTimePlayReplaysAndResumes(t *testing.T) {
	steps := rapid.SampledFrom(strings.Split("33.3ms, 120ms, 700ms, 2s, tick, left, up, down, button Stop, button Ask, choose Yes, undo, redo, restart", ", "))
	rapid.Check(t, func(t *rapid.T) {
		s, log := timedSession(t, metronome, match.Terms{Seed: 1}), new(bytes.Buffer)
		s.SaveTo(log)
		for _, step := range rapid.SliceOfN(steps, 0, 30).Draw(t, "steps") {
			perform(t, s, step)
			killed := resumeTimed(t, s.Game(), log.String()).Record()
			all := s.Record().Moves
			if n := len(killed.Moves); n > len(all) || n < len(all) && all[len(all)-1].When-all[n].When >= 500*ms {
				t.Fatalf("of %v, a kill leaves %v", all, killed.Moves)
			}
			if _, err := replayTimed(s.Game().Rules(), killed.String()); err != nil {
				t.Fatalf("after a kill: %v", err)
			}
		}
		s.Checkpoint()
		var fresh bytes.Buffer
		s.SaveTo(&fresh)
		replayed, err := replayTimed(s.Game().Rules(), s.Record().String())
		if err != nil {
			t.Fatal(err)
		}
		want, _ := s.NextTick()
		for _, other := range []*match.Session{replayed, resumeTimed(t, s.Game(), log.String()), resumeTimed(t, s.Game(), fresh.String())} {
			if when, _ := other.NextTick(); when != want || !other.State().Equal(s.State()) || other.Record().String() != s.Record().String() {
				t.Fatalf("got a tick at %v after\n%v\nwant one at %v after\n%v", when, other.Record(), want, s.Record())
			}
		}
	})
}

func TestARecordOutOfStepWithItsTicksIsRefused(t *testing.T) {
	s := timedSession(t, metronome, match.Terms{})
	perform(t, s, "2100ms, left, 100ms, up, 1100ms")
	refused := func(r match.Record, want string) {
		t.Helper()
		if _, err := replayTimed(s.Game().Rules(), r.String()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q, for %v", err, want, r.Moves)
		}
	}
	for i, move := range s.Record().Moves {
		if move.Gesture != match.Tick {
			continue
		}
		without, early, late := s.Record(), s.Record(), s.Record()
		without.Moves = slices.Delete(without.Moves, i, i+1)
		early.Moves[i].When -= ms
		late.Moves[i].When += ms
		refused(without, "leaves out the tick that was due")
		refused(early, "none was due until")
		refused(late, "leaves out the tick that was due")
	}
	longer := s.Record()
	longer.Clock += time.Second
	refused(longer, "due at 3.400 s, before its end")
}

func TestBadLinesOfTicksAreRefused(t *testing.T) {
	const head = "puzzles record 3\ngame g\nseed 1\nmoves\n"
	for moves, want := range map[string]string{
		"ticks 3":                        "no two ticks",
		"1 tick\n1 tick\nticks 3":        "no two ticks",
		"1 tick\n2 tick\nticks -1":       "not a number of ticks",
		"1 tick\n2 tick\nticks 99999999": "more ticks than the limit",
	} {
		if _, err := match.ParseRecord(head + moves + "\nend\n"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", moves, err, want)
		}
	}
}

func TestAChangeOfPaceKeepsThePositionAndCanBeTakenBack(t *testing.T) {
	s := timedSession(t, metronome, match.Terms{})
	perform(t, s, "1400ms")
	restyled, err := s.Under(timedRules(t, metronome+"# a comment\n"))
	if err != nil || restyled.Record().Changed {
		t.Fatalf("a comment gives %v, or unranks the game", err)
	}
	faster, err := s.Under(timedRules(t, strings.Replace(metronome, "tick=0.5", "tick=0.1", 1)))
	if err != nil {
		t.Fatal(err)
	}
	if when, _ := faster.NextTick(); when != 1400*ms || !faster.Record().Changed || !faster.State().Equal(s.State()) {
		t.Errorf("the next tick is at %v, after\n%v", when, faster.Record())
	}
	if back, err := faster.Under(s.Game().Rules()); err != nil || back.Record().String() != s.Record().String() {
		t.Errorf("taking the change back gives %v", err)
	}
	perform(t, faster, "250ms")
	if again, err := replayTimed(faster.Game().Rules(), faster.Record().String()); err != nil || len(again.Record().Moves) != 5 {
		t.Errorf("got %v, for\n%v", err, faster.Record())
	}
}

func TestTheThirdFormatStillOpens(t *testing.T) {
	s := timedSession(t, metronome, match.Terms{Seed: 1})
	perform(t, s, "2100ms, left, 100ms, up, 1100ms, down, 300ms, undo, 500ms")
	record, errRecord := os.ReadFile("testdata/v3.record")
	save, errSave := os.ReadFile("testdata/v3.save")
	replayed, err := replayTimed(s.Game().Rules(), string(record))
	if err := errors.Join(errRecord, errSave, err); err != nil {
		t.Fatal(err)
	}
	for _, opened := range []*match.Session{replayed, resumeTimed(t, s.Game(), string(save))} {
		if !opened.State().Equal(s.State()) || opened.Record().String() != s.Record().String() {
			t.Errorf("got\n%v\nwant\n%v", opened.Record(), s.Record())
		}
	}
}

// playAnHour has 20 ticks and 3 moves a second.
func playAnHour(tb rapid.TB, save *bytes.Buffer) *match.Session {
	s := timedSession(tb, strings.Replace(metronome, "size=2, tick=0.5", "size=(7, 13), tick=0.05", 1)+"def setup(g):\n    g.fill('red')\n", match.Terms{})
	s.SaveTo(save)
	for s.Clock() < time.Hour {
		perform(tb, s, "333ms, left")
	}
	return s
}

func TestAnHourStaysSmallOnDisk(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 72,000 ticks")
	}
	var save bytes.Buffer
	if record := playAnHour(t, &save).Record().String(); len(record) > 250_000 || save.Len() > 300_000 {
		t.Errorf("the record has %d bytes, and the save %d", len(record), save.Len())
	}
}

func BenchmarkAnHourOfTicks(b *testing.B) {
	for b.Loop() {
		var before, after runtime.MemStats
		var save bytes.Buffer
		runtime.GC()
		runtime.ReadMemStats(&before)
		s := playAnHour(b, &save)
		runtime.GC()
		runtime.ReadMemStats(&after)
		b.ReportMetric(float64(after.HeapAlloc-before.HeapAlloc)/1e6, "MB-held")
		b.ReportMetric(float64(save.Len())/1e3, "kB-save")
		b.ReportMetric(float64(len(s.Record().String()))/1e3, "kB-record")
	}
}

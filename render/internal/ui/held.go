package ui

import (
	"slices"
	"time"

	"github.com/puzzles/puzzles/render/input"
)

// A RepeatPacer is a [Screen] that sets the pace of held keys, in place of the system.
type RepeatPacer interface {
	// RepeatOf returns how a command repeats. With false, that is left to the system.
	RepeatOf(cmd Command) (Repeat, bool)
}

// A Repeat is the pace of a held key. With the zero value, it acts only once.
type Repeat struct {
	Delay, Interval time.Duration
	// Group is comparable. Of the held keys in one group, only the latest repeats.
	Group any
}

// Repeated is the command of a key that is still held.
type Repeated struct{ Command Command }

// A heldKey is a key, or a gamepad's direction, that is down.
type heldKey struct {
	input   input.Input
	pressed bool // whether the press itself has come, so that any more are the system's repeats
	paced   bool // whether it has given the screen a command that the screen paces
	command Command
	repeat  Repeat
	next    time.Time // of its next repeat, or zero for none
}

// heldKeys are the keys that are down, the latest last.
type heldKeys struct {
	keys  []*heldKey
	guess repeatGuess
}

// hold notes that a key went down or came up.
func (s *Stack) hold(h input.Hold) {
	of := s.plain(h.Of)
	if i := s.keysDown.index(of); i >= 0 {
		group := s.keysDown.keys[i].repeat.Group
		s.keysDown.keys = slices.Delete(s.keysDown.keys, i, i+1)
		for _, k := range s.keysDown.keys { // or a finger that is late to lift would undo the move
			if k.repeat.Group == group && !k.next.IsZero() && k.next.Before(s.now) {
				k.next = s.now.Add(k.repeat.Delay)
			}
		}
	}
	if h.Down {
		s.keysDown.keys = append(s.keysDown.keys, &heldKey{input: of})
	}
}

func (s *Stack) plain(in input.Input) input.Input {
	if key, ok := in.(input.Key); ok {
		return Keys(s).Plain(key)
	}
	return in
}

func (h *heldKeys) index(in input.Input) int {
	return slices.IndexFunc(h.keys, func(k *heldKey) bool { return k.input == in })
}

// dropsRepeat reports whether input is a repeat of the system's that the screen does not want.
// It also starts the screen's own repeats.
func (s *Stack) dropsRepeat(in input.Input, cmd Command) bool {
	var repeat Repeat
	screen, paced := s.top().screen.(RepeatPacer)
	if paced = paced && s.Dialogs().Top() == nil; paced {
		repeat, paced = screen.RepeatOf(cmd)
	}
	i := s.keysDown.index(s.plain(in))
	if i < 0 {
		key, isKey := in.(input.Key)
		return isKey && s.keysDown.guess.isRepeat(key, s.now) && paced && repeat.Interval == 0
	}
	k := s.keysDown.keys[i]
	again := k.pressed
	if k.pressed = true; paced && repeat.Interval > 0 && k.next.IsZero() {
		k.command, k.repeat, k.next = cmd, repeat, s.now.Add(repeat.Delay)
	}
	k.paced = k.paced || paced // so that it cannot answer a dialog which opens meanwhile
	return again && k.paced
}

// repeatHeld gives the screen the repeats that are due. It comes before a scene and not before
// input, and makes up for no lost time, so that a slow machine does not overshoot a release.
func (s *Stack) repeatHeld() {
	for i, k := range s.keysDown.keys {
		if s.Dialogs().Top() != nil {
			k.next = time.Time{}
		}
		overrides := func(later *heldKey) bool { return later.repeat.Group == k.repeat.Group }
		if k.next.IsZero() || slices.ContainsFunc(s.keysDown.keys[i+1:], overrides) {
			continue
		}
		if !s.now.Before(k.next) {
			if k.next = k.next.Add(k.repeat.Interval); !k.next.After(s.now) {
				k.next = s.now.Add(k.repeat.Interval)
			}
			s.top().screen.Handle(Repeated{k.command})
		}
		s.WakeAfter(k.next.Sub(s.now))
	}
}

// A repeatGuess knows the system's repeats by their rhythm, where no release is reported:
// one long gap, and then gaps shorter than a finger can tap.
type repeatGuess struct {
	key     input.Key
	last    time.Time
	delayed bool // whether the long gap has come, and only short ones since
}

func (g *repeatGuess) isRepeat(key input.Key, now time.Time) bool {
	const (
		shortestDelay, longestDelay       = 180 * time.Millisecond, 700 * time.Millisecond
		shortestInterval, longestInterval = 10 * time.Millisecond, 95 * time.Millisecond
	)
	gap, same := now.Sub(g.last), key == g.key
	repeats := same && g.delayed && gap >= shortestInterval && gap <= longestInterval
	*g = repeatGuess{key, now, repeats || same && gap >= shortestDelay && gap <= longestDelay}
	return repeats
}

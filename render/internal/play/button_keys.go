package play

import (
	"slices"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/internal/ui"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
)

// buttonOfKey returns the action of the game's button that has a key. Two people at one
// keyboard have only the keys that are shared out to them.
func (s *Screen) buttonOfKey(k input.Key) (input.Action, bool) {
	i := slices.IndexFunc(s.player().seat.info().ButtonKeys, func(own string) bool { return ui.Keys(s.host).Plain(input.Key(own)) == k })
	if i < 0 || !slices.Contains(s.player().keys[keyboard.GameButton(i)], input.Key(s.player().seat.info().ButtonKeys[i])) {
		return "", false
	}
	return keyboard.GameButton(i), true
}

// withButtons returns the action of the button that another stands for, or else that action. Where
// the board has no use for a pick, it presses the button on Space: so do a gamepad, a flick and a
// second player. Likewise a direction presses the button on its arrow, in a game that is steered.
func (p *person) withButtons(action input.Action) input.Action {
	var key input.Key
	switch _, steers := keyboard.Directions[action]; {
	case action == input.Pick && !p.picks():
		key = input.KeySpace
	case steers && p.steering != nil:
		key = input.Key(action)
	}
	if i := slices.Index(p.seat.info().ButtonKeys, string(key)); i >= 0 {
		return keyboard.GameButton(i)
	}
	return action
}

// picks reports whether the gesture in use needs a pick.
func (p *person) picks() bool {
	return p.reader.Gesture() != match.Swipe && p.reader.Gesture() != match.Button
}

// gameButton returns one of the game's own buttons, with the best key that this person has for it.
func (p *person) gameButton(i int) ui.Button {
	b := ui.ActionButton(p.keys, words.Printable(p.seat.info().Buttons[i]), keyboard.GameButton(i))
	if p.withButtons(input.Pick) == b.Command && !slices.Contains(p.keys[keyboard.GameButton(i)], input.KeySpace) {
		b.Key = p.keys.Name(input.Pick)
	}
	b.ShowsKey = true
	return b
}

// buttonHelp lists the buttons that have keys of their own.
func (p *person) buttonHelp() (help []scene.KeyHelp) {
	for i := range p.seat.info().ButtonKeys {
		if b := p.gameButton(i); b.Key != "" {
			help = append(help, scene.KeyHelp{Keys: b.Key, Does: b.Label})
		}
	}
	return help
}

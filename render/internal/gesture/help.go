package gesture

import (
	"slices"

	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/keyboard"
	"github.com/puzzles/puzzles/render/scene"
)

// Help explains a game's controls in full.
type Help struct {
	Keys    []scene.KeyHelp
	Pointer []PointerHelp
}

// PointerHelp says how a move is made, in the words for each device.
type PointerHelp struct{ Mouse, Finger string }

func (h *Help) add(p PointerHelp) {
	if p != (PointerHelp{}) && !slices.Contains(h.Pointer, p) {
		h.Pointer = append(h.Pointer, p)
	}
}

// Table returns the help for a player with keys and a mouse.
func (h Help) Table() []scene.KeyHelp {
	table := slices.Clone(h.Keys)
	for _, p := range h.Pointer {
		table = append(table, scene.KeyHelp{Keys: "Mouse", Does: p.Mouse})
	}
	return table
}

// TouchText returns the help for a player who has only fingers, in sentences.
func (h Help) TouchText() (text []string) {
	for _, p := range h.Pointer {
		text = append(text, p.Finger+".")
	}
	return text
}

// Help explains the keys of the gesture in use, and all that the pointer can do.
func (r *Reader) Help(keys keyboard.Bindings) Help {
	h := Help{Keys: r.recognizer().help(keys)}
	for _, each := range []recognizer{r.recognizer(), r.owner(click), r.owner(stroke)} {
		if each != nil {
			h.add(each.pointerHelp())
		}
	}
	if placer := r.placer(); placer != nil && r.CanSwitch() {
		h.add(placer.pointerHelp())
	} else if placer != nil {
		h.Keys = append(h.Keys, keys.Help("Next piece", input.Switch))
	}
	r.addTypeHelp(&h)
	r.addMarkHelp(&h, keys)
	if r.CanSwitch() {
		h.Keys = append(h.Keys, keys.Help("Switch gesture", input.Switch))
	}
	return h
}

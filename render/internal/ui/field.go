package ui

import (
	"unicode"
	"unicode/utf8"

	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/internal/words"
	"github.com/puzzles/puzzles/render/scene"
)

// edited returns the field after a key, and whether that key is one that edits.
func edited(f scene.TextField, k input.Key) (scene.TextField, bool) {
	if k == input.KeySpace {
		k = " "
	}
	kept := []rune(f.Text)
	if f.Selected {
		kept = nil
	}
	switch r, size := utf8.DecodeRuneInString(string(k)); {
	case k == input.KeyBackspace:
		return withText(f, string(kept[:max(len(kept)-1, 0)])), true
	case size == len(k) && unicode.IsGraphic(r):
		return withText(f, string(append(kept, r))), true
	case k == input.KeyRight && f.Selected:
		return withText(f, f.Text), true
	}
	return f, false
}

// withText returns the field with as much of a text as it takes.
func withText(f scene.TextField, text string) scene.TextField {
	letters := []rune(words.Printable(text))
	return scene.TextField{Text: string(letters[:min(len(letters), f.Limit)]), Limit: f.Limit}
}

// fieldKeys are what the keys that edit nothing do beside a field, however they are bound elsewhere.
var fieldKeys = map[input.Key]input.Action{input.KeyEnter: input.Pick, input.KeyEscape: input.Pause, input.KeyLeft: input.Left, input.KeyRight: input.Right, input.KeyUp: input.Up, input.KeyDown: input.Down}

// typeKey gives a key to the dialog's field, and returns what else it does, if anything.
func (d *Dialog) typeKey(k input.Key) Command {
	if field, ok := edited(*d.Field, k); ok {
		d.Field = &field
		return nil
	}
	if k == input.KeyTab {
		d.focus = (d.focus + 1) % len(d.Buttons)
	}
	if action, ok := fieldKeys[k]; ok {
		return action
	}
	return nil
}

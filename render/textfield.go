package render

import (
	"unicode"
	"unicode/utf8"
)

// A TextField is a line that the player types in. Typing adds to its end.
type TextField struct {
	Text     string
	Limit    int  // the most characters
	Selected bool // whether the text is only an offer, which typing replaces
}

// edited returns the field after a key, and whether that key is one that edits.
func (f TextField) edited(k Key) (TextField, bool) {
	if k == KeySpace {
		k = " "
	}
	kept := []rune(f.Text)
	if f.Selected {
		kept = nil
	}
	switch r, size := utf8.DecodeRuneInString(string(k)); {
	case k == KeyBackspace:
		return f.holding(string(kept[:max(len(kept)-1, 0)])), true
	case size == len(k) && unicode.IsGraphic(r):
		return f.holding(string(append(kept, r))), true
	case k == KeyRight && f.Selected:
		return f.holding(f.Text), true
	}
	return f, false
}

// holding returns the field with as much of a text as it takes.
func (f TextField) holding(text string) TextField {
	letters := []rune(printable(text))
	return TextField{Text: string(letters[:min(len(letters), f.Limit)]), Limit: f.Limit}
}

// fieldKeys are what the keys that edit nothing do beside a field, however they are bound elsewhere.
var fieldKeys = map[Key]Action{KeyEnter: Pick, KeyEscape: Pause, KeyLeft: Left, KeyRight: Right, KeyUp: Up, KeyDown: Down}

// typeKey gives a key to the card's field, and returns what else it does, if anything.
func (c *card) typeKey(k Key) Action {
	if field, ok := c.Field.edited(k); ok {
		c.Field = &field
		return ""
	}
	if k == KeyTab {
		c.Focus = (c.Focus + 1) % len(c.Buttons)
	}
	return fieldKeys[k]
}

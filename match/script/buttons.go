package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match/internal/engine"
)

// A buttonsArg is the argument buttons of game(): a list of names, or a dict from name to key.
type buttonsArg struct{ names, keys stringsArg }

func (b *buttonsArg) Unpack(v starlark.Value) error {
	dict, ok := v.(*starlark.Dict)
	if !ok {
		return b.names.Unpack(v)
	}
	for name, key := range dict.Entries() {
		nameText, named := starlark.AsString(name)
		keyText, keyed := starlark.AsString(key)
		if !named || !keyed {
			return fmt.Errorf(`got %s: %s, want a name and a key, as in "Drop": "space"`, brief(name), brief(key))
		}
		b.names, b.keys = append(b.names, nameText), append(b.keys, strings.ToLower(keyText))
	}
	return nil
}

func (d *declaration) setButtonKeys(keys []string) error {
	if err := engine.CheckButtonKeys(d.info.Buttons, keys); err != nil {
		return hinted("game: "+err.Error(), `Give each button a key of its own, as in buttons={"Drop": "space", "Hold": "c"}.`)
	}
	d.info.ButtonKeys = keys
	return nil
}

func (d *declaration) setButtons(names []string) error {
	if len(names) > mostButtons {
		return errors.New("game: there are at most nine buttons, one for each key from 1 to 9")
	}
	for i, name := range names {
		if !isLabel(name) || slices.Contains(names[:i], name) {
			return fmt.Errorf("game: the button %q needs a name of its own, of 1 to 20 characters with single spaces", name)
		}
	}
	d.info.Buttons = names
	return nil
}

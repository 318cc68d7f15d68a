//go:build unix

package term

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
)

// kittyEvent is a key with the kind of event after its modifiers: 1 for a press, 2 for a repeat and 3 for a release.
var kittyEvent = regexp.MustCompile(`\x1b\[(\d+);(\d+):([123])([u~A-Z])`)

var codeOfArrow = map[string]int{"D": 57417, "C": 57418, "A": 57419, "B": 57420}

// markReleases rewrites the events of kitty's keyboard protocol as keys that tcell can read.
func markReleases(burst []byte) []byte {
	return kittyEvent.ReplaceAllFunc(burst, func(event []byte) []byte {
		parts := kittyEvent.FindStringSubmatch(string(event))
		number, modifiers, kind, final := parts[1], parts[2], parts[3], parts[4]
		if kind != "3" {
			return fmt.Appendf(nil, "\x1b[%s;%s%s", number, modifiers, final)
		}
		code := codeOfArrow[final]
		if final == "u" {
			code, _ = strconv.Atoi(number) // one that is too long is out of range below
		}
		if code <= 0 || code > lastKeyCode {
			return nil
		}
		return fmt.Appendf(nil, "\x1b[%du", firstRelease+code)
	})
}

// noteKitty notes whether tcell asks for kitty's protocol in some output, and so will also end it.
func (t *filteredTty) noteKitty(p []byte) {
	if !t.kitty.Load() && bytes.Contains(p, []byte("\x1b[>1u")) {
		t.kitty.Store(true)
	}
}

func (t *filteredTty) usesKitty() bool { return t.kitty.Load() }

package keyboard

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestLatin(t *testing.T) {
	for letters, want := range map[string]string{
		"цфыв ролд йгнт": "wasd hjkl quyn", // Russian
		"ЦФЫВ":           "wasd",
		"цфів":           "wasd", // Ukrainian
		"ςασδ ηξκλ θυνψ": "wasd hjkl uync",
		"ΑΣΔ\u037E":      "asdq",
	} {
		got := strings.Map(func(r rune) rune {
			key, _ := Latin(r)
			return key
		}, letters)
		if got != want {
			t.Errorf("%s are at %s, want %s", letters, got, want)
		}
	}
	for _, r := range "aQ;é1 日" {
		if key, ok := Latin(r); ok || key != r {
			t.Errorf("%c gives %c, %v", r, key, ok)
		}
	}
}

func TestEachLetterHasOnePlace(t *testing.T) {
	keys := 0
	for _, layout := range places {
		if keys += len(layout.keys); utf8.RuneCountInString(layout.letters) != len(layout.keys) {
			t.Errorf("%s does not pair with %s", layout.letters, layout.keys)
		}
	}
	if len(latin) != keys {
		t.Errorf("%d letters have %d places", len(latin), keys)
	}
}

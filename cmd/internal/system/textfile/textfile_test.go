package textfile_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
)

func TestEveryWayToSaveTheSameText(t *testing.T) {
	for name, data := range map[string]string{
		"clean":             "aé\n",
		"BOM and CRLF":      "\xEF\xBB\xBFaé\r\n",
		"CR":                "aé\r",
		"UTF-16":            "\xFF\xFEa\x00\xE9\x00\r\x00\n\x00",
		"UTF-16 big-endian": "\xFE\xFF\x00a\x00\xE9\x00\n",
		"UTF-16 unmarked":   "a\x00\xE9\x00\n\x00",
		"Windows-1252":      "a\xE9\n",
	} {
		if got := textfile.Decode([]byte(data)); got != "aé\n" {
			t.Errorf("%s reads as %q", name, got)
		}
	}
}

func TestLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	for size, refused := range map[int]bool{1 << 20: false, 1<<20 + 1: true} {
		if err := os.WriteFile(path, []byte(strings.Repeat("x", size)), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := textfile.Read(path, 1<<20); refused != (err != nil) || refused && !strings.Contains(err.Error(), "1 MiB") {
			t.Errorf("%d bytes: %v", size, err)
		}
	}
}

func TestACutInsideACharacterSpoilsOnlyThatCharacter(t *testing.T) {
	for data, want := range map[string]string{
		"é\n\xD0":               "é\n\uFFFD",
		"é\n\xF0\x9F\x98":       "é\n\uFFFD",
		"a\xE2\x80\r\nж\n":      "a\uFFFD\nж\n",
		"é\n\xD0\x00\x00":       "é\n\uFFFD\x00\x00",
		"\xC9\x94 caf\xE9 noir": "É” café noir", // Windows-1252 that begins like UTF-8
	} {
		if got := textfile.Decode([]byte(data)); got != want || textfile.IsWide([]byte(data)) {
			t.Errorf("%q reads as %q, want %q", data, got, want)
		}
	}
}

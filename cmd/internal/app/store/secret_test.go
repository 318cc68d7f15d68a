package store

import (
	"os"
	"path/filepath"
	"testing"
)

func keyIn(dir, server string) string { return Open(Folder(dir), nil).Outbox().Key(server) }

// The sample is frozen.
func TestSecretOfVersion1(t *testing.T) {
	const want = "43962f1411a7446959bef9838f8955db6641384d30fb5b9b23f229691f0d17f0"
	if got := keyIn("testdata/sent", "https://jam.example"); got != want {
		t.Errorf("the key is %s", got)
	}
}

func TestAKeyLastsAndIsOfOnePlayerAtOneServer(t *testing.T) {
	dir := t.TempDir()
	if own := keyIn(dir, "a"); own != keyIn(dir, "a") || own == keyIn(dir, "b") || own == keyIn(t.TempDir(), "a") {
		t.Errorf("the key %s changes with each run, or is shared", own)
	}
}

func TestOnlyADamagedSecretIsReplaced(t *testing.T) {
	for text, stays := range map[string]bool{
		`{"version":2,"secret":{"a":1}}`: true, "\uFEFF" + `{"version":1,"secret":"a"}` + "\r\n": true, `{"vers`: false, "": false,
	} {
		dir := t.TempDir()
		file := filepath.Join(dir, secretFile)
		if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		keyIn(dir, "a")
		if after, err := os.ReadFile(file); err != nil || (string(after) == text) != stays {
			t.Errorf("%q has become %q, %v", text, after, err)
		}
	}
}

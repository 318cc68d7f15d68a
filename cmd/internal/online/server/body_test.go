package server

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestABodyArrivesWholeWithOrWithoutATemporaryFolder(t *testing.T) {
	folder := t.TempDir()
	for _, temporary := range []string{folder, filepath.Join(folder, "missing")} {
		t.Setenv("TMPDIR", temporary)
		const start, end = `{"name":"a","record":"`, `"}`
		for _, size := range []int{100, maxHeld - 1, maxHeld, maxHeld + 1, maxShort + 1} {
			record := strings.Repeat("x", size-len(start+end))
			b, err := receive(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/", strings.NewReader(start+record+end)))
			if err != nil {
				t.Fatal(err)
			}
			if got, err := b.submission(); err != nil || got.Record != record || size > maxShort && !b.isLong() {
				t.Errorf("%d bytes give a record of %d, %v", size, len(got.Record), err)
			}
			b.close()
		}
	}
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("it leaves %v", left)
	}
}

package wasm

import (
	"bytes"
	"testing"
)

func FuzzGoVersion(f *testing.F) {
	const magic, producers = "\x00asm\x01\x00\x00\x00", "\x00\x1f\x09producers\x01\x08language\x01\x02Go\x06go1.26"
	for _, seed := range []string{"", "<html>", magic, magic + "\x01\x02ab", magic + producers, magic + producers[:9], magic + "\x00\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, wasm []byte) {
		version, err := goVersion(wasm)
		if err != nil {
			return
		}
		if !bytes.Contains(wasm, []byte(version)) {
			t.Errorf("the module does not hold %q", version)
		}
		if got, err := goVersion(append(bytes.Clone(wasm), producers...)); got != "go1.26" || err != nil {
			t.Errorf("with a producer it gives %q, %v", got, err)
		}
		if _, err := goVersion(append(bytes.Clone(wasm), producers[:20]...)); err == nil {
			t.Error("with half a section it is accepted")
		}
	})
}

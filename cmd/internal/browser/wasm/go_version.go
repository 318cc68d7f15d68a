package wasm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"go/version"
	"strings"
)

// goVersion returns the version of Go that a WebAssembly module names as its
// producer, or "" if it names none. Package debug/buildinfo does not read wasm.
func goVersion(wasm []byte) (string, error) {
	sections, ok := bytes.CutPrefix(wasm, []byte("\x00asm\x01\x00\x00\x00"))
	if !ok {
		return "", errors.New("is not WebAssembly")
	}
	var version []byte
	for len(sections) > 0 {
		const custom = 0
		kind := sections[0]
		var section []byte
		if section, sections, ok = cutSized(sections[1:]); !ok {
			return "", errors.New("is cut off")
		}
		if name, fields, _ := cutSized(section); kind == custom && string(name) == "producers" {
			_, language, _ := bytes.Cut(fields, []byte("\x08language\x01\x02Go"))
			version, _, _ = cutSized(language)
		}
	}
	return string(version), nil
}

// cutSized splits off the bytes that follow their own count.
func cutSized(data []byte) (sized, rest []byte, ok bool) {
	size, n := binary.Uvarint(data)
	if n <= 0 || size > uint64(len(data)-n) {
		return nil, nil, false
	}
	return data[n:][:size], data[n:][size:], true
}

// releaseOf turns a version such as "go1.26.8 X:none" into "go1.26".
func releaseOf(goVersion string) string {
	number, _, _ := strings.Cut(goVersion, " ")
	if release := version.Lang(number); release != "" {
		return release
	}
	return goVersion
}

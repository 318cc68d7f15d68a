// Package textfile reads text as people and their editors really save it.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Read returns the text of a file of at most limit bytes; see [Decode].
func Read(path string, limit int) (string, error) {
	data, err := ReadBytes(path, limit)
	return Decode(data), err
}

// ReadBytes is [Read] without the decoding.
func ReadBytes(path string, limit int) ([]byte, error) {
	data, err := readAtMost(path, limit+1)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot read %s: %w", path, cause.Err)
	}
	if err != nil {
		return nil, err
	}
	if len(data) > limit {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", path, limit>>20)
	}
	return data, nil
}

func readAtMost(path string, n int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil { // so that a large file is not copied as the buffer grows
		data.Grow(int(min(info.Size(), int64(n))) + bytes.MinRead)
	}
	_, err = data.ReadFrom(io.LimitReader(file, int64(n)))
	return data.Bytes(), err
}

// Decode turns UTF-8, UTF-16 or Windows-1252, with or without a byte order mark
// and with any line ends, into UTF-8 with Unix line ends.
func Decode(data []byte) string {
	if e := encodingOf(data); e != nil {
		data, _ = e.NewDecoder().Bytes(data) // these decoders replace what they cannot read, and never fail
	}
	text := strings.TrimPrefix(string(data), "\uFEFF")
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// IsWide reports whether [Decode] takes data for UTF-16.
func IsWide(data []byte) bool {
	e := encodingOf(data)
	return e != nil && e != unicode.UTF8 && e != encoding.Encoding(charmap.Windows1252)
}

// encodingOf returns nil for sound UTF-8. All our formats begin with an ASCII
// character, so a zero byte beside it gives UTF-16 away.
func encodingOf(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), len(data) > 1 && data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), len(data) > 1 && data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return nil
	case isCutUTF8(data):
		return unicode.UTF8 // which replaces what is left of the character
	}
	return charmap.Windows1252
}

// isCutUTF8 reports whether data has characters that only UTF-8 explains, and is faulty
// only where a line stops inside one. More lines may have been added after such a cut.
func isCutUTF8(data []byte) bool {
	proven := false
	for line := range bytes.FieldsFuncSeq(data, func(r rune) bool { return r == '\n' || r == '\r' || r == 0 }) {
		for utf8.FullRune(line) {
			r, size := utf8.DecodeRune(line)
			if r == utf8.RuneError && size == 1 {
				return false
			}
			line, proven = line[size:], proven || size > 1
		}
	}
	return proven
}

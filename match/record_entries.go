package match

import (
	"encoding/json"
	"errors"
)

// maxEntries bounds each list of a record or a save but its moves. Once read, a short entry takes many times its size.
const maxEntries = 100_000

var errTooManyEntries = errors.New("there are more options, variables, rows or earlier wins than the limit of 100,000")

// decodeJSON is [json.Unmarshal] for a text of at most maxEntries entries.
func decodeJSON(text string, v any) error {
	entries, quoted := 1, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case c == ',' && !quoted:
			entries++
		}
	}
	if entries > maxEntries {
		return errTooManyEntries
	}
	return json.Unmarshal([]byte(text), v)
}

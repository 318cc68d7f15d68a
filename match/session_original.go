package match

import (
	"encoding/json"
	"errors"
	"fmt"
)

// An original is a game as it was last played, before a change of rules altered it. It never changes.
type original struct {
	record Record // packed, with the undone moves too
	played int    // how many of those stand
	end    State  // where they lead
}

// Original returns the record and the last position of the game as it was played, if a
// change of rules has since altered its course. The session and its save keep them until
// the next move, so that taking the change back gives the game back, ranked as it was.
func (s *Session) Original() (r Record, end State, ok bool) {
	if s.original == nil {
		return Record{}, State{}, false
	}
	now := s.Header()
	r, end = s.original.record, s.original.end
	r.packed, r.Clock, r.Assists = r.packed.first(s.original.played), now.Clock, now.Assists
	end.Over = end.Over || s.TimeUp()
	return r.unpacked(), end, true
}

// lastPlayed returns the session's original, or else the session as one.
func (s *Session) lastPlayed() *original {
	if s.original != nil {
		return s.original
	}
	o := &original{s.Header(), s.played, s.state}
	o.record.packed = s.history.clone()
	return o
}

// storedOriginal is an original as a save holds it, in JSON on one line.
type storedOriginal struct {
	Played   int             `json:"played"`
	Position json.RawMessage `json:"position"`
	Record   string          `json:"record"`
}

func (o *original) encode() []byte {
	text, _ := json.Marshal(storedOriginal{o.played, json.RawMessage(encodeState(o.end)), o.record.String()}) // the position is sound JSON
	return text
}

func decodeOriginal(text string) (*original, error) {
	var stored storedOriginal
	if err := json.Unmarshal([]byte(text), &stored); err != nil {
		return nil, fmt.Errorf("bad original: %w", err)
	}
	record, err := ParsePackedRecord(stored.Record)
	if err != nil {
		return nil, fmt.Errorf("bad original: %w", err)
	}
	if stored.Played < 0 || stored.Played > record.Len() {
		return nil, errors.New("bad original: its record lacks the moves that were played")
	}
	end, err := decodeState(string(stored.Position))
	return &original{record, stored.Played, end}, err
}

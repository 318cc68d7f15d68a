package mods_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

// An ending is the part of a pipe reply that says where a game stands.
type ending struct {
	Board, Floor []string
	Score, Moves int
	Won, Over    bool
}

func endingOf(s match.State) ending {
	e := ending{Board: match.FormatBoard(s.Board), Score: s.Score, Moves: s.Moves, Won: s.Won, Over: s.Over}
	if floor := match.FormatBoard(s.Floor); len(floor) > 0 {
		e.Floor = floor
	}
	return e
}

// The first release wrote the records in testdata/released, and ends.json is what its
// replay --check says of them. Saves and scores carry over to a script only while this holds.
func TestReleasedRecordsPlayTheSame(t *testing.T) {
	const folder = "testdata/released"
	var ends map[string]ending
	if err := json.Unmarshal(must(os.ReadFile(filepath.Join(folder, "ends.json"))), &ends); err != nil {
		t.Fatal(err)
	}
	for name, want := range ends {
		t.Run(name, func(t *testing.T) {
			record := must(match.ParseRecord(string(must(os.ReadFile(filepath.Join(folder, name+".record"))))))
			session, err := record.Replay(load(name))
			if err != nil {
				t.Fatal(err)
			}
			if got := endingOf(session.State()); !reflect.DeepEqual(got, want) {
				t.Errorf("the record ends at %+v, want %+v", got, want)
			}
			if got := session.Record().Options; !maps.Equal(got, record.Options) {
				t.Errorf("the options are %v, want %v", got, record.Options)
			}
			was, is := must(script.Load(name+".star", record.Script, nil)).Info(), load(name).Info()
			if is.Title != was.Title || is.Author != was.Author || is.NoHints || is.NoUndo || is.Levels < was.Levels {
				t.Errorf("the title, author, help or levels differ: %+v", is)
			}
		})
	}
}

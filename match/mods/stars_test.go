package mods_test

import (
	"encoding/json"
	"os"
	"testing"
)

// The recorded wins of these games are shortest ones.
func TestThreeStarsAreForTheFewestMoves(t *testing.T) {
	for _, name := range []string{"lights", "pegs"} {
		var records []record
		if err := json.Unmarshal(must(os.ReadFile("testdata/"+name+".json")), &records); err != nil {
			t.Fatal(err)
		}
		for i, game := range levelsOf(name) {
			if level, moves := game.LevelInfo(), len(parseMoves(records[i].Win)); level.Name == "" || level.Stars[2] != moves {
				t.Errorf("%s: level %d, %q, has the stars %v and takes %d moves", name, i+1, level.Name, level.Stars, moves)
			}
		}
	}
}

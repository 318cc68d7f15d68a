package mods_test

import (
	"encoding/json"
	"os"
	"testing"
)

// The recorded wins of crates are shortest ones.
func TestCratesGrowsLongerAndGivesThreeStarsForItsRecordedWins(t *testing.T) {
	var records []record
	if err := json.Unmarshal(must(os.ReadFile("testdata/crates.json")), &records); err != nil {
		t.Fatal(err)
	}
	names, last := map[string]bool{"": true}, 0
	for i, game := range levelsOf("crates") {
		level, moves := game.Info().LevelInfo[i], len(parseMoves(records[i].Win))
		if names[level.Name] || level.Stars[2] != moves || moves < last {
			t.Errorf("level %d, %q, has the stars %v and takes %d moves, after one of %d", i+1, level.Name, level.Stars, moves, last)
		}
		names[level.Name], last = true, moves
	}
}

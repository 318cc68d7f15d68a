package store

import (
	"os"
	"slices"
	"testing"

	"github.com/puzzles/puzzles/match"
)

// The sample is frozen. It names the game of the sample record.
func TestSentGamesOfVersion1(t *testing.T) {
	text, err := os.ReadFile("testdata/v1/records/2048-802816317b/5f3db44b971d.txt")
	if err != nil {
		t.Fatal(err)
	}
	record, err := match.ParseRecord(string(text))
	if sent := Open(Folder("testdata/sent"), nil).Outbox().sent(); err != nil || !slices.Contains(sent.Games, gameID(record)) {
		t.Errorf("%s is not among %v: %v", gameID(record), sent, err)
	}
}

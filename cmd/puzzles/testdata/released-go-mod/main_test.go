package main

import (
	"testing"

	"github.com/puzzles/puzzles/match/matchtest"
)

func TestRules(t *testing.T) {
	if err := matchtest.TestRules(fifteen{}, nil); err != nil {
		t.Fatal(err)
	}
}

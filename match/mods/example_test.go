package mods_test

import (
	"fmt"
	"log"

	"github.com/puzzles/puzzles/match/mods"
	"github.com/puzzles/puzzles/match/script"
)

func Example() {
	source, _ := mods.Source("crates")
	rules, err := script.Load("crates.star", source, nil)
	if err != nil {
		log.Fatal(err)
	}
	info := rules.Info()
	fmt.Printf("%s, in %d levels\n", info.Summary, info.Levels)
	// Output: Push every crate onto a ring, in 20 levels
}

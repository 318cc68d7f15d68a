//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

// A leftGame is a command line, and where the first release left its game.
type leftGame struct {
	Args         []string
	Board, Floor []string
	Score, Moves int
}

func TestAHomeOfTheFirstReleaseOpensWhole(t *testing.T) {
	h := newPlayerHome(t)
	must(0, txtar.Write(must(txtar.ParseFile(filepath.Join("testdata", "released-home.txtar"))), filepath.Join(h.dir, "old")))
	h.dir = filepath.Join(h.dir, "old")
	saves, record := len(h.saves()), filepath.Join(h.dir, "record.txt")

	for line := range strings.Lines(h.read(filepath.Join(h.dir, "left.jsonl"))) {
		var want leftGame
		must(0, json.Unmarshal([]byte(line), &want))
		screen, quit := startRemote(t, slices.Concat(os.Environ(), rig.Env(t), []string{h.variable()}), append(want.Args, "--record", record)...)
		screen(deed{})
		if warnings := quit(); warnings != "" {
			t.Errorf("%s warns: %s", want.Args, warnings)
		}
		got := leftGame{Args: want.Args}
		if h.ask(&got, "replay", "--check", record); !reflect.DeepEqual(got, want) || strings.Contains(h.read(record), "\nrules changed\n") {
			t.Errorf("the game resumes unranked, or as\n%+v, want\n%+v", got, want)
		}
	}
	if now := len(h.saves()); now != saves {
		t.Errorf("%d saves have become %d", saves, now)
	}

	listed, written := h.scores(), 0
	for _, file := range must(filepath.Glob(filepath.Join(h.dir, "scores", "*"))) {
		for line := range bytes.Lines([]byte(h.read(file))) {
			var want store.Score
			must(0, json.Unmarshal(line, &want))
			want.Record = filepath.Join(h.dir, want.Record)
			if written++; !slices.ContainsFunc(listed, func(s store.Score) bool { return reflect.DeepEqual(s, want) }) {
				t.Errorf("the scores lack %s", line)
			}
		}
	}
	if len(listed) != written || written == 0 {
		t.Errorf("%d scores are listed, of %d", len(listed), written)
	}
}

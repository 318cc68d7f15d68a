package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
)

type pipeRequest map[string]any

type pipeAnswer struct {
	Board, Legal     []string
	Score            int
	Won, Over, Moved bool
	Error, Hint      string
	Survival         []float64
	Events           []struct {
		Type  string
		Cells [][2]int
		Hz    int
	}
}

// askPipe sends requests to "puzzles pipe" with args, and returns its replies.
func askPipe(t testing.TB, requests []pipeRequest, args ...string) []pipeAnswer {
	t.Helper()
	var in bytes.Buffer
	for _, r := range requests {
		if err := json.NewEncoder(&in).Encode(r); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.Command(rig.Build(t, "cmd/puzzles"), append([]string{"pipe"}, args...)...)
	cmd.Stdin = &in
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	answers := decodeLines[pipeAnswer](t, out)
	if len(answers) != len(requests) {
		t.Fatalf("%d replies to %d requests", len(answers), len(requests))
	}
	return answers
}

func decodeLines[T any](t testing.TB, data []byte) []T {
	t.Helper()
	var values []T
	for line := range bytes.Lines(data) {
		var v T
		if err := json.Unmarshal(line, &v); err != nil {
			t.Fatal(err)
		}
		values = append(values, v)
	}
	return values
}

type vector struct {
	Board, Legal, After []string
	Move                *string
	Score               int
	Waves               []int
	Survival            []float64
}

func readVectors(t *testing.T, name string) []vector {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "vectors", name+".jsonl"))
	if err != nil || len(data) == 0 {
		t.Fatalf("no vectors: %v", err)
	}
	return decodeLines[vector](t, data)
}

// playVectors checks each vector's legal moves and resulting board, and returns
// the replies to its move.
func playVectors(t *testing.T, vectors []vector, args ...string) []pipeAnswer {
	t.Helper()
	var requests []pipeRequest
	for _, v := range vectors {
		requests = append(requests, pipeRequest{"board": v.Board, "refill": false}, pipeRequest{"move": v.Move})
	}
	answers := askPipe(t, requests, args...)
	var played []pipeAnswer
	for i, v := range vectors {
		before, after := answers[2*i], answers[2*i+1]
		if slices.Sort(before.Legal); !slices.Equal(before.Legal, slices.Sorted(slices.Values(v.Legal))) || before.Over != (len(v.Legal) == 0) {
			t.Errorf("line %d: legal = %q and over = %v, want %q", i+1, before.Legal, before.Over, v.Legal)
		}
		if v.Move != nil && (!slices.Equal(after.Board, v.After) || after.Moved != slices.Contains(v.Legal, *v.Move)) {
			t.Errorf("line %d: board = %q and moved = %v, want %q", i+1, after.Board, after.Moved, v.After)
		}
		played = append(played, after)
	}
	return played
}

func TestVectors2048(t *testing.T) {
	vectors := readVectors(t, "2048")
	for i, got := range playVectors(t, vectors, "2048") {
		if got.Score != vectors[i].Score {
			t.Errorf("line %d: score = %d, want %d", i+1, got.Score, vectors[i].Score)
		}
	}
}

func TestVectorsJewels(t *testing.T) {
	vectors := readVectors(t, "jewels")
	scale := []int{440, 453, 466, 481, 497, 513, 531, 549, 569, 589, 611, 635}
	flat := playVectors(t, vectors, "jewels", "--scoring", "flat")
	for i, got := range playVectors(t, vectors, "jewels") {
		var waves, beeps []int
		for _, e := range got.Events {
			switch e.Type {
			case "clear":
				waves = append(waves, len(e.Cells))
			case "beep":
				beeps = append(beeps, e.Hz)
			}
		}
		wantCombo, wantFlat := 0, 0
		for k, n := range vectors[i].Waves {
			wantCombo += (k + 1) * (n * n / 3)
			wantFlat += n * n / 3
		}
		if !slices.Equal(waves, vectors[i].Waves) || !slices.Equal(beeps, scale[:len(waves)]) {
			t.Errorf("line %d: waves %v beep at %v, want waves %v", i+1, waves, beeps, vectors[i].Waves)
		}
		if got.Score != wantCombo || flat[i].Score != wantFlat {
			t.Errorf("line %d: scores %d and %d, want %d and %d", i+1, got.Score, flat[i].Score, wantCombo, wantFlat)
		}
	}
}

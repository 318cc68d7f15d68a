package mods_test

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/bot"
)

var update = flag.Bool("update", false, "search for a win on each level, and rewrite testdata")

// A record is what testdata keeps of one level.
type record struct {
	Seed        uint64 `json:"seed"`
	Win         string `json:"win"`
	Fingerprint string `json:"fingerprint"`
}

func TestLevelsAreWinnableAndSeedsKeepTheirGames(t *testing.T) {
	eachGame(t, func(t *testing.T, name string) {
		levels, file := levelsOf(name), filepath.Join("testdata", name+".json")
		if *update {
			writeRecords(t, file, levels)
		}
		var records []record
		if err := json.Unmarshal(must(os.ReadFile(file)), &records); err != nil || len(records) != len(levels) {
			t.Fatalf("%s has %d of %d levels (%v); run with -update", file, len(records), len(levels), err)
		}
		for i, r := range records {
			states := replay(t, levels[i], r)
			if !states[len(states)-1].Won && !endless(levels[i]) {
				t.Errorf("level %d: the recorded moves do not win", i+1)
			}
			if got := fingerprint(states); got != r.Fingerprint {
				t.Errorf("level %d: seed %d now gives another game, which breaks saves and replays; if that is meant, run with -update", i+1, r.Seed)
			}
		}
	})
}

// endless reports whether a game has no win. Its record is some of a bot's play.
func endless(game *match.Game) bool { return game.Info().Tick != 0 || game.Info().Name == "quilt" }

func botGame(game *match.Game, kind bot.Kind, seed uint64) (played string, won bool) {
	b, s := must(bot.New(game, bot.Options{Kind: kind}, seed)), must(game.Start(seed))
	var moves []string
	for len(moves) < 300 && !s.Over {
		m := must(b.Choose(context.Background(), s)).Move
		s, moves = must(game.Next(s, m)), append(moves, m.String())
	}
	return strings.Join(moves, "; "), s.Won
}

func replay(t *testing.T, game *match.Game, r record) []match.State {
	t.Helper()
	states := []match.State{must(game.Start(r.Seed))}
	for i, m := range parseMoves(r.Win) {
		s, _, err := game.Play(states[i], m)
		if err != nil {
			t.Fatalf("level %d, move %d (%v): %v", game.Level(), i+1, m, err)
		}
		states = append(states, s)
	}
	return states
}

func fingerprint(states []match.State) string {
	hash := sha256.New()
	for _, s := range states {
		hash.Write(fmt.Appendln(nil, position(s), s.Score))
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

func position(s match.State) string {
	return fmt.Sprint(match.FormatBoard(s.Board), match.FormatBoard(s.Floor), s.Vars)
}

func writeRecords(t *testing.T, file string, levels []*match.Game) {
	t.Helper()
	records := make([]record, len(levels))
	for i, game := range levels {
		r := &records[i]
		for r.Win == "" {
			if r.Seed++; r.Seed > 20 {
				t.Fatalf("level %d: no win found", i+1)
			}
			r.Win = findWin(game, r.Seed)
		}
		r.Fingerprint = fingerprint(replay(t, game, *r))
	}
	if err := os.WriteFile(file, append(must(json.MarshalIndent(records, "", "\t")), '\n'), 0o600); err != nil {
		t.Fatal(err)
	}
}

func followHints(game *match.Game, seed uint64) string {
	var moves []string
	for s := must(game.Start(seed)); !s.Won; {
		m, _, err := game.Advise(s)
		if err != nil {
			return ""
		}
		s, moves = must(game.Next(s, m)), append(moves, m.String())
	}
	return strings.Join(moves, "; ")
}

// findWin returns moves that win, or "". Without chance or a second side it searches breadth
// first, for the shortest; otherwise it follows only the best few positions.
func findWin(game *match.Game, seed uint64) string {
	if endless(game) {
		moves, _ := botGame(game, "", seed)
		return moves
	}
	if game.Info().Name == "voyage" { // a search of sixty levels would take minutes
		if moves, won := botGame(game, bot.Greedy, seed); won {
			return moves
		}
		return ""
	}
	if game.Info().Advises {
		return followHints(game, seed)
	}
	const beamWidth, mostPositions, mostMoves = 12, 200_000, 3000
	type node struct {
		state match.State
		moves string
		worth float64
	}
	layer, seen := []node{{state: must(game.Start(seed))}}, map[string]bool{}
	dice := match.NewRand(seed)
	for len(layer) > 0 && len(seen) < mostPositions && layer[0].state.Moves < mostMoves {
		var next []node
		for _, n := range layer {
			for _, m := range must(game.Legal(n.state)) {
				s, moves := must(game.Next(n.state, m)), n.moves+"; "+m.String()
				if s.Won {
					return strings.TrimPrefix(moves, "; ")
				}
				if key := position(s); !s.Over && !seen[key] {
					seen[key] = true
					next = append(next, node{s, moves, must(game.Evaluate(s))})
				}
			}
		}
		if layer = next; len(layer) > beamWidth && (game.TwoSided() || layer[0].state.Rand != match.NewRand(seed)) {
			match.Shuffle(&dice, layer) // or ties would crowd one corner
			slices.SortStableFunc(layer, func(a, b node) int { return cmp.Compare(b.worth, a.worth) })
			layer = layer[:beamWidth]
			clear(seen) // a position may come again with other luck ahead
		}
	}
	return ""
}

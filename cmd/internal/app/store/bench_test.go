package store_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
)

// endlessRules is a game that never ends and whose moves cost next to nothing, which leaves the cost of saving.
type endlessRules struct{}

func (endlessRules) Info() match.Info {
	return match.Info{Name: "pendulum", Size: grid.Size{W: 4, H: 4}, Gestures: []match.Gesture{match.Swipe}}
}

func (endlessRules) Setup(*match.Turn) error { return nil }

func (endlessRules) Play(t *match.Turn, _ match.Move) error {
	t.AddScore(1)
	return nil
}

// BenchmarkSaveMove times a move with its write to a real folder. Use -benchtime 2000x,
// or the game grows long whatever it began at.
func BenchmarkSaveMove(b *testing.B) {
	for _, moves := range []int{10, 100_000} {
		b.Run(fmt.Sprint("from=", moves), func(b *testing.B) {
			s := play(must(match.NewSession(must(match.NewGame(endlessRules{}, nil)), match.Terms{})), moves)
			v := open(b, store.Folder(b.TempDir()))
			v.Keep(s)
			v.Close()
			for b.Loop() {
				must(s.Play(match.Move{}))
			}
			v.quit(s)
			v.wantWarnings()
		})
	}
}

// BenchmarkResumeAfterAnEdit times the start of an edited script with a save of 1,000 moves and 10,000 scores.
func BenchmarkResumeAfterAnEdit(b *testing.B) {
	disk, game, edited := newMemory(), adder("", "pass"), adder("", "pass # a comment")
	v := open(b, disk)
	v.quit(play(v.newGame(play(v.resume(game), 7)), 1000))
	for name, line := range disk.ending(".jsonl") {
		var lines strings.Builder
		for i := range 10_000 {
			lines.WriteString(strings.Replace(line, ".txt", fmt.Sprint(i, ".txt"), 1))
		}
		disk.files[name] = lines.String()
	}
	for b.Loop() {
		v := open(b, disk.afterKill())
		if v.resume(edited).Record().Changed || v.Best(edited, 0) != 7 {
			b.Fatal("the edit cost a rank or a score")
		}
	}
}

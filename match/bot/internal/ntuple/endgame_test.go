package ntuple

import (
	"bytes"
	"math"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match/bot/internal/packed"
)

const lateSample packed.Board = 0x0000_0121_4578_edcb

func TestTheEndgameLastsUntil32768(t *testing.T) {
	for b, want := range map[packed.Board]bool{
		lateSample: true, 0x000b_edcb: true, 0x00ee: true, 0x00aa_0edc: false, 0x0000_dcba: false, 0x0012_000f: false,
	} {
		if InEndgame(b) != want {
			t.Errorf("InEndgame(%x) is not %v", b, want)
		}
	}
}

func TestSimplifiedIsAsCellByCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var b packed.Board
		var count [16]int
		for i, rank := range rapid.SliceOfN(rapid.IntRange(0, 14), 16, 16).Draw(t, "ranks") {
			b |= packed.Board(rank) << (4 * i)
			count[rank]++
		}
		next := 9
		for rank := 14; rank >= 9; rank-- {
			if count[rank] > 1 {
				next = rank
			}
		}
		for i := range 16 {
			want := min(b.Rank(i), 11)
			if after := b.Rank(i) - next; after == 0 || after == 1 {
				want = 9 + after
			} else if want >= 9 {
				want = 11
			}
			if got := simplified(b).Rank(i); got != want {
				t.Fatalf("cell %d of %x is %d, want %d", i, b, got, want)
			}
		}
	})
}

func TestEndgameFilesKeepWhatWasLearnt(t *testing.T) {
	opener, err := ReadNetwork(bytes.NewReader(builtIn(t, "2048.net")))
	if err != nil {
		t.Fatal(err)
	}
	l := new(EndgameLearner)
	student := NewEndgameStudent(l, opener, 1)
	_, moves := student.Lesson(1)
	start := student.game[0]
	if l.Moves = int64(moves); !InEndgame(start) {
		t.Fatalf("the lesson began at %x", start)
	}
	var checkpoint, file bytes.Buffer
	if err := l.Write(&checkpoint); err != nil {
		t.Fatal(err)
	}
	if again, err := ReadEndgameLearner(&checkpoint); err != nil || *again != *l {
		t.Errorf("the checkpoint reads back otherwise: %v", err)
	}
	if err := l.Network(2).Write(&file); err != nil {
		t.Fatal(err)
	}
	if _, err := ReadEndgame(bytes.NewReader(file.Bytes()[:file.Len()-1])); err == nil || !strings.Contains(err.Error(), "cut off") {
		t.Errorf("a cut-off file gives %v", err)
	}
	e, err := ReadEndgame(&file)
	if err != nil {
		t.Fatal(err)
	}
	var f features
	f.set(start)
	for _, b := range start.Symmetries() {
		if got, want := e.Value(b), weigh[float32](&l.weights, &f); want < 100 || math.Abs(float64(got-want)) > float64(len(f)) {
			t.Errorf("%x is worth %g, want %g", b, got, want)
		}
	}
}

func builtIn(t *testing.T, name string) []byte {
	t.Helper()
	file, err := os.ReadFile("../../" + name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

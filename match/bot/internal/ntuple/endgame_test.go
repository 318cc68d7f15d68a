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

func TestAStageEndsWhenIts512HasMerged(t *testing.T) {
	for _, c := range []struct {
		board   packed.Board
		stage   Stage
		endgame bool
	}{
		{0x0000_0123, 0, false},
		{0x0088_1dcb, 28, false},
		{0x0011_dcb9, 29, true},
		{0x0009_dcb9, 29, true},
		{0x0000_dcba, 30, true},
		{0x0000_00dd, 31, true},
		{0x0000_000e, 32, false},
		{0x009a_edcb, lastStage, true},
		{0x0000_00ee, lastStage, true},
		{0x0000_09ee, 64, true}, // only this network can merge into 32768
	} {
		if got := StageOf(c.board); got != c.stage || got.Endgame() != c.endgame {
			t.Errorf("%x is in stage %d, endgame %v", c.board, got, got.Endgame())
		}
	}
}

func TestLargeTilesOutOfOrderAreWorthLess(t *testing.T) {
	last := float32(2)
	for _, b := range []packed.Board{
		0xedcb_129a_0000_0003, 0x0d00_0000_0000_0002, 0xedcb_000a_0009_0000, 0xdecb_009a_0000_0000, 0x1edc_09ab_0000_0000,
	} {
		for _, turned := range b.Symmetries() {
			if got := worth(turned); got >= last || got <= 0 || got != worth(b) || last == 2 && got != 1 {
				t.Errorf("%x is worth %g, after one of %g", turned, got, last)
			}
		}
		last = worth(b)
	}
}

func TestCappedIsAsCellByCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var b packed.Board
		var count [16]int
		for i, rank := range rapid.SliceOfN(rapid.IntRange(0, 14), 15, 15).Draw(t, "ranks") {
			b |= packed.Board(rank) << (4 * i)
			count[rank]++
		}
		from := rapid.IntRange(2, packed.LargeRank).Draw(t, "from")
		next := from
		for rank := 14; rank >= from; rank-- {
			if count[rank] > 1 {
				next = rank
			}
		}
		for i := range 16 {
			want := b.Rank(i)
			if after := want - next; after == 0 || after == 1 {
				want = from + after
			} else if want >= from {
				want = from + 2
			}
			if got := capped(b, from, b.Counts().Several()).Rank(i); got != want {
				t.Fatalf("cell %d of %x is %d, want %d", i, b, got, want)
			}
		}
	})
}

// trained returns a learner that has had some lessons.
func trained(t *testing.T, lessons int) *EndgameLearner {
	t.Helper()
	opener, err := ReadNetwork(bytes.NewReader(builtIn(t, "2048.net")))
	if err != nil {
		t.Fatal(err)
	}
	l := new(EndgameLearner)
	student := NewEndgameStudent(l, opener, 1)
	for range lessons {
		_, moves := student.Lesson(1)
		l.Moves += int64(moves)
	}
	return l
}

func TestAnEndgameLearnerSoonTellsRoomFromAJam(t *testing.T) {
	e := trained(t, 10).Network(16)
	if roomy, jammed := e.Value(0xdcba_0789_0002_0001, 31), e.Value(0xdcba_6789_1543_0212, 31); roomy < 0.5 || jammed > roomy-0.1 {
		t.Errorf("a roomy board has a chance of %g, and a jammed one %g", roomy, jammed)
	}
}

func TestEndgameFilesKeepWhatWasLearnt(t *testing.T) {
	l := trained(t, 1)
	var checkpoint, file bytes.Buffer
	if err := l.Write(&checkpoint); err != nil {
		t.Fatal(err)
	}
	if again, err := ReadEndgameLearner(&checkpoint); err != nil || *again != *l {
		t.Errorf("the checkpoint reads back otherwise: %v", err)
	}
	if err := l.Network(1).Write(&file); err != nil { // a step so fine would not fit a byte
		t.Fatal(err)
	}
	if _, err := ReadEndgame(bytes.NewReader(file.Bytes()[:file.Len()-1])); err == nil || !strings.Contains(err.Error(), "cut off") {
		t.Errorf("a cut-off file gives %v", err)
	}
	e, err := ReadEndgame(&file)
	if err != nil {
		t.Fatal(err)
	}
	start := positionOf(0xdcba_0009_0002_0001)
	want := chance(l.logOdds(&start.features))
	for _, b := range start.board.Symmetries() {
		if got := e.Value(b, StageOf(b)); want == chance(0) || math.Abs(float64(got-want)) > 0.02 {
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

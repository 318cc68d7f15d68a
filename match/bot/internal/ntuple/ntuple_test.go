package ntuple

import (
	"bytes"
	"math"
	"strings"
	"sync"
	"testing"

	"github.com/puzzles/puzzles/match/bot/internal/packed"
)

// taught is a learner after some lessons, with the mean score of its first and last four.
var taught = sync.OnceValues(func() (*Learner, [2]int) {
	l, scores := new(Learner), [2]int{}
	student := NewStudent(l, 1)
	for lesson := range 24 {
		score, moves := student.Lesson(1)
		if l.Moves += int64(moves); lesson < 4 || lesson >= 20 {
			scores[lesson/20] += score / 4
		}
	}
	return l, scores
})

const sample packed.Board = 0x0000_0012_0123_3457

func TestLearningImprovesPlay(t *testing.T) {
	if _, scores := taught(); scores[1] < 3*scores[0]/2 {
		t.Errorf("the mean score went from %d to %d", scores[0], scores[1])
	}
}

func TestFilesKeepTheWeights(t *testing.T) {
	l, _ := taught()
	var checkpoint, file bytes.Buffer
	if err := l.Write(&checkpoint); err != nil {
		t.Fatal(err)
	}
	if again, err := ReadLearner(&checkpoint); err != nil || *again != *l {
		t.Errorf("the checkpoint reads back otherwise: %v", err)
	}
	if err := l.Network(2).Write(&file); err != nil {
		t.Fatal(err)
	}
	whole := file.String()
	n, err := ReadNetwork(&file)
	if err != nil {
		t.Fatal(err)
	}
	for _, b := range []packed.Board{sample, sample.Transposed(), sample.Mirrored(), sample.Flipped()} {
		if got, want := n.Value(b), l.value(sample); want < 100 || math.Abs(float64(got-want)) > lookups {
			t.Errorf("%x is worth %g, want %g", b, got, want)
		}
	}
	for text, want := range map[string]string{
		"":                             "this is not a network",
		"puzzles checkpoint 1\n":       "this is not a network",
		"puzzles network 2\nlater":     "newer version",
		whole[:len(whole)/2]:           "damaged or cut off",
		whole[:len(whole)-1]:           "damaged or cut off",
		whole[:99] + "x" + whole[100:]: "damaged or cut off",
	} {
		if _, err := ReadNetwork(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.24q gives %v, want %q", text, err, want)
		}
	}
}

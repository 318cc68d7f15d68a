package script_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

const tapper = "def on_tap(g, p): g.score += 1\n"

func TestEachLimitJustUnderAndJustOver(t *testing.T) {
	hook := func(line string) string {
		return "game('T', size=1, vars={'x': 0}, buttons=['go'])\n" + tapper +
			"def deeper(n): return n and deeper(n - 1)\ndef on_button(g, name):\n    " + line + "\n"
	}
	for _, c := range []struct {
		source      string
		under, over int
		refusal     string
	}{
		{"game('T', size=%d)\n" + tapper, 64, 65, "1 to 64 cells a side"},
		{"game('T', levels=['.' * %d])\n" + tapper, 64, 65, "at most 64 cells a side"},
		{"game('T', levels=['. ' * %d])\n" + tapper, 64, 65, "at most 64 cells a side"},
		{"game('T')\ndef setup(g): g.resize(1, %d)\n" + tapper, 64, 65, "64 cells a side"},
		{hook("deeper(%d)"), 195, 205, "200 deep"},
		{hook("def f(n): return n and max([n - 1], key=f)\n    f(%d)"), 97, 103, "200 deep"},
		{hook("g.v.x = [0] * %d"), 19_999, 20_000, "20,000 values"},
		{hook("2 * int('f' * %d, 16)"), 1 << 14, 1<<14 + 1, "65,536 bits"},
	} {
		try := func(n int) error {
			if !strings.Contains(c.source, "on_button") {
				_, err := play(fmt.Sprintf(c.source, n))
				return err
			}
			_, err := play(fmt.Sprintf(c.source, n), "button go")
			return err
		}
		if under, over := try(c.under), try(c.over); under != nil || over == nil || !strings.Contains(over.Error(), c.refusal) {
			t.Errorf("%s\ngives %v at %d, and %v at %d", c.source, under, c.under, over, c.over)
		}
	}
	full := "game('T')\n" + tapper
	full += strings.Repeat("#", script.MaxSize-len(full))
	if _, err := play(full); err != nil {
		t.Error(err)
	}
	if _, err := play(full + "#"); err == nil || !strings.Contains(err.Error(), "1 MiB") {
		t.Errorf("one byte more gives %v", err)
	}
}

// Read as boards, these levels would take 20 GB.
func TestLevelsAreLaidOnlyWhenPlayed(t *testing.T) {
	r, err := play("game('T', levels=[('.' * 64 + ' ') * 64] * 60000)\n" + tapper)
	if err != nil || r.session.Game().Info().Levels != 60000 {
		t.Fatal(err)
	}
}

func TestAStoredVariableIsDataAndNeverRuns(t *testing.T) {
	r, err := play("game('T', size=1, vars={'x': 0})\ndef on_tap(g, p): g.v.x")
	if err != nil {
		t.Fatal(err)
	}
	const every = `[-1, 2.5, "a", None, True, (), (UP,), {pos(-1, 2): set([WALL])}, tile("a", "b", value=3)]`
	for text, isData := range map[string]bool{
		every: true, `print("hello")`: false, `max(range(99))`: false, `[0] * 99`: false, `set(range(99))`: false,
		`[x for x in [1]]`: false, `{1: "a".upper()}`: false, `pos(x=1 + 1, y=0)`: false, `game`: false,
	} {
		s := r.session.State()
		s.Vars = map[string]string{"x": text}
		after, err := r.session.Game().Next(s, match.Move{Gesture: match.Tap})
		if isData != (err == nil) || after.Vars["x"] != text {
			t.Errorf("%s gives %s, %v", text, after.Vars["x"], err)
		}
	}
}

// BenchmarkLoad shows that ten times the text takes ten times as long, whatever it holds.
func BenchmarkLoad(b *testing.B) {
	for _, c := range []struct{ name, head, line string }{
		{"functions", "", "def f%d(): pass\n"},
		{"stray hooks", "", "def on_%d(g): pass\n"},
		{"hidden globals", "x = 1\n", "def f%d(): x = 2\n"},
		{"undefined names", "", "a%d = b%[1]d\n"},
		{"branches", "def f(x):\n\tif x: pass\n", "\telif x == %d: pass\n"},
	} {
		for _, size := range []int{script.MaxSize / 10, script.MaxSize} {
			source := []byte("game('T')\n" + tapper + c.head)
			for i := 0; len(source) < size-40; i++ {
				source = fmt.Appendf(source, c.line, i)
			}
			b.Run(fmt.Sprintf("%s/%d", c.name, size), func(b *testing.B) {
				b.SetBytes(int64(len(source)))
				for b.Loop() {
					if _, err := script.Load("test.star", string(source), nil); (err != nil) != (c.name == "undefined names") {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// The checks in front of % and < must cost no steps, or scripts near their budget would fail.
func TestACheckedOperatorCostsWhatASumDoes(t *testing.T) {
	for _, operator := range []string{"+", "%", "<"} {
		for turns, fits := range map[int]bool{142_000: true, 146_000: false} {
			source := fmt.Sprintf("def f(k):\n    for i in range(%d): x = [i %s k, i %[2]s k]\nf(7)\ngame('T')\n%s", turns, operator, tapper)
			if _, err := script.Load("t.star", source, nil); (err == nil) != fits {
				t.Errorf("%d turns with %s give %v", turns, operator, err)
			}
		}
	}
}

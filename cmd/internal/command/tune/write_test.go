package tune

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const hook = "\ndef on_tap(g, p):\n    g.score += 1\n"

func saved(t *testing.T, source string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "test.star")
	if err := os.WriteFile(path, []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func withLevels(levels string) string {
	return "MAP, N = '.', 3\nSHARED = {'y': 2}\nBASE = level('.', vars=SHARED)\ndef make():\n    return level('.')\n" +
		"game('T', vars={'x': 1, 'y': 1}, levels=[" + levels + "])" + hook
}

func TestWriteFindsAPlaceInEachFormOfLevel(t *testing.T) {
	for before, after := range map[string]string{
		`"."`:                        `level(".", vars={"x": 9}, stars=[1, 2, 3])`,
		`MAP`:                        `level(MAP, vars={"x": 9}, stars=[1, 2, 3])`,
		"level('.',  # é\n)":         "level('.', vars={\"x\": 9}, stars=[1, 2, 3],  # é\n)",
		`level(".", vars={})`:        `level(".", vars={"x": 9}, stars=[1, 2, 3])`,
		`level(".", vars=None)`:      `level(".", vars={"x": 9}, stars=[1, 2, 3])`,
		`level(".", **{"name": ""})`: `level(".", vars={"x": 9}, stars=[1, 2, 3], **{"name": ""})`,
		`level(".", vars={'y': 2,}, stars=[ 7,8,9 ])`:    `level(".", vars={'y': 2, "x": 9,}, stars=[ 1,2,3 ])`,
		`level(".", "é", "", "", {'x' : -N}, (7, 8, 9))`: `level(".", "é", "", "", {'x' : 9}, [1, 2, 3])`,
		`level(".", vars=dict(x=4))`:                     `level(".", vars=dict(x=9), stars=[1, 2, 3])`,
		`level(".", vars=SHARED)`:                        `level(".", vars=SHARED | {"x": 9}, stars=[1, 2, 3])`,
		`level(".", vars=SHARED | {"x": 4})`:             `level(".", vars=SHARED | {"x": 9}, stars=[1, 2, 3])`,
		// These have no place.
		`make()`:                "",
		`level(BASE, name="A")`: "",
		`BASE, BASE`:            "",
	} {
		source := withLevels(before)
		path := saved(t, source)
		w, err := NewWriter(path, planOf(t, source, 0.5, 1, 1))
		if after == "" {
			if err == nil || !strings.Contains(err.Error(), "the script computes") {
				t.Errorf("%s gives %v", before, err)
			}
			continue
		}
		if err == nil {
			_, err = w.Write([]Level{{Level: 1, Value: 9, Stars: []int{1, 2, 3}}})
		}
		if got, _ := os.ReadFile(path); err != nil || string(got) != withLevels(after) {
			t.Errorf("%s gives %v and\n%s", before, err, got)
		}
	}
}

func TestWriteKeepsAnEditMadeMeanwhile(t *testing.T) {
	source := withLevels(`".", "..", "..."`)
	path := saved(t, source)
	w, err := NewWriter(path, planOf(t, source, 0.5, 1, 1))
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte("# New.\n"+withLevels(`"...", "#.", "."`)), 0o666); err != nil {
		t.Fatal(err)
	}
	changed, err := w.Write([]Level{{Level: 1, Value: 11}, {Level: 2, Value: 22}, {Level: 3, Value: 33}})
	want := "# New.\n" + withLevels(`level("...", vars={"x": 33}), "#.", level(".", vars={"x": 11})`)
	if got, _ := os.ReadFile(path); err != nil || !slices.Equal(changed, []int{2}) || string(got) != want {
		t.Errorf("got %v, %v and\n%s", changed, err, got)
	}
}

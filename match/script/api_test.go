package script

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.starlark.net/starlark"

	"github.com/puzzles/puzzles/match"
)

const stubsPath = "../../cmd/internal/command/starter/stubs.pyi"

// referencePages are the pages of the manual that describe the script API.
var referencePages = []string{
	"scripts", "moves", "board", "variables", "starlark", "checking", "levels", "layers",
	"looks", "sound", "story", "real-time", "marks", "pieces", "players", "secrets",
}

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// printed returns what a line prints in setup, on a board with one match.
func printed(line string) (text string, err error) {
	rules, err := Load("t.star", "game('T', levels=['111'])\ndef on_tap(g, p): pass\ndef setup(g): "+line, func(s string) { text = s })
	if err != nil {
		return "", err
	}
	game, err := match.NewGame(rules, nil)
	if err == nil {
		_, err = game.Start(1)
	}
	return text, err
}

func TestTheReferenceAndTheStubsNameEverything(t *testing.T) {
	reference, stubs := "", readText(t, stubsPath)
	for _, page := range referencePages {
		reference += readText(t, "../../docs/"+page+".md")
	}
	want := func(inReference, inStubs string) {
		t.Helper()
		if !regexp.MustCompile(inReference).MatchString(reference) {
			t.Errorf("the script reference in docs lacks %s", inReference)
		}
		if !regexp.MustCompile(inStubs).MatchString(stubs) {
			t.Errorf("%s lacks %s", stubsPath, inStubs)
		}
	}
	for _, name := range predeclared.Keys() {
		if !slices.Contains([]string{plainName, looseName, loopName, factorName, formatName, keyName, orderName, searchName}, name) && !starlark.Universe.Has(name) {
			want("`"+name+"[`(]", `(?m)^(def )?`+name+`[(:]`)
		}
	}
	for _, signature := range signatures {
		want(regexp.QuoteMeta(signature), regexp.QuoteMeta(signature))
	}
	for _, shape := range shapes {
		want("`"+string(shape)+"`", `shape: .*"`+string(shape)+`"`)
	}
	for _, aura := range auras {
		want("`"+string(aura)+"`", `aura: .*"`+string(aura)+`"`)
	}
	for _, value := range []struct{ class, example, prefix string }{
		{"Game", "g", "g"}, {"Floor", "g.floor", `g\.floor`}, {"Pos", "UP", ""}, {"Tile", "WALL", ""}, {"Match", "g.matches()[0]", ""},
	} {
		names, err := printed(`print(" ".join(dir(` + value.example + `)))`)
		if err != nil {
			t.Fatal(err)
		}
		for name := range strings.FieldsSeq(names) {
			want("`"+value.prefix+`\.`+name+`\b`, `class `+value.class+`:\n(( .*)?\n)*?    (def )?`+name+`[(:]`)
		}
	}
}

func TestTheStubsPromiseNothingMore(t *testing.T) {
	_, game, _ := strings.Cut(readText(t, stubsPath), "class Game:")
	functions := regexp.MustCompile(`(?m)^( *)def ([a-z]\w*)\(([^)]*(?:\(8, 8\)[^)]*)?)\)`).FindAllStringSubmatch(game, -1)
	if len(functions) < len(methods) {
		t.Fatalf("found only %d functions", len(functions))
	}
	for _, f := range functions {
		name := f[2]
		if f[1] != "" {
			name = "g." + name
		}
		if _, err := printed(name); err != nil {
			t.Error(err)
		}
		if starlark.Universe.Has(name) {
			continue
		}
		for _, parameter := range regexp.MustCompile(`(\w+):`).FindAllStringSubmatch(f[3], -1) {
			call := fmt.Sprintf("%s(%s=None)", name, parameter[1])
			_, err := printed(call)
			if name == "game" {
				_, err = Load("t.star", call, nil)
			}
			if err != nil && strings.Contains(err.Error(), "unexpected keyword") {
				t.Error(err)
			}
		}
	}
}

func TestEachGestureHasAHook(t *testing.T) {
	for g := match.Swipe; g.String() != ""; g++ {
		if int(g) >= len(gestureHooks) || gestureHooks[g].args == nil || g != match.Choose && hookOf(g).String() != "on_"+g.String() {
			t.Errorf("gestureHooks has no line for %v", g)
		}
	}
}

package notices

import (
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestASetReadsBackAsItself(t *testing.T) {
	want := Set{"Go": "One.\n\nTwo.", "a.example/b v1.0.0: c/LICENSE": rule + "\nA title\n" + rule + "\n\nText."}
	for _, text := range []string{want.String(), strings.ReplaceAll(want.String(), "\n", "\r\n")} {
		if got := Parse(text); !maps.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := Parse("Notes of my own."); len(got) != 0 {
		t.Errorf("another text gives %q", got)
	}
}

func TestEachLibraryOfAProgramIsLookedFor(t *testing.T) {
	dir, files := t.TempDir(), fstest.MapFS{}
	for name, text := range map[string]string{
		"go/LICENSE":                                     "go",
		"cache/a.example/!big@v1.0.0/LICENSE":            "big",
		"cache/a.example/!big@v1.0.0/linked/NOTICE.md":   "linked",
		"cache/a.example/!big@v1.0.0/unlinked/NOTICE.md": "unlinked",
		"cache/a.example/fork@v2.0.0/COPYING":            "fork",
		"my library/License.txt":                         "local",
		"mod/vendor/a.example/vendored/LICENSE":          "vendored",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	info := debug.BuildInfo{Path: "mod", Settings: []debug.BuildSetting{{Key: "GOOS", Value: "js"}}}
	for path, replacement := range map[string]*debug.Module{
		"a.example/Big": nil, "a.example/vendored": nil, "a.example/known": nil, "a.example/lost": nil, project: nil,
		"a.example/forked": {Path: "a.example/fork", Version: "v2.0.0"},
		"a.example/local":  {Path: "../my library", Version: "(devel)"},
	} {
		info.Deps = append(info.Deps, &debug.Module{Path: path, Version: "v1.0.0", Replace: replacement})
	}
	program := "\x00a.example/Big/linked/deep.Func\x00" + string(buildInfoStart) + strings.TrimPrefix(info.String(), "path\t")

	got := OfProgram([]byte(program), Places{
		Known:  Set{"a.example/known v1.0.0: LICENSE": "known", "a.example/lost v0.9.0: LICENSE": "of another version"},
		GoRoot: filepath.Join(dir, "go"), ModuleCache: filepath.Join(dir, "cache"), Source: filepath.Join(dir, "mod"),
	})
	want := []string{"See https://pkg.go.dev/a.example/lost?tab=licenses", "big", "fork", "go", "known", "linked", "local", "vendored"}
	if texts := slices.Sorted(maps.Values(got)); !slices.Equal(texts, want) {
		t.Errorf("the texts are %q, want %q", texts, want)
	}
	if missing := got.Missing(); !slices.Equal(missing, []string{"a.example/lost v1.0.0"}) {
		t.Errorf("missing: %q", missing)
	}
}

package store_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/puzzles/puzzles/cmd/internal/app/store"
)

func TestScriptReachedThroughALinkHasOneShelf(t *testing.T) {
	dir, game := must(filepath.EvalSymlinks(t.TempDir())), adder("", "pass")
	link := filepath.Join(t.TempDir(), "link")
	direct, linked := filepath.Join(dir, "adder.star"), filepath.Join(link, "adder.star")
	if err := os.WriteFile(direct, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(dir, link); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	disk := newMemory()
	v := open(t, disk)
	v.Locate("adder", direct, "")
	v.Score(play(must(v.Begin(store.Request{Game: game})), 2))
	v.Locate("adder", linked, "") // as the first release did
	want := play(v.newGame(play(v.resume(game), 7)), 3)
	v.quit(want)

	run := func(disk *memory, path string, wantTables int) {
		t.Helper()
		v := open(t, disk)
		v.LocateFile("adder", path)
		s := v.resume(game)
		wantRanked(t, s, want)
		v.quit(s)
		if len(v.scores()) != 2 || len(v.Tables()) != wantTables || v.Best(game, 0) != 7 || len(disk.ending(".save")) != 1 {
			t.Errorf("by %s the tables are %+v, and the saves %q", path, v.Tables(), disk.ending(".save"))
		}
	}
	for _, full := range []string{"", "scores/"} {
		disk.fill(full)
		run(disk, linked, 2)
		disk = disk.afterKill()
	}
	run(disk, linked, 1)
	run(disk, direct, 1)

	v = open(t, disk)
	v.LocateFile("adder", linked)
	if v.Score(v.resume(game)); len(v.scores()) != 3 || v.Tables()[0].Script != direct {
		t.Errorf("the tables are %+v, want one of %s", v.Tables(), direct)
	}
}

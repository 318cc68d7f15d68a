package store_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/puzzles/puzzles/cmd/internal/app/store"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/match/twenty48"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

var classic = must(match.NewGame(twenty48.Rules{}, nil))

// twoLevelGame returns a game of two levels, each won by five taps that run some code.
func twoLevelGame(code string) *match.Game {
	source := fmt.Sprintf(`game("Tally", size=(1, 1), levels=["1", "2"])
def on_tap(g, p):
    %s
    if g.moves == 5:
        g.win()
`, code)
	return must(match.NewGame(must(script.Load("tally.v2.star", source, nil)), nil))
}

// A programRun is one run of the program.
type programRun struct {
	*store.Store
	t        testing.TB
	warnings []string
}

func open(t testing.TB, disk store.Disk) *programRun {
	v := &programRun{t: t}
	v.Store = store.Open(disk, func(message string) { v.warnings = append(v.warnings, message) })
	return v
}

func (v *programRun) begin(w store.Request) *match.Session {
	w.Terms.Began = time.Now()
	s := must(v.Begin(w))
	v.Keep(s)
	return s
}

func (v *programRun) resume(game *match.Game) *match.Session {
	return v.begin(store.Request{Game: game, AnyLevel: true})
}

func (v *programRun) quit(s *match.Session) {
	v.Release(s, !s.State().Over)
	v.Close()
}

// wantWarnings checks that there was one warning for each of texts, and no other.
func (v *programRun) wantWarnings(texts ...string) {
	v.t.Helper()
	v.Close()
	if !slices.EqualFunc(v.warnings, texts, strings.Contains) {
		v.t.Errorf("the warnings are %q, want %q", v.warnings, texts)
	}
}

func (v *programRun) scores() (scores []store.Score) {
	v.Close()
	for _, table := range v.Tables() {
		scores = append(scores, table.Scores...)
	}
	return scores
}

func play(s *match.Session, moves int) *match.Session {
	for range moves {
		legal := must(s.Game().Legal(s.State()))
		must(s.Play(legal[s.State().Moves%len(legal)]))
	}
	return s
}

// saved returns a disk with a game that was left after three moves, that game, and its save's name.
func saved(t *testing.T, game *match.Game) (*memory, *match.Session, string) {
	disk := newMemory()
	v := open(t, disk)
	s := play(v.resume(game), 3)
	v.quit(s)
	v.wantWarnings()
	return disk, s, slices.Collect(maps.Keys(disk.ending(".save")))[0]
}

func wantSame(t *testing.T, got, want *match.Session) {
	t.Helper()
	if !got.State().Equal(want.State()) {
		t.Errorf("the game stands at %+v, want %+v", got.State(), want.State())
	}
}

func TestFullDiskWarnsOnceAndCatchesUp(t *testing.T) {
	disk, _, _ := saved(t, classic)
	v := open(t, disk)
	old := v.resume(classic)
	free := disk.fill("")
	v.Score(play(old, 3))
	s := must(match.NewSession(classic, match.Terms{Seed: 9}))
	v.Keep(s)
	v.Release(old, false)
	play(s, 5)
	v.wantWarnings("Cannot save, but play goes on")
	if moves := open(t, disk.afterKill()).resume(classic).State().Moves; moves != 3 {
		t.Errorf("the save of a game with no score yet has %d moves, want 3", moves)
	}

	free()
	play(s, 1)
	v.wantWarnings("Cannot save")
	next := open(t, disk.afterKill())
	wantSame(t, next.resume(classic), s)
	if scores := next.scores(); len(scores) != 1 || scores[0].Moves != 6 || len(disk.ending(".save")) != 1 {
		t.Errorf("with room again, the scores are %+v and the saves %q", scores, disk.ending(".save"))
	}
}

func TestMovesThatWaitForRoomOutlastThePicker(t *testing.T) {
	for _, movesSaved := range []int{0, 3} {
		disk := newMemory()
		v, free := open(t, disk), func() {}
		if movesSaved == 0 {
			free = disk.fill("")
		}
		s := play(v.resume(classic), movesSaved)
		if v.Close(); movesSaved > 0 {
			free = disk.fill("")
		}
		v.Release(play(s, 4), true)
		again := v.resume(classic)
		wantSame(t, again, s)
		v.Release(play(again, 2), true)
		v.Close()
		if open(t, disk).resume(classic).State().Moves != 0 {
			t.Error("another instance took a save that lacks its last moves")
		}
		free()
		v.wantWarnings("Cannot save")
		wantSame(t, open(t, disk).resume(classic), again)
	}
}

func TestLevelWonOnAFullDiskIsNotPlayedAgain(t *testing.T) {
	disk, game := newMemory(), twoLevelGame("pass")
	disk.fill("")
	v := open(t, disk)
	s := play(v.resume(game), 5)
	v.Score(s)
	v.Release(s, false)
	if level := v.resume(game).Game().Level(); level != 2 {
		t.Errorf("play goes on at level %d, want 2", level)
	}
}

func TestBestCountsAGameOnceItIsGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // in which the disk takes no time
		game := twoLevelGame("g.score += 1")
		disk, _, _ := saved(t, game)
		v := open(t, disk)
		s := must(v.Begin(store.Request{Game: game, New: true}))
		before := v.Best(game, 0)
		v.Keep(s)
		after := v.Best(game, 0)
		s.Assist(match.Autoplayed)
		v.Score(play(s, 5))
		v.Release(s, false)
		if got := fmt.Sprint(before, after, v.Best(game, 0), open(t, disk).Best(game, 0)); got != "0 3 3 3" {
			t.Errorf("before and after the new game is kept, after autoplay, and in the next run, the best is %s", got)
		}
	})
}

func TestFilesCutInsideACharacterKeepTheirOtherCharacters(t *testing.T) {
	game := must(match.NewGame(must(script.Load("é.star", `game("É", size=(1, 1), vars={"word": ""})
def on_tap(g, p):
    g.v.word = "ж"
    g.score += 1
`, nil)), nil))
	disk, _, _ := saved(t, game)
	v := open(t, disk)
	want := play(v.begin(store.Request{Game: game, New: true}), 2)
	v.quit(want)
	for name, text := range disk.ending(".save") {
		disk.files[name] = text[:strings.LastIndex(text, "ж")+1]
	}
	for name, text := range disk.ending(".jsonl") {
		disk.files[name] += text[:strings.Index(text, "é")+1]
	}
	v = open(t, disk)
	s := v.resume(game)
	wantSame(t, s, want)
	v.Score(s)
	if scores := v.scores(); len(scores) != 2 || scores[0].Game != "é" || scores[1].Game != "é" || scores[1].Unranked {
		t.Errorf("the scores are %+v", scores)
	}
}

func TestRacedRecordGivesWayOnlyToABetterGame(t *testing.T) {
	game, path := twoLevelGame("g.score += 1"), filepath.Join(t.TempDir(), "r.txt")
	raced := play(must(match.NewSession(game, match.Terms{})), 3)
	if err := os.WriteFile(path, []byte(raced.Record().String()), 0o666); err != nil {
		t.Fatal(err)
	}
	r := must(open(t, newMemory()).Recorder(path))
	r.Protect(filepath.Dir(path)+"/./r.txt", raced)
	for _, c := range []struct{ moves, seconds, wantMoves, wantSeconds int }{
		{2, 0, 3, 0}, {3, 1, 3, 0}, {5, 9, 5, 9}, {4, 1, 5, 9}, {5, 10, 5, 9}, {5, 8, 5, 8},
	} {
		s := must(match.NewSession(game, match.Terms{}))
		s.Tick(time.Duration(c.seconds) * time.Second)
		r.Score(play(s, c.moves))
		r.Release(s, false)
		r.Close()
		if got := must(match.ParseRecord(string(must(os.ReadFile(path))))); len(got.Moves) != c.wantMoves || got.Clock.Seconds() != float64(c.wantSeconds) {
			t.Errorf("after %+v the file has %d moves in %v", c, len(got.Moves), got.Clock)
		}
	}
}

func TestReloadOnAFullDiskKeepsTheOldSave(t *testing.T) {
	disk, want, _ := saved(t, twoLevelGame("g.score += 1"))
	v := open(t, disk)
	old := v.resume(want.Game())
	disk.fill("")
	s := must(old.Under(twoLevelGame("g.score += 2").Rules()))
	v.Keep(s)
	v.Release(old, false)
	v.quit(s)
	wantSame(t, open(t, disk.afterKill()).resume(want.Game()), want)
}

func TestUnwritableScoresDoNotStopSaving(t *testing.T) {
	disk, _, _ := saved(t, classic)
	disk.fill("scores/")
	v := open(t, disk)
	s := play(v.begin(store.Request{Game: classic, New: true}), 7)
	v.wantWarnings("Cannot save")
	wantSame(t, open(t, disk.afterKill()).resume(classic), s)
}

func TestAMoveIsOnDiskBeforeItCanBeShown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // in which the disk takes no time
		disk := newMemory()
		v := open(t, disk)
		s := v.resume(classic)
		for range 5 {
			play(s, 1)
			next := open(t, disk.afterKill())
			wantSame(t, next.resume(classic), s)
			next.Close()
		}
		v.quit(s)
	})
}

func TestStalledDiskStallsNoMove(t *testing.T) {
	disk := newMemory()
	v := open(t, disk)
	disk.stall.Lock()
	s := play(v.resume(classic), 30) // this would hang if a move waited for its write
	disk.stall.Unlock()
	v.wantWarnings()
	wantSame(t, open(t, disk.afterKill()).resume(classic), s)
}

func TestDamagedSaveIsSetAside(t *testing.T) {
	disk, _, name := saved(t, classic)
	good := disk.files[name]
	damages := []string{"", "\x00\x00\x00", good[:40], strings.Replace(good, "board", "bored", 1), good + "1.000 sideways\n", good + "1.000 tap 0,0\n"}
	for i, text := range damages {
		_ = disk.Write(name, []byte(text))
		v := open(t, disk)
		s := v.resume(classic)
		v.Release(s, false)
		v.wantWarnings("A damaged save was set aside")
		aside := slices.Sorted(maps.Values(disk.ending(".damaged")))
		if want := slices.Sorted(slices.Values(damages[:i+1])); !slices.Equal(aside, want) || s.State().Moves != 0 {
			t.Fatalf("set aside are %q, want %q", aside, want)
		}
	}
}

func TestDamagedSaveOnAFullDiskStays(t *testing.T) {
	disk, _, name := saved(t, classic)
	disk.files[name] = "junk\n"
	disk.fill("")
	v := open(t, disk)
	v.quit(v.resume(classic))
	v.wantWarnings("A damaged save was left alone", "Cannot save")
	if disk.files[name] != "junk\n" {
		t.Errorf("the save is now %q", disk.files[name])
	}
}

func TestSaveCutAnywhereResumesFromItsLastWholeMove(t *testing.T) {
	disk, want, name := saved(t, classic)
	text := disk.files[name]
	for cut := strings.Index(text, "}\n") + 2; cut < len(text); cut++ {
		disk := disk.afterKill()
		disk.files[name] = text[:cut]
		v := open(t, disk)
		s := v.resume(classic)
		moves := strings.Count(text[:strings.LastIndex(text[:cut], "\n")], "\n0.000 ")
		if got := s.State().Moves; got != moves {
			t.Fatalf("%q resumes at move %d, want %d", text[:cut], got, moves)
		}
		v.quit(play(s, 3-moves))
		wantSame(t, open(t, disk).resume(classic), want)
		torn := text[cut-1] != '\n' && (text[cut] != '\n' || cut < strings.LastIndex(text, "time"))
		if aside := slices.Collect(maps.Values(disk.ending(".damaged"))); torn && !slices.Equal(aside, []string{text[:cut]}) {
			t.Fatalf("of %q, set aside is %q", text[:cut], aside)
		}
	}
}

func TestNewerSaveIsLeftAlone(t *testing.T) {
	disk, _, name := saved(t, classic)
	const newer = "puzzles save 4\nwhatever comes\n"
	disk.files[name] = newer
	v := open(t, disk)
	v.quit(play(v.begin(store.Request{Game: classic, New: true}), 2))
	v.wantWarnings("newer version of puzzles: its format is 4, and this reads 3 (" + name)
	if disk.files[name] != newer {
		t.Errorf("the save is now %q", disk.files[name])
	}
}

func TestFilesSavedByAnEditor(t *testing.T) {
	wide := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for _, edit := range []func(string) string{
		func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") },
		strings.TrimSpace,
		func(text string) string { return must(wide.String(text)) },
	} {
		disk, _, _ := saved(t, classic)
		v := open(t, disk)
		v.quit(play(v.begin(store.Request{Game: classic, New: true}), 4))
		for name, text := range disk.files {
			disk.files[name] = edit(text)
		}
		v = open(t, disk)
		v.quit(play(v.resume(classic), 1))
		v.quit(v.begin(store.Request{Game: classic, New: true}))
		if scores := v.scores(); len(scores) != 2 || scores[0].Moves+scores[1].Moves != 3+5 {
			t.Errorf("the scores are %+v, want games of 3 and 5 moves", scores)
		}
		v.wantWarnings()
	}
}

func TestChangedScriptResumesFromThePositionUnranked(t *testing.T) {
	disk, _, _ := saved(t, twoLevelGame("g.score += 1"))
	changed := twoLevelGame("g.score += 100")
	v := open(t, disk)
	v.quit(play(v.resume(changed), 1))
	v.wantWarnings("unranked. New Game starts afresh")
	v = open(t, disk)
	v.Score(play(v.resume(changed), 1))
	score := v.scores()[0]
	if score.Score != 203 || !score.Unranked || v.Best(changed, 0) != 0 {
		t.Errorf("the score is %+v and the best %d, want 203, unranked, and no best", score, v.Best(changed, 0))
	}
	if end := must(must(match.ParseRecord(disk.files[score.Record])).Replay(changed.Rules())); end.State().Score != 203 {
		t.Errorf("the record replays to %d points", end.State().Score)
	}
	v.wantWarnings()
}

func TestGameGivenUpUnderChangedRulesStaysRanked(t *testing.T) {
	disk, _, _ := saved(t, twoLevelGame("g.score += 1"))
	v := open(t, disk)
	s := play(v.begin(store.Request{Game: twoLevelGame("g.score += 100"), New: true}), 1)
	if scores := v.scores(); len(scores) != 1 || scores[0].Score != 3 || scores[0].Unranked || scores[0].Game != "tally.v2" || s.State().Score != 100 {
		t.Errorf("the scores are %+v, and the new game has %d", scores, s.State().Score)
	}
	v.wantWarnings()
}

// laterRules is 2048 under later rules that score otherwise and accept no position.
type laterRules struct{ twenty48.Rules }

func (r laterRules) Info() match.Info {
	info := r.Rules.Info()
	info.Revision = "later"
	return info
}

func (r laterRules) Play(t *match.Turn, m match.Move) error {
	t.AddScore(1)
	return r.Rules.Play(t, m)
}

func (laterRules) Validate(match.Board) error { return os.ErrInvalid }

func TestSaveThatChangedRulesRefuseIsLeftAlone(t *testing.T) {
	disk, want, _ := saved(t, classic)
	v := open(t, disk)
	v.quit(v.resume(must(match.NewGame(laterRules{}, nil))))
	v.wantWarnings("does not fit the changed rules")
	wantSame(t, open(t, disk).resume(classic), want)
}

func TestKillAfterTheLastMoveStillScoresOnce(t *testing.T) {
	for _, scored := range []bool{false, true} {
		disk, game := newMemory(), twoLevelGame("g.score += 1")
		v := open(t, disk)
		if s := play(v.resume(game), 5); scored {
			v.Score(s)
		}
		v.Close()
		v = open(t, disk.afterKill())
		if level, scores := v.resume(game).Game().Level(), v.scores(); level != 2 || len(scores) != 1 || !scores[0].Won {
			t.Errorf("play goes on at level %d with the scores %+v, want level 2 and one win", level, scores)
		}
	}
}

func TestSecondInstanceNeitherTakesNorHidesAGame(t *testing.T) {
	disk := store.Folder(t.TempDir())
	first, second := open(t, disk), open(t, disk)
	s := play(first.resume(classic), 5)
	first.Close()
	blank := second.resume(classic)
	if blank.State().Moves != 0 {
		t.Fatal("two instances play one save")
	}
	first.quit(s)
	for _, path := range must(filepath.Glob(disk.Path("saves/*/*.save"))) { // so that any later write is the latest
		if err := os.Chtimes(path, time.Time{}, must(os.Stat(path)).ModTime().Add(-time.Minute)); err != nil {
			t.Fatal(err)
		}
	}
	second.quit(blank)
	third := open(t, disk)
	resumed := third.resume(classic)
	wantSame(t, resumed, s)
	third.quit(resumed)
}

func TestStoresAtOnceLoseNoScore(t *testing.T) {
	dir := t.TempDir()
	var players sync.WaitGroup
	for player := range uint64(4) {
		players.Go(func() {
			v := open(t, store.Folder(dir))
			for game := range uint64(15) {
				v.Score(play(must(match.NewSession(classic, match.Terms{Seed: 100*player + game})), 2))
			}
			v.wantWarnings()
		})
	}
	players.Wait()
	if got := len(open(t, store.Folder(dir)).scores()); got != 60 {
		t.Errorf("%d scores, want 60", got)
	}
}

func TestRankingAndBest(t *testing.T) {
	disk, game := newMemory(), twoLevelGame("g.score += 1")
	v := open(t, disk)
	for i, g := range []struct {
		moves, seconds int
		assist         match.Assist
	}{{2, 30, ""}, {2, 10, ""}, {4, 99, match.Autoplayed}, {2, 20, ""}, {3, 50, match.Hinted}, {0, 5, ""}} {
		s := must(match.NewSession(game, match.Terms{Seed: uint64(i)}))
		if s.Tick(time.Duration(g.seconds) * time.Second); g.assist != "" {
			s.Assist(g.assist)
		}
		v.Score(play(s, g.moves))
	}
	var got []string
	for _, s := range v.scores() {
		got = append(got, fmt.Sprint(s.Score, s.Seconds, s.Assisted))
	}
	if want := []string{"4 99 [autoplay]", "3 50 [hint]", "2 10 []", "2 20 []", "2 30 []"}; !slices.Equal(got, want) {
		t.Errorf("the table is %q, want %q", got, want)
	}
	for _, v := range []*programRun{v, open(t, disk)} {
		if best, timed := v.Best(game, 0), v.Best(game, time.Minute); best != 3 || timed != 0 {
			t.Errorf("the best is %d, and %d against the clock; want 3 and 0", best, timed)
		}
	}
}

func TestBadScoreLinesAreLeftAlone(t *testing.T) {
	disk := newMemory()
	const name, bad = "scores/2048-802816317b.jsonl", `{"version":2,"score":9}` + "\n" + `{"version":1,"sco`
	disk.files[name] = bad
	v := open(t, disk)
	v.Score(play(v.resume(classic), 3))
	if scores := v.scores(); len(scores) != 1 || !strings.HasPrefix(disk.files[name], bad+"\n") {
		t.Errorf("the scores are %+v, from %q", scores, disk.files[name])
	}
	v.wantWarnings("left alone: 2 in " + name)
}

// The folder in testdata is frozen: it is what players have, under the names that they have it.
func TestFolderOfVersion1Opens(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", "v1"))); err != nil {
		t.Fatal(err)
	}
	v := open(t, store.Folder(dir))
	score := v.scores()[0]
	end := must(must(match.ParseRecord(string(must(os.ReadFile(score.Record))))).Replay(twenty48.Rules{}))
	score.Record = ""
	const want = "{Version:1 Game:2048 Script: Options:map[] Timed:0 Level:0 Daily:2026-12-25 Versus: Winner: Score:20 Moves:9 Seconds:2.9 " +
		"Date:2026-12-25 05:11:58 +0000 UTC Won:false GivenUp:true Assisted:[undo] Unranked:false Record:}"
	if got := fmt.Sprintf("%+v", score); got != want || end.State().Score != score.Score || v.Best(classic, 0) != score.Score {
		t.Errorf("the score is %s and its record has %d points, want %s", got, end.State().Score, want)
	}
	s := v.resume(classic)
	if got, want := fmt.Sprint(s.State().Moves, match.FormatBoard(s.State().Board)), "4 [. . . . . . . . . . . 2 2 . 4 4]"; got != want {
		t.Errorf("the save resumes at %s, want %s", got, want)
	}
	v.quit(s)
	v.wantWarnings()
}

func TestOutboxOfVersion1IsDelivered(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", "v1"))); err != nil {
		t.Fatal(err)
	}
	v := open(t, store.Folder(dir))
	var got []string
	for range 2 { // the first time empties it
		v.Outbox().Flush(func(p store.Submission) bool {
			got = append(got, fmt.Sprint(p.Server, " ", p.Name, " ", must(match.ParseRecord(p.Record)).Moves))
			return true
		})
	}
	if want := []string{"https://jam.example Ada [1.500 up]"}; !slices.Equal(got, want) || v.Outbox().LastName() != "Ada" {
		t.Errorf("the outbox holds %q under the name %q, want %q", got, v.Outbox().LastName(), want)
	}
	v.wantWarnings()
}

func TestAGameIsUnderWayFromItsFirstMove(t *testing.T) {
	v := open(t, newMemory())
	for _, moves := range []int{0, 1} {
		s := play(v.resume(classic), moves)
		if v.Release(s, true); v.UnderWay(s.Game(), 0) != (moves > 0) || v.UnderWay(s.Game(), time.Minute) {
			t.Errorf("after %d moves, under way is %v", moves, v.UnderWay(s.Game(), 0))
		}
	}
	s := v.resume(classic)
	if v.Release(s, false); v.UnderWay(s.Game(), 0) {
		t.Error("a game that was given up is under way")
	}
}

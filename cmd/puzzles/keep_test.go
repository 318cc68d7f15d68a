//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/match"
)

// adder returns a script in which each swipe scores some points, and which is over after four.
func adder(points int) string {
	return fmt.Sprintf(`game("Adder", size=(2, 2))
def on_swipe(g, d):
    g.score += %d
    if g.moves == 4:
        g.lose()
`, points)
}

func TestKeepResumesWithTheSameFuture(t *testing.T) {
	t.Parallel()
	const first, second = "asdsasdwuuy", "yasdsasds"
	unbroken := newPlayerHome(t)
	record := filepath.Join(unbroken.dir, "game.txt")
	term := unbroken.start("2048", "--seed", "3", "--record", record)
	unbroken.quit(term, first+second)
	want := unbroken.end(record)
	for _, killed := range []bool{false, true} {
		h := newPlayerHome(t)
		if term := h.start("2048", "--seed", "3"); killed {
			term.Type(first)
			rig.Eventually(t, func() error {
				if saves := h.saves(); len(saves) != 1 || !strings.HasSuffix(h.read(saves[0]), "redo\n") {
					return fmt.Errorf("the last key is in none of %q", saves)
				}
				return nil
			})
			pid, _ := strconv.Atoi(term.Query("#{pane_pid}"))
			if pid <= 0 || syscall.Kill(pid, syscall.SIGKILL) != nil || term.WaitExit() != -1 {
				t.Fatal("the game was not killed")
			}
		} else {
			h.quit(term, first)
		}
		h.quit(h.start("2048", "--size", "5"), "asd") // other options are another game
		record := filepath.Join(h.dir, "game.txt")
		h.quit(h.start("2048", "--record", record), second)
		if got := h.end(record); !reflect.DeepEqual(got, want) || got.Score == 0 || len(h.scores()) != 0 {
			t.Errorf("killed %v: the game ends at %+v, want %+v and no score yet", killed, got, want)
		}
	}
}

func TestKeepScoresEveryEnding(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	game := h.save("adder.star", adder(7))
	h.quit(h.start(game), "aaaa"+"n"+"aaauy"+"nn\r"+"ny"+"aa") // played out; given up, but not by a stray key; left
	term := h.start(game, "--new")
	term.WaitFor("Best 28")
	h.quit(term, "")
	var got []string
	for _, s := range h.scores() {
		got = append(got, fmt.Sprint(s.Score, s.Moves, s.GivenUp, s.Assisted))
	}
	if want := []string{"28 4 false []", "21 3 true [undo]", "14 2 true []"}; !slices.Equal(got, want) {
		t.Errorf("the scores are %q, want %q", got, want)
	}
}

func TestKeepAGameThatIsLeftForThePicker(t *testing.T) {
	t.Parallel()
	for keys, args := range map[string][]string{"asdg\r": {"2048", "--daily"}, "\rasdg\r": {"--seed", "3"}} {
		h := newPlayerHome(t)
		h.quit(h.start(args...), keys)
		if saves := h.saves(); len(h.scores()) != 0 || len(saves) != 1 || !strings.Contains(h.read(saves[0]), " down\n") {
			t.Errorf("%q leaves the saves %q and the scores %v, want the game and no score", args, saves, h.scores())
		}
	}
}

func TestKeepTwoInstancesLoseNoScore(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	game := h.save("adder.star", adder(1))
	terms := []*rig.Terminal{h.start(game), h.start(game)}
	for range 4 {
		for _, term := range terms {
			term.Type(strings.Repeat("aaaan", 5))
		}
	}
	for _, term := range terms {
		h.quit(term, "")
	}
	if got := len(h.scores()); got != 40 {
		t.Errorf("%d scores, want 40", got)
	}
}

func TestKeepPlaysOnWhereItCannotWrite(t *testing.T) {
	t.Parallel()
	for name, shell := range map[string]string{
		"no room":             `ulimit -f 0; exec "$@"`,
		"room for half":       `ulimit -f 1; exec "$@"`,
		"no folder to be had": `PUZZLES_HOME=$PUZZLES_HOME/config.toml/home exec "$@"`,
	} {
		h := newPlayerHome(t)
		game := h.save("adder.star", adder(1))
		term := h.startWith("sh", "-c", shell, "sh", h.program, game, "--mute")
		term.Type("aaaanaaaanaaaanaaa")
		term.WaitFor("Cannot save")
		term.WaitFor("Score 3")
		h.quit(term, "")
		if screen := term.History(); strings.Count(screen, "puzzles:") != 1 || !strings.Contains(screen, "Cannot save, but play goes on") {
			t.Errorf("%s: want one warning, got:\n%s", name, screen)
		}
		h.scores() // which fails at a torn line
		term = h.start(game)
		if h.quit(term, ""); strings.Contains(term.History(), "puzzles:") {
			t.Errorf("%s: with room again:\n%s", name, term.History())
		}
	}
}

func TestKeepNamesSavesThatItCannotUse(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{"puzzles save 4\n": "newer", "puzzles save 1\ngarbage\n": "aside"} {
		h := newPlayerHome(t)
		h.quit(h.start("2048"), "")
		path := h.saves()[0]
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		term := h.start("2048")
		term.WaitFor(want)
		h.quit(term, "asd")
		if aside, _ := filepath.Glob(path + ".*.damaged"); aside != nil {
			path = aside[0]
		}
		if h.read(path) != text || !strings.Contains(term.History(), path) {
			t.Errorf("%s holds %q, and the screen:\n%s", path, h.read(path), term.History())
		}
	}
}

func TestKeepOutlivesAScript(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	game, before := h.save("adder.star", adder(1)), filepath.Join(h.dir, "before.txt")
	h.quit(h.start(game, "--record", before), "aaa")
	h.save("adder.star", adder(100))
	term := h.start(game)
	term.WaitFor("The rules have changed")
	h.quit(term, "a")
	if err := os.Remove(game); err != nil {
		t.Fatal(err)
	}
	scores := h.scores()
	if len(scores) != 1 || !scores[0].Unranked || scores[0].Score != 103 || h.end(scores[0].Record).Score != 103 || h.end(before).Score != 3 {
		t.Errorf("the scores are %+v, and the first record has %d points", scores, h.end(before).Score)
	}
	term = h.start("replay", before)
	term.WaitFor("End of the record: 3 points in 3 moves")
}

func TestKeepGivesBackAGameWhenAnEditIsTakenBack(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	game := h.save("adder.star", adder(7))
	term := h.start(game)
	term.Type("aaa")
	term.WaitFor("Score 21")
	h.save("adder.star", strings.Replace(adder(7), "== 4", "== 1", 1))
	term.WaitFor("Game over")
	h.quit(term, "")
	h.save("adder.star", "# mended\n"+adder(7))
	h.quit(h.start(game), "a")
	if scores := h.scores(); len(scores) != 1 || scores[0].Score != 28 || scores[0].Unranked {
		t.Errorf("the scores are %+v, want one of 28, ranked", scores)
	}
}

func TestKeepSparesTheRecordBeingRaced(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	game, record := h.save("adder.star", adder(1)), filepath.Join(h.dir, "r.txt")
	h.quit(h.start(game, "--record", record), "aa")
	for _, race := range []struct {
		keys string
		want int
	}{{"a", 2}, {"aaa", 3}} {
		h.quit(h.start(game, "--versus", record, "--record", record), race.keys)
		if got := h.end(record).Score; got != race.want {
			t.Errorf("after a race of %d moves the record has %d points, want %d", len(race.keys), got, race.want)
		}
	}
}

func TestKeepDailyAndTimed(t *testing.T) {
	t.Parallel()
	h, earliest := newPlayerHome(t), time.Now()
	term := h.start("2048", "--daily", "--timed", "1s")
	term.WaitFor("Ready?")
	term.Keys("Space")
	term.WaitFor("Time is up")
	h.quit(term, "")
	score := h.scores()[0]
	record, err := match.ParseRecord(h.read(score.Record))
	isDaily := func(day time.Time) bool {
		return record.Seed == match.DailyTerms(day).Seed && score.Daily == match.DailyTerms(day).Daily
	}
	if err != nil || !isDaily(earliest) && !isDaily(time.Now()) || score.Timed != 1 || score.Seconds != 1 || !h.end(score.Record).Over {
		t.Errorf("the score is %+v, and the record %v, %v", score, record, err)
	}
}

func TestKeepScoresAMatchButDoesNotResumeIt(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	game := h.save("adder.star", adder(1))
	h.quit(h.start(game, "--versus", "human"), "aaa\x1b[D")
	scores := h.scores()
	if len(scores) != 2 || scores[0].Score != 3 || scores[1].Score != 1 || h.saves() != nil {
		t.Fatalf("the scores are %+v, and the saves %q", scores, h.saves())
	}
	term := h.start(game, "--versus", scores[0].Record)
	term.Type("aaaa")
	term.WaitFor("You: 4 points")
}

func TestARaceSaysThatItsLevelIsTheRecords(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	game := h.save("two.star", "game('Two', levels=['1', '2'])\ndef on_swipe(g, d):\n    g.score += 1\n")
	record := filepath.Join(h.dir, "game.txt")
	h.quit(h.start(game, "--level", "2", "--record", record), "a")
	h.start(game, "--level", "1", "--versus", record).WaitFor("so this is level 2")
}

func TestKeepConfigReachesTheGame(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.save("config.toml", "[keys]\nleft = ['j']\n[2048]\nsize = 5\ntarget = 64\n")
	record := filepath.Join(h.dir, "game.txt")
	h.quit(h.start("2048", "--seed", "3", "--target", "128", "--record", record), "dajh")
	if text := h.read(record); !strings.Contains(text, "size 5x5\noption target 128\n") || strings.Count(text, " left\n") != 1 || strings.Contains(text, " down\n") {
		t.Errorf("want the config's size, the flag's target, and j alone to move left:\n%s", text)
	}
}

func TestSpecialsThroughPipe(t *testing.T) {
	answers := askPipe(t, []pipeRequest{
		{"board": []string{"A A B A A", "C D A C D", "D E D D E"}, "refill": false, "move": "swap 2,0 2,1"},
		{"move": "swap 2,0 2,1"},
		{"board": []string{"A:star A B C", "D E A D", "*:hyper C E A"}, "refill": false, "move": "swap 2,0 2,1"},
	}, "jewels", "--specials")
	var got []string
	for _, a := range answers {
		got = append(got, fmt.Sprint(strings.Join(a.Board, "/"), " ", a.Score, a.Error))
	}
	want := []string{". . *:hyper . ./C D B C D/D E D D E 8", ". . . . ./C D . C D/D E D D E 9", ". . . ./. E B ./. C E D 16"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

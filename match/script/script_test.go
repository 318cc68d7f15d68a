package script_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/matchtest"
	"github.com/puzzles/puzzles/match/script"
)

func Example() {
	rules, _ := script.Load("count.star", `
game("Count", size=(3, 1))

def on_tap(g, p):
    g.need(not g[p])
    g[p] = g.moves
`, nil)
	game, _ := match.NewGame(rules, nil)
	s, _ := game.Start(1)
	for _, text := range []string{"tap 2,0", "tap 0,0", "tap 1,0"} {
		m, _ := match.ParseMove(text)
		s, _ = game.Next(s, m)
	}
	fmt.Println(match.FormatBoard(s.Board), s.Over)
	// Output: [2 3 1] true
}

// A run is a script being played, with all that it has printed.
type run struct {
	session *match.Session
	printed []string
}

// play loads source and plays moves, up to the first error.
func play(source string, moves ...string) (*run, error) {
	r := new(run)
	rules, err := script.Load("test.star", source, func(line string) { r.printed = append(r.printed, line) })
	if err != nil {
		return r, err
	}
	game, err := match.NewGame(rules, nil)
	if err != nil {
		return r, err
	}
	if r.session, err = match.NewSession(game, match.Terms{Seed: 1}); err != nil {
		return r, err
	}
	for _, text := range moves {
		m, err := match.ParseMove(text)
		if err != nil {
			return r, err
		}
		before := r.session.State()
		events, err := r.session.Play(m)
		if err != nil {
			return r, err
		}
		if told, after := before.After(events), r.session.State(); !told.Board.Equal(after.Board) || !told.Floor.Equal(after.Floor) {
			return r, errors.New("the events do not lead to the result")
		}
	}
	return r, nil
}

func (r *run) board() string { return strings.Join(match.FormatBoard(r.session.State().Board), "/") }

// onMap returns a script whose one button runs body on a map. Body begins on line 3.
func onMap(level, body string) string {
	return fmt.Sprintf(`game("T", levels=[%q], buttons=["go"], vars={"x": 0}, legend={"a": "a", "b": "b", "F": tile("a", "flame"), "_": (None, "goal")})
def on_button(g, name):
    %s
`, level, strings.ReplaceAll(body, "\n", "\n    "))
}

func TestAsking(t *testing.T) {
	for expr, want := range map[string]string{
		`g.width, g.height, g.moves, g.level`:                                      "(4, 3, 1, 1)",
		`g[pos(0, 0)], g[2, 0], g[3, 0], g[0, 1], g[9, 9]`:                         `(tile("a"), tile("a", "flame"), tile(2), EMPTY, WALL)`,
		`g[2, 0].kind, g[2, 0].special, g[3, 0].value`:                             `("a", "flame", 2)`,
		`g[0, 0] == "a", g[2, 0] == "a", g[2, 0] == g[0, 0]`:                       "(True, False, False)",
		`2 == g[3, 0], g[0, 1] == None, g[3, 1] != WALL`:                           "(True, True, False)",
		`g[0, 0] in ["b", "a"], "a" in [g[0, 0]], g[3, 0] not in {2:0}`:            "(True, True, False)",
		`bool(EMPTY), bool(WALL), bool(tile(0)), pos(4, 0) in g`:                   "(False, True, True, False)",
		`pos(1, 2) + UP, -LEFT, pos(3, 3) - DOWN * 2, {UP: 1}[UP]`:                 "(pos(1, 1), RIGHT, pos(3, 1), 1)",
		`len(g.cells()), g.cells(None), g.cells(WALL), g.cells(2)`:                 "(12, [pos(0, 1), pos(0, 2)], [pos(3, 1)], [pos(3, 0)])",
		`g.cells("a") == g.cells(tile("a", "star")), len(g.cells("a"))`:            "(True, 5)",
		`g.floor.cells("goal"), g.floor[0, 2], g.floor[0, 0]`:                      `([pos(0, 2)], tile("goal"), EMPTY)`,
		`g.near(pos(0, 0)), len(g.near(pos(1, 1), diagonal=True))`:                 "([pos(1, 0), pos(0, 1)], 8)",
		`g.line(pos(1, 1), UP), g.edge(RIGHT)[0]`:                                  "([pos(1, 2), pos(1, 1), pos(1, 0)], pos(3, 0))",
		`g.group(pos(2, 2)), g.group(pos(0, 1)), len(g.groups(3))`:                 "([pos(2, 1), pos(2, 2), pos(3, 2)], [], 2)",
		`[(m.kind, len(m.cells), m.longest, m.cross, m.at) for m in g.matches(3)]`: `[("a", 5, 3, True, pos(1, 0))]`,
		`sorted(g.shuffled(range(4))), g.pick([7]), sum([1, True]), pow(2, 10)`:    "([0, 1, 2, 3], 7, 2, 1024)",
	} {
		r, err := play(onMap("aaF2 .ab# _abb", "print(("+expr+"))"), "button go")
		if err != nil || len(r.printed) != 1 || r.printed[0] != want {
			t.Errorf("%s\n got %v, %v\nwant %s", expr, r.printed, err, want)
		}
	}
}

func TestChanging(t *testing.T) {
	for _, c := range []struct{ level, body, board, printed string }{
		{"2.2 4..", `print(g.slide(LEFT, merge=lambda a, b: a.value * 3 if a == b else None), g.score)`, "6 . ./4 . .", "[pos(2, 0)] 6"},
		{"..a#.b", `g.slide(LEFT, steps=1)`, ". a . # b .", ""},
		{".a.b ...b", `print(g.squeeze(LEFT))`, "a b . ./. b . .", "True"},
		{"a. .. .b", `g.squeeze(DOWN)`, ". ./a ./. b", ""},
		{"ab.", "g.move(pos(1, 0), pos(2, 0))\ng.swap(pos(0, 0), pos(2, 0))", "b . a", ""},
		{"ab2.", `g.rotate(g.line(pos(0, 0), RIGHT), -5)`, "b 2 . a", ""},
		{"a.a a..", `g.merge(g.cells("a"), pos(0, 0), "b")`, "b . ./. . .", ""},
		{"aF# bbb", `print(g.clear(pos(1, 0), chain=lambda g, p: g.near(p) if g[p].special else []))`, ". . #/b . b", "[pos(0, 0), pos(1, 0), pos(1, 1)]"},
		{"a..", `print(g.spawn("b", among=[pos(0, 0), pos(2, 0)]), g.spawn(2, among=[]))`, "a . b", "pos(2, 0) None"},
		{"a.#.", `g.fill([4])`, "a 4 # 4", ""},
		{"a.", "g[1, 0] = tile(\"b\", value=3)\ng.floor[0, 0] = 1\ng.score += 5\nprint(g.score)", "a b=3", "5"},
	} {
		r, err := play(onMap(c.level, c.body), "button go")
		if err != nil {
			t.Errorf("%s: %v", c.body, err)
		} else if r.board() != c.board || strings.Join(r.printed, "") != c.printed {
			t.Errorf("%s\n got %s %q\nwant %s %q", c.body, r.board(), r.printed, c.board, c.printed)
		}
	}
}

func TestVariablesLastAndAreUndone(t *testing.T) {
	r, err := play(`
game("T", size=(2, 1), hud=["moves_left", "next"], vars={"moves_left": 9, "next": [tile(2)], "bag": {}})
def on_tap(g, p):
    print(g.v.bag)
    g.v.moves_left -= 1
    g.v.bag[p, g.moves] = [set([1.5]), tile("a", "b", value=2), None, "é\n"]
    g.need(p.x == 0)
`, "tap 0,0", "tap 1,0")
	const bag = `{(pos(0, 0), 1): [set([1.5]), tile("a", "b", value=2), None, "é\n"]}`
	if !errors.Is(err, match.ErrIllegal) || len(r.printed) != 2 || r.printed[1] != bag {
		t.Fatalf("printed %q, %v", r.printed, err)
	}
	stats := func() string { return fmt.Sprint(r.session.Game().Stats(r.session.State())) }
	if got := stats(); got != "[{Moves left 8 [] <nil> [] []} {Next 2 [2] <nil> [] []}]" {
		t.Errorf("stats = %s", got)
	}
	if err := r.session.Undo(); err != nil || !strings.Contains(stats(), "Moves left 9") {
		t.Errorf("after undo, stats = %s, %v", stats(), err)
	}
}

func TestADirectionIsAPositionWithAName(t *testing.T) {
	r, err := play(onMap("a", `d = g.v.x or DOWN
print(d, d == pos(0, 1), pos(0, 1) == d, {pos(0, 1): 1}[d], pos(0, 1) in DIRS, d * 2, (1, 1) - d, sorted([d, pos(0, 0), UP]))
g.v.x = d`), "button go", "button go")
	const want = "DOWN True True 1 True pos(0, 2) pos(1, 0) [UP, pos(0, 0), DOWN]"
	if err != nil || len(r.printed) != 2 || r.printed[0] != want || r.printed[1] != want {
		t.Errorf("printed %q, %v", r.printed, err)
	}
}

func TestTheHUDDrawsTilesAndListsOfThem(t *testing.T) {
	for value, want := range map[string]string{
		`2`: "2 []", `"red"`: "red []", `tile("red")`: "red [red]", `LEFT`: "LEFT []", `(3, 4)`: "3 4 []",
		`[2, "red"]`: "2 red [2 red]", `[None, tile(2)]`: "- 2 [2]", `["two words"]`: "two words []",
	} {
		r, err := play("game('T', hud=['x'], vars={'x': " + value + "})\ndef on_tap(g, p): pass")
		if err != nil {
			t.Fatal(err)
		}
		if stat := r.session.Game().Stats(r.session.State())[0]; fmt.Sprint(stat.Value, " ", stat.Tiles) != want {
			t.Errorf("%s shows as %v, want %s", value, stat, want)
		}
	}
}

func TestOnlyAScriptWithNoWayToScoreIsUnscored(t *testing.T) {
	for body, want := range map[string]bool{
		`g.say("score")  # g.score += 1`:             true,
		`g.slide(-LEFT); g.slide(UP, steps=1)`:       true,
		`g.merge(g.cells(), pos(0, 0), 4)`:           true,
		`g.score += 1`:                               false,
		`g.slide(LEFT, merge=lambda a, b: 4)`:        false,
		`g.slide(LEFT, lambda a, b: 4)`:              false,
		`g.slide(*[LEFT, lambda a, b: 4])`:           false,
		`push = g.slide; push(LEFT, lambda a, b: 4)`: false,
		`getattr(g, "slide")(LEFT, lambda a, b: 4)`:  false,
	} {
		r, err := play(onMap("22", body), "button go")
		if err != nil {
			t.Fatal(err)
		}
		if got, score := r.session.Game().Info().Unscored, r.session.State().Score; got != want || got != (score == 0) {
			t.Errorf("%s: unscored is %v, with a score of %d", body, got, score)
		}
	}
}

const everyGesture = `
game("T", size=(3, 2), buttons=["New row"], options={"gain": 2, "pace": ["slow", "fast"]})
def on_swipe(g, d): print(d, g.options.gain, g.options.pace)
def on_tap(g, p): print(p)
def on_swap(g, a, b): print(a, b)
def on_column(g, top): print(top)
def on_drag(g, p, d, n): print(p, d, n)
def on_path(g, cells): print(len(cells))
def can_link(g, path, p): return p.x < 2
def on_button(g, name): print(name)
`

func TestEveryGestureReachesItsHook(t *testing.T) {
	r, err := play(everyGesture, "up", "tap 2,1", "swap 1,1 1,0", "column 2", "drag 1,1 left 2", "path 0,0 1,0 1,1 0,1 0,0", "button New row")
	const want = "UP 2 slow|pos(2, 1)|pos(1, 0) pos(1, 1)|pos(2, 0)|pos(1, 1) LEFT 2|5|New row"
	if got := strings.Join(r.printed, "|"); err != nil || got != want {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
	for _, move := range []string{
		"tap 3,0", "swap 0,0 1,1", "column -1", "drag 0,0 right 0", "drag 0,0 right 3", "button Other",
		"path 0,0 1,1", "path 0,0 1,0 0,0", "path 1,0 2,0", "path 0,0 1,0 1,1 0,1 0,0 1,0", "path 5,5",
	} {
		if _, err := play(everyGesture, move); !errors.Is(err, match.ErrIllegal) {
			t.Errorf("%s: %v, want it illegal", move, err)
		}
	}
	if err := matchtest.TestRules(r.session.Game().Rules(), nil); err != nil {
		t.Error(err)
	}
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		hooks     string
		won, over bool
	}{
		{"def on_tap(g, p): g.win()", true, true},
		{"def on_tap(g, p): g.win(keep_playing=True)", true, false},
		{"def on_tap(g, p): g.lose()", false, true},
		{"def on_tap(g, p): g.need(g.moves == 1)", false, true},
		{"def on_tap(g, p):\n g.need(not g[p])\n g.fill(1)\ndef on_stuck(g): g.clear(g.cells())", false, false},
		{"def on_tap(g, p):\n g.need(not g[p])\n g.fill(1)\ndef on_stuck(g): g.score += 1", false, true},
		{"def on_tap(g, p):\n g.need(not g[p])\n g.fill(1)\ndef on_stuck(g): g.win()", true, true},
		// The one legal path is far longer than any that is searched for.
		{"def on_tap(g, p): g.need(g.moves == 1)\ndef on_path(g, cells): g.need(len(cells) == 63 and cells[0] == cells[-1])", false, false},
	} {
		r, err := play("game('T')\n"+c.hooks, "tap 0,0")
		if err != nil {
			t.Errorf("%s: %v", c.hooks, err)
		} else if s := r.session.State(); s.Won != c.won || s.Over != c.over {
			t.Errorf("%s: won %v, over %v", c.hooks, s.Won, s.Over)
		}
	}
}

func TestTabsAndLineEnds(t *testing.T) {
	const clean = "game('T', size=2)\ndef on_tap(g, p):\n    if p.x:\n        g[p] = 1\n    g.score = 1\n"
	for name, source := range map[string]string{
		"BOM and CRLF":    "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"tabs":            strings.ReplaceAll(clean, "    ", "\t"),
		"a tab for eight": strings.ReplaceAll(clean, "        ", "\t"),
		"a tab for four":  strings.Replace(clean, "    if", "\tif", 1),
	} {
		if r, err := play(source, "tap 1,0"); err != nil || r.board() != ". 1/. ." {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, err := play(strings.Replace(clean, "    g.score", "\tg.score", 1)); err == nil || !strings.HasPrefix(err.Error(), "test.star:5: tabs and spaces") {
		t.Errorf("an ambiguous tab gave %v", err)
	}
}

func TestLook(t *testing.T) {
	rules, err := script.Load("t.star", `game("T")
def on_tap(g, p): pass
def look(t):
    return {1: "#f00", 2: dict(shape="star", label=t.value * 2), 3: {"sprite": "#. x#", "color": "blue", "palette": {"x": "#010203"}},
            4: {"shape": "blob"}}.get(t.value)
`, nil)
	if err != nil {
		t.Fatal(err)
	}
	look := func(n int) match.Look { l, _ := rules.Look(match.Number(n)); return l }
	if look(1).Color.R != 255 || look(2) != (match.Look{Shape: match.Star, Label: "4"}) || look(5) != (match.Look{}) {
		t.Errorf("looks = %v, %v, %v", look(1), look(2), look(5))
	}
	if p := look(3).Picture; p == nil || p.NRGBAAt(0, 1).B != 3 || p.NRGBAAt(1, 0).A != 0 || p.NRGBAAt(0, 0).B != 255 {
		t.Errorf("picture = %v", p)
	}
	if _, err := rules.Look(match.Number(4)); err == nil || !strings.HasPrefix(err.Error(), `t.star:3: look(tile(4)): there is no shape "blob"`) {
		t.Errorf("a bad shape gave %v", err)
	}
}

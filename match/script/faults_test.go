package script_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
)

func wantFault(t *testing.T, source string, err error, line int, words string) {
	t.Helper()
	fault, ok := errors.AsType[*match.SourceError](err)
	if !ok {
		t.Errorf("%s\ngave %v, want a fault", source, err)
		return
	}
	if fault.Line != line || !strings.Contains(fault.Error(), words) || fault.Source != strings.TrimSpace(strings.Split(source, "\n")[line-1]) {
		t.Errorf("%s\ngave %v\nwant line %d and %q", source, fault, line, words)
	}
}

func TestFaultsInAMoveHaveALineAndAHint(t *testing.T) {
	for body, words := range map[string]string{
		`g.say(f"{g.score}")`:                  "no f-strings",
		`x = 2 ** 3`:                           "pow(a, b)",
		`x = name is None`:                     "x == None",
		`g.tell("It is late" 1)`:               "missing bracket, comma",
		`g.tell("It is "late" now")`:           "quote inside a text",
		`g.tell('It's late')`:                  "quote inside a text",
		`g.tell("""Say "go"""")`:               "quote inside a text",
		`g.tell("It is late`:                   "several lines",
		`import random`:                        "g.pick",
		`x = 0 <= g.moves < 8`:                 "do not chain",
		`x = any(p for p in DIRS)`:             "square brackets",
		`if g.moves`:                           "colon",
		`g.say(“hi”)`:                          "straight",
		"x =\u00a01":                           "no-break space",
		`x, y = LEFT`:                          "p.x, p.y",
		`x, y = 1`:                             "as many values",
		`x = "%02d" % 1`:                       "no width",
		`x = "%.1f" % 1`:                       "no width",
		`x = "{:02d}".format(1)`:               "no width",
		`x = "%d%" % 1`:                        "%%",
		`x = {1, 2}`:                           "set([a, b])",
		`[2, 1].sort()`:                        "sorted(",
		`DIRS.append(1)`:                       "g.v.name",
		`g.slid(LEFT)`:                         "did you mean .slide",
		`g.chance(0.5)`:                        "g.pick",
		`g.explode()`:                          "dir(g)",
		`g.slide("left")`:                      "without quotes",
		`g.v.y = 1`:                            `vars={"y": 0}`,
		`g.v.x = on_button`:                    "cannot hold a function",
		`g.lives = 3`:                          "g.v.lives",
		`g[pos(-1, 0)] = 2`:                    "if p in g",
		`g[0, 0] = "two words"`:                "no space",
		`g.score = 1 / 2`:                      "//",
		`g.move(pos(0, 0), pos(1,0))`:          "g.swap",
		`g.pick([])`:                           "empty",
		`g.resize(3, 3)`:                       "only during setup",
		`x = g[0, 0] + 1`:                      ".value",
		`x = undefined_name`:                   "spelling",
		`x = open("/etc/hostname")`:            "undefined: open",
		`x = time.now()`:                       "undefined: time",
		`g.slide(LEFT, merge=lambda a, b: [])`: "want a tile",
	} {
		source := onMap("ab", body)
		_, err := play(source, "button go")
		wantFault(t, source, err, 3, words)
	}
}

func TestFaultsInADeclaration(t *testing.T) {
	const hook = "\ndef on_tap(g, p): pass"
	for _, c := range []struct {
		source string
		line   int
		words  string
	}{
		{"", 1, "does not declare"},
		{`game("T")`, 1, "has no move"},
		{"game('T')\ndef on_swpie(g, d): pass", 2, "not a hook"},
		{"game('T')\ndef on_tap(g): pass", 2, "on_tap(g, p)"},
		{`game("T", size=(65, 1))` + hook, 1, "1 to 64"},
		{`game("T", hud=["x"])` + hook, 1, "not in vars"},
		{`game("T", hud=["x"] * 7)` + hook, 1, "Take some out"},
		{`game("T", field="lawn")` + hook, 1, "arguments of game()"},
		{`game("T", options={"seed": 1})` + hook, 1, "clash"},
		{`game("T", options={"Max_Moves": 1})` + hook, 1, "auto, bot, check"},
		{`game("T", levels={"one": ".."})` + hook, 1, "levels is a dict"},
		{`game("T", levels={1: ".."})` + hook, 1, "levels is a dict"},
		{`game("T", levels={"..", ".#"})` + hook, 1, "square brackets"},
		{`game("T", levels=[["..", ".#"]])` + hook, 1, "A map is one string"},
		{`game("T", buttons=["a"])` + hook, 1, "no on_button"},
		{"game('T', levels=['''\n..\n.x\n'''])" + hook, 3, "not in the legend"},
		{"game('T', levels=['.. ...'])" + hook, 1, "row 2 has 3 cells"},
		{"load('other.star', 'x')\ngame('T')" + hook, 1, "one file"},
		{"game('T')\ndef setup(g): g.need(False)" + hook, 2, "during setup"},
	} {
		_, err := play(c.source)
		wantFault(t, c.source, err, c.line, c.words)
	}
}

func TestAVariableCannotGrowForEver(t *testing.T) {
	source := onMap("ab", "g.v.x = [g.v.x, g.v.x]")
	_, err := play(source, strings.Split(strings.Repeat(",button go", 30), ",")[1:]...)
	wantFault(t, source, err, 3, "limit")
}

func TestWarnings(t *testing.T) {
	rules, err := script.Load("t.star", "game('T')\nlives = 3\ndef on_tap(g, p):\n    lives = 2\ndef on_stuk(g): pass\n", nil)
	if err != nil {
		t.Fatal(err)
	}
	w := rules.Warnings()
	if len(w) != 2 || w[0].Line != 4 || !strings.Contains(w[0].Hint, "g.v.lives") || w[1].Line != 5 {
		t.Errorf("warnings = %v", w)
	}
}

func TestWhatPlaysButIsAMistakeGetsAWarning(t *testing.T) {
	for _, c := range []struct {
		source string
		line   int // or 0 for no warning
		words  string
	}{
		{onMap("ab", "g.beep(20)"), 3, "0 to 11"},
		{onMap("ab", "g.beep(step=-1)"), 3, "0 to 11"},
		{onMap("ab", "g.beep(11); g.beep(); g.beep(g.moves + 20)"), 0, ""},
		{onMap("ab", "pass\ng.v.x = 'é'[0]"), 4, "codepoints"},
		{onMap("ab", `g.v.x = "é\\xc3"`), 0, ""},
		{"game('T', levels={'1': '..'}, buttons=['go'])\ndef on_button(g, name): pass", 1, "its keys"},
	} {
		r, err := play(c.source, "button go", "button go")
		if err != nil {
			t.Fatalf("%s\ngave %v", c.source, err)
		}
		if w := r.session.Game().Rules().(*script.Rules).Warnings(); len(w) != min(c.line, 1) {
			t.Errorf("%s\nwarns of %v", c.source, w)
		} else if c.line > 0 {
			wantFault(t, c.source, w[0], c.line, c.words)
		}
	}
}

package script_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/matchtest"
	"github.com/puzzles/puzzles/match/script"
)

// cave is a game whose only moves are choices.
const cave = `game("Cave", size=1, vars={"depth": 0}, undo=%s)
def setup(g):
    print("set up")
    g[0, 0] = 1
    g.say("Drip")
    g.tell("It is dark.")
    g.ask("Which way?", ["Go down", "Go up"])
def on_choice(g, name):
    if name == "Go up":
        g.need(g.v.depth > 1, "Not without the gold")
        g.win(text="Daylight!")
    else:
        g.v.depth += 1
        g.ask("Depth %%d. And now?" %% g.v.depth, ["Go down", "Go up"])
`

func mustPlay(t *testing.T, source string, moves ...string) *run {
	t.Helper()
	r, err := play(source, moves...)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// wording returns all that a position says to the player.
func wording(s match.State) string {
	question, choices := s.Question()
	return fmt.Sprintf("%s|%s|%s", question, strings.Join(choices, ","), s.EndText())
}

func TestAQuestionAndAnEndTextSurviveSavesUndoAndRecords(t *testing.T) {
	moves := []string{"choose Go down", "choose Go down", "choose Go up"}
	want := []string{"Which way?|Go down,Go up|", "Depth 1. And now?|Go down,Go up|", "Depth 2. And now?|Go down,Go up|", "||Daylight!"}
	for n := range want {
		session := mustPlay(t, fmt.Sprintf(cave, "True"), moves[:n]...).session
		var text strings.Builder
		session.SaveTo(&text)
		session.Checkpoint()
		save, err := match.ParseSave(text.String())
		if err != nil {
			t.Fatal(err)
		}
		resumed, err := save.Resume(session.Game(), nil)
		if err != nil {
			t.Fatal(err)
		}
		record, err := match.ParseRecord(session.Record().String())
		if err != nil {
			t.Fatal(err)
		}
		replayed, err := record.Replay(session.Game().Rules())
		if err != nil {
			t.Fatal(err)
		}
		for how, s := range map[string]*match.Session{"played": session, "resumed": resumed, "replayed": replayed} {
			if got := wording(s.State()); got != want[n] {
				t.Errorf("%s, after %d moves: %q, want %q", how, n, got, want[n])
			}
			if err := s.Undo(); err != nil || wording(s.State()) != want[max(n-1, 0)] {
				t.Errorf("%s, after %d moves and an undo: %q, %v", how, n, wording(s.State()), err)
			}
			if events := s.OpeningEvents(); len(events) != 2 || events[0].Text != "Drip" || events[1].Type != match.Told {
				t.Errorf("%s: the opening is %v", how, events)
			}
		}
	}
}

func TestTheOpeningRunsOnceAndNotAtASetPosition(t *testing.T) {
	r := mustPlay(t, fmt.Sprintf(cave, "True"))
	if r.session.OpeningEvents(); len(r.printed) != 1 {
		t.Errorf("setup printed %q", r.printed)
	}
	if events := match.NewSessionAt(r.session.Game(), r.session.State()).OpeningEvents(); len(events) > 0 {
		t.Errorf("a set position opens with %v", events)
	}
}

func TestARefusalSaysWhy(t *testing.T) {
	for source, want := range map[string]string{
		fmt.Sprintf(cave, "True"): "Not without the gold",
		`game("T", levels=["11"])
def setup(g): g.ask("Well?", ["Go up", "Stay"])
def on_choice(g, name): g.slide(LEFT, merge=lambda a, b: g.need(name == "Stay", "Too heavy") and 2)`: "Too heavy",
	} {
		r, err := play(source, "choose Go up")
		if refusal, ok := errors.AsType[*match.Refusal](err); !ok || refusal.Why != want || !errors.Is(err, match.ErrIllegal) {
			t.Errorf("the error is %v, want the reason %q", err, want)
		}
		if _, choices := r.session.State().Question(); len(choices) != 2 {
			t.Errorf("the choices are then %q", choices)
		}
	}
}

func TestOnlyAnswersAreLegalWhileAQuestionWaits(t *testing.T) {
	const source = `game("T", size=(2, 1), buttons=["Talk"])
def on_button(g, name): g.ask("Well?", ["Yes", "No"])
def on_path(g, cells): g.need(len(cells) == 2)
def on_choice(g, name): pass`
	const free = "[button Talk path 0,0 1,0 path 1,0 0,0]"
	for moves, want := range map[string]string{"path 0,0 1,0": free, "button Talk": "[choose Yes choose No]", "button Talk;choose No": free} {
		session := mustPlay(t, source, strings.Split(moves, ";")...).session
		if legal, err := session.Game().Legal(session.State()); err != nil || fmt.Sprint(legal) != want {
			t.Errorf("after %s: %v, %v, want %s", moves, legal, err, want)
		}
		if err := matchtest.TestRules(session.Game().Rules(), nil); err != nil {
			t.Error(err)
		}
	}
	for _, moves := range []string{"choose Yes", "button Talk;button Talk", "button Talk;path 0,0 1,0", "button Talk;choose Maybe"} {
		if _, err := play(source, strings.Split(moves, ";")...); !errors.Is(err, match.ErrIllegal) {
			t.Errorf("%s: %v", moves, err)
		}
	}
}

func TestAQuestionGoesWhenTheRulesStopAsking(t *testing.T) {
	session := mustPlay(t, fmt.Sprintf(cave, "True"), "choose Go down").session
	silent := mustPlay(t, "game('Cave', size=1)\ndef on_tap(g, p): pass").session.Game()
	next, err := session.Onto(silent)
	if err != nil || wording(next.State()) != "||" || next.State().Over {
		t.Errorf("the position is %+v, %v", next.State(), err)
	}
}

func TestWithoutUndoOnlyAReplayStepsBack(t *testing.T) {
	session := mustPlay(t, fmt.Sprintf(cave, "False"), "choose Go down").session
	if err := session.Undo(); err != nil || session.CanUndo() || session.State().Moves != 1 {
		t.Errorf("undo left %d moves, %v", session.State().Moves, err)
	}
	replay, err := session.Record().Open(session.Game().Rules())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := replay.Redo(); err != nil || !replay.CanUndo() || replay.Undo() != nil || replay.State().Moves != 0 {
		t.Errorf("the replay stands at move %d, %v", replay.State().Moves, err)
	}
}

func TestLevelValues(t *testing.T) {
	const source = `first = level("1.", name="One", intro="""
        Two lines
        of text.


        And more.
    """, stars=%s)
game("T", size=(3, 1), vars={"n": 1}, hud=["n"], levels=[first, level(None, vars={"n": 5}), level(first, name="Again"), ".2"])
def on_tap(g, p):
    %s
    if p.x == 1: g.win()
`
	game := mustPlay(t, fmt.Sprintf(source, "[3, 2, 1]", "pass")).session.Game()
	for i, want := range []string{
		`[1 .] 1 "One" "Two lines of text.\n\nAnd more."`, `[. . .] 5 "" ""`, `[1 .] 1 "Again" "Two lines of text.\n\nAnd more."`, `[. 2] 1 "" ""`,
	} {
		at, _ := game.AtLevel(i + 1)
		s, err := at.Start(1)
		if got := fmt.Sprintf("%v %s %q %q", match.FormatBoard(s.Board), at.Stats(s)[0].Value, at.LevelInfo().Name, at.LevelInfo().Intro); err != nil || got != want {
			t.Errorf("level %d is %s, %v, want %s", i+1, got, err, want)
		}
	}
	for _, c := range []struct {
		goals, body string
		want        []int // by the number of moves before the winning one
	}{{"[3, 2, 1]", "pass", []int{3, 2, 1, 0}}, {"[20, 30, 40]", "g.score += 10", []int{0, 1, 2, 3}}} {
		for n, want := range c.want {
			s := mustPlay(t, fmt.Sprintf(source, c.goals, c.body), slices.Repeat([]string{"tap 0,0"}, n)...).session
			before := s.Game().Stars(s.State())
			if _, err := s.Play(match.Move{Gesture: match.Tap, At: grid.Pt(1, 0)}); err != nil || before != 0 || s.Game().Stars(s.State()) != want {
				t.Errorf("%s, in %d moves: %d stars and then %d, %v, want %d", c.goals, n+1, before, s.Game().Stars(s.State()), err, want)
			}
		}
	}
}

func TestMistakesInAStoryHaveALineAndAHint(t *testing.T) {
	const hooks = "\ndef on_tap(g, p): pass\ndef on_choice(g, name): pass"
	inSetup := func(line string) string { return "game('T')\ndef setup(g): " + line + hooks }
	inLevel := func(args string) string { return "game('T', levels=[\nlevel(" + args + ")])" + hooks }
	for source, want := range map[string]string{
		inSetup(`g.tell("a" * 2001)`):                        "limit of 2,000",
		inSetup(`g.tell(5)`):                                 "want string",
		inSetup(`g.ask("Well?", [])`):                        "1 to 9 choices",
		inSetup(`g.ask("Well?", [1, 2])`):                    "list of strings",
		inSetup(`g.ask("", ["Yes"])`):                        "needs a text",
		inSetup(`g.ask("Well?", ["Yes", "Yes"])`):            "name of its own",
		inSetup(`g.ask("Well?", ["Go  on"])`):                "single spaces",
		inSetup(`g.pause(500)`):                              "0 to 10 seconds",
		inSetup(`g.pause(float("nan"))`):                     "0 to 10 seconds",
		inSetup(`g.win("Well done")`):                        "by name",
		inLevel(`5`):                                         "the map is a string",
		inLevel(`".", stars=[1, 2]`):                         "three whole numbers",
		inLevel(`".", vars={"gold": 1}`):                     "not in the game's vars",
		"game('T')\ndef on_tap(g, p): g.ask('Well?', 'Yes')": "needs on_choice(g, name)",
	} {
		_, err := play(source, "tap 0,0")
		if e, ok := errors.AsType[*match.SourceError](err); !ok || e.Line != 2 || e.Hint == "" || !strings.Contains(e.Message, want) {
			t.Errorf("%s\ngave %#v, want %q", source, err, want)
		}
	}
}

func TestWarningsAboutAStory(t *testing.T) {
	for source, want := range map[string]string{
		"game('T', levels=[level('.', stars=[1, 2, 3])])\ndef on_tap(g, p): pass":         "should fall",
		"game('T', levels=[level('.', stars=[3, 2, 1])])\ndef on_tap(g, p): g.score += 1": "should rise",
		"game('T')\ndef on_tap(g, p): pass\ndef on_choice(g, name): pass":                 "on_choice is never called",
	} {
		warnings := mustPlay(t, source).session.Game().Rules().(*script.Rules).Warnings()
		if len(warnings) != 1 || !strings.Contains(warnings[0].Message, want) {
			t.Errorf("%s\ngave %v, want %q", source, warnings, want)
		}
	}
}

func TestAScriptMayHaveItsOwnLevelAndOnChoice(t *testing.T) {
	r := mustPlay(t, `game("T", size=1, vars={"ask": 2})
def level(n): return n * 2
def on_choice(g, n): return level(n)
def on_tap(g, p): g[p] = on_choice(g, g.v.ask)`, "tap 0,0")
	if gestures := r.session.Game().Info().Gestures; r.board() != "4" || len(gestures) != 1 {
		t.Errorf("the board is %s, and the gestures %v", r.board(), gestures)
	}
}

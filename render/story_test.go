package render_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/scene"
)

// tale is won by a swipe right. A swipe down asks a question, and one up is refused.
const tale = `game("Tale", author="Us", intro="Once.\n\nUpon a time.", outro="Ever after.", vars={"gold": 0}, hud=["gold"], keep=["gold"],
     levels=[level("1.", name="Gate", intro="A gate.", outro="Through.", stars=[3, 2, 1]), level("1.", name="Hall")])
def setup(g):
    if g.level == 1:
        g.tell("Go right.")
        g.say("Hello")
def on_swipe(g, d):
    g.need(d != UP, "Too high")
    if d == DOWN:
        g.tell("A pedlar.")
        g.ask("Trade?", ["Yes", "No"])
    if d == RIGHT:
        g.slide(d)
        g.win(text="Well done.")
def on_choice(g, name):
    g.v.gold += 5 if name == "Yes" else 0`

func scriptSession(t failer, source string, terms match.Terms) *match.Session {
	t.Helper()
	rules, err := script.Load("t.star", source, nil)
	check(t, err)
	game, err := match.NewGame(rules, nil)
	check(t, err)
	session, err := match.NewSession(game, terms)
	check(t, err)
	return session
}

// wantText checks the open dialog's title and text, joined by bars, and gives the player time to read it.
func (p *player) wantText(want string) *render.Dialog {
	p.t.Helper()
	d := p.settle().Dialog
	if d == nil || strings.Join(append([]string{d.Title}, d.Text...), "|") != want {
		p.t.Fatalf("the dialog is %+v, want %q", d, want)
	}
	p.wait(time.Second)
	return d
}

// skipOpening presses a key for each dialog before the tale's first move.
func (p *player) skipOpening() *player {
	for p.settle().Dialog != nil {
		p.press("enter")
	}
	return p
}

func TestAStoryFromItsTitleToItsEnd(t *testing.T) {
	p := startWith(t, render.Config{Session: scriptSession(t, tale, match.Terms{})})
	if d := p.wantText("Tale|Once.|Upon a time.|By Us"); d.Place != scene.WholeScreen {
		t.Errorf("the title's place is %v", d.Place)
	}
	p.press("enter")
	p.wantText("Gate|A gate.")
	p.press("right")
	p.wantText("|Go right.")
	p.drag(mid(0, 0))
	if s := p.settle(); s.Dialog != nil || s.Notice != "Hello" || s.Subtitle != "Gate" || p.session.State().Moves != 0 {
		t.Fatalf("play begins with %+v, after %d moves", s, p.session.State().Moves)
	}
	if p.press("up"); p.wait(0).Notice != "Too high" {
		t.Errorf("a refusal says %q", p.wait(0).Notice)
	}

	p.press("down down 1 right") // the last three come before the text can be seen
	if p.wait(0).Notice == "Too high" {
		t.Error("the refusal outlives a legal move")
	}
	p.wantText("|A pedlar.")
	p.press("space")
	p.wantText("|Trade?")
	p.press("esc esc space")
	p.wantText("|Trade?")
	p.press("1 right")
	if d := p.wantText("You win level 1!|Well done.|Through.|After 3 moves"); d.Stars != (scene.Stars{Earned: 1, Of: 3}) || d.Place != scene.BesideBoards {
		t.Errorf("the result is %+v", d)
	}
	p.press("enter")
	p.wantDialog("")
	p.wantStat("Gold", "5")
	p.press("right")
	p.wantText("You win!|Well done.|After 1 move")
	p.press("enter")
	p.wantText("The end|Ever after.")
	p.press("enter")
	p.wantText("Gate|A gate.")
}

func TestALongTextComesWholeInPages(t *testing.T) {
	long := strings.TrimSpace(strings.Repeat("The road goes on and on, past the mill. ", 50))
	source := "game('T')\ndef on_tap(g, p): g.ask('" + long + "', ['Yes'])\ndef on_choice(g, name): pass"
	p := startWith(t, render.Config{Session: scriptSession(t, source, match.Terms{})})
	var read []string
	for p.press("space"); ; p.press("1 enter") { // a choice's key does nothing until the choice shows
		d := p.settle().Dialog
		p.wait(time.Second)
		if read = append(read, d.Text...); len(d.Text[0]) > 400 || !strings.HasSuffix(d.Text[0], ".") {
			t.Fatalf("a page is %q", d.Text)
		}
		if d.Buttons[0].Label == "Yes" {
			break
		}
	}
	if p.wantMoves(1, 1); strings.Join(read, " ") != long {
		t.Errorf("the pages are %q", read)
	}
}

func TestAQuestionFollowsUndoAndRedo(t *testing.T) {
	p := startWith(t, render.Config{Session: scriptSession(t, tale, match.Terms{})}).skipOpening()
	p.press("down")
	p.click("Go on")
	p.click("No")
	p.wantDialog("")
	p.press("z")
	p.wantText("|Trade?")
	if p.press("z"); p.settle().Dialog != nil {
		t.Error("the question outlives its move")
	}
}

func TestAPointerCanLeaveAQuestion(t *testing.T) {
	p := startWith(t, render.Config{Session: scriptSession(t, tale, match.Terms{})}).skipOpening()
	p.press("down")
	p.click("Go on")
	p.click("Menu")
	p.click("Resume")
	p.wantText("|Trade?")
	p.click("Menu")
	p.click("Undo")
	p.wantDialog("")
	p.wantMoves(0, 0)
}

func TestAReloadRetellsOnlyWhatChanged(t *testing.T) {
	p := startWith(t, render.Config{Session: scriptSession(t, tale, match.Terms{})}).skipOpening()
	reload := func(source string) {
		p.Reload(func() (match.Rules, error) { return script.Load("t.star", source, nil) })
	}
	if reload(tale + "\n# a comment"); p.settle().Dialog != nil {
		t.Error("the story begins again")
	}
	p.press("v")
	reload(strings.Replace(tale, "A gate.", "A door.", 1))
	p.wantText("Gate|A door.")
}

func TestAutoplayDoesNotWaitForAReader(t *testing.T) {
	const chatty = "game('T', intro='Hi')\ndef on_tap(g, p):\n    g.tell('More')\n    g.ask('Well?', ['A'])\ndef on_choice(g, name): pass"
	withCoach(t, render.Config{Session: scriptSession(t, chatty, match.Terms{}), Auto: true}, false, func(p *player, _ *fakeCoach) {
		p.watch(3 * time.Second)
		p.wantMoves(8, 14)
	})
}

func TestAnAuthorCanTakeHelpAway(t *testing.T) {
	const strict = "game('T', hints=False, undo=False)\ndef on_tap(g, p): g.score += 1"
	withCoach(t, render.Config{Session: scriptSession(t, strict, match.Terms{})}, false, func(p *player, _ *fakeCoach) {
		p.press("space u z i p")
		var labels []string
		for _, b := range p.watch(time.Second).Buttons {
			labels = append(labels, b.Label)
		}
		p.wantMoves(1, 1)
		if p.wantAssists(); !slices.Equal(labels, []string{"New Game", "Help", "Quit"}) {
			p.t.Fatalf("the buttons are %q", labels)
		}
	})
}

func TestOnlyAPlayerWhoHasWonBeforeContinues(t *testing.T) {
	for want, won := range map[string]bool{"Play": false, "Continue": true} {
		game, err := scriptSession(t, tale, match.Terms{}).Game().AtLevel(2)
		if err != nil {
			t.Fatal(err)
		}
		session, err := match.NewSession(game, match.Terms{})
		if err != nil {
			t.Fatal(err)
		}
		_, keeper := startWalks(t, match.Terms{})
		keeper.results[0].Won = won
		if got := startWith(t, render.Config{Session: session, Keeper: keeper}).settle().Dialog.Buttons[0].Label; got != want {
			t.Errorf("the title offers %q, want %q", got, want)
		}
	}
}

func TestATapAnywhereLeavesATitleScreenButAnArrowDoesNot(t *testing.T) {
	p := startWith(t, render.Config{Session: scriptSession(t, `game("Tale", size=2, intro="Once.")`+"\ndef on_tap(g, p): g[p] = 2\n", match.Terms{})})
	p.press("right left")
	p.wantDialog("Tale")
	p.drag(mid(0, 0))
	p.wantDialog("")
	p.wantBoard(". ./. .")
}

//go:build unix

package main

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/jewels"
	"github.com/puzzles/puzzles/match/twenty48"
)

// A terminalGame is the program in a terminal, and the game that it should be showing.
type terminalGame struct {
	*rig.Terminal
	t       *testing.T
	session *match.Session
}

func startInTerminal(t *testing.T, cfg rig.TerminalConfig, rules match.Rules, options map[string]string) terminalGame {
	t.Helper()
	command := []string{rig.Build(t, "cmd/puzzles"), rules.Info().Name, "--seed", "3"}
	for name, value := range options {
		command = append(command, "--"+name, value)
	}
	g := terminalGame{rig.StartTerminal(t, cfg, command...), t, terminalSession(t, rules, options)}
	g.WaitFor("q Quit")
	return g
}

func terminalSession(t testing.TB, rules match.Rules, options map[string]string) *match.Session {
	t.Helper()
	game, err := match.NewGame(rules, options)
	if err != nil {
		t.Fatal(err)
	}
	start, err := game.Start(3)
	if err != nil {
		t.Fatal(err)
	}
	return match.NewSessionAt(game, start)
}

var (
	tileOnScreen = regexp.MustCompile(`\d+|[■◆★♣▲●♥#%*&AOV]`)
	kindOfGlyph  = strings.NewReplacer(
		"■", "A", "◆", "B", "★", "C", "♣", "D", "▲", "E", "●", "F", "♥", "G",
		"#", "A", "%", "B", "*", "C", "&", "D", "A", "E", "O", "F", "V", "G")
)

// tilesOn returns the tiles between the header and the footer in reading order, and where they are.
func tilesOn(screen string) (tiles []string, places []image.Point) {
	inside := false
	for y, line := range strings.Split(screen, "\n") {
		inside = inside && !strings.Contains(line, "Quit") && !strings.Contains(line, "Arrows")
		for _, span := range tileOnScreen.FindAllStringIndex(line, -1) {
			if inside {
				tiles = append(tiles, kindOfGlyph.Replace(line[span[0]:span[1]]))
				places = append(places, image.Pt(len([]rune(line[:span[0]])), y))
			}
		}
		inside = inside || strings.Contains(line, "Score")
	}
	return tiles, places
}

// waitForBoard waits until the screen shows the session's tiles and score, and returns the tiles' places.
func (g terminalGame) waitForBoard() []image.Point {
	g.t.Helper()
	s := g.session.State()
	rows := match.FormatBoard(s.Board)
	want := strings.Fields(strings.ReplaceAll(strings.Join(rows, " "), ".", ""))
	score := regexp.MustCompile(fmt.Sprintf(`Score 0*%d\b`, s.Score))
	var tiles []string
	var places []image.Point
	g.Wait(fmt.Sprintf("score %d and %q", s.Score, rows), func(string) bool {
		screen := withNumerals(g.Styled())
		tiles, places = tilesOn(screen)
		return slices.Equal(tiles, want) && score.MatchString(screen)
	})
	return places
}

// slide plays a move of 2048 in the session, where an illegal one changes nothing.
func (g terminalGame) slide(d grid.Dir) {
	_, _ = g.session.Play(match.Move{Gesture: match.Swipe, Dir: d})
}

// swap plays the first legal move of jewels in the session.
func (g terminalGame) swap() match.Move {
	g.t.Helper()
	moves, err := g.session.Game().Legal(g.session.State())
	if err == nil {
		_, err = g.session.Play(moves[0])
	}
	if err != nil {
		g.t.Fatal(err)
	}
	return moves[0]
}

func TestTerminalKinds(t *testing.T) {
	for _, kind := range []struct {
		env           string
		sends, avoids string // patterns in the screen's escape sequences
		ascii         bool
	}{
		{"COLORTERM=truecolor", `48;2;`, `48;5;`, false},
		{"TERM=xterm-256color", `48;5;`, `48;2;`, false},
		{"TERM=xterm", `\[4[1-7]m`, `48;`, false},
		{"NO_COLOR=1", `7m`, `\[[34][0-8]`, false},
		{"TERM=vt100", `7m`, `\[[34][0-8]`, false},
		{"LANG=C", `48;5;`, `48;2;`, true},
		{"LANG=en_US.ISO-8859-1", `48;5;`, `48;2;`, true},
		{"RUNEWIDTH_EASTASIAN=1", `48;5;`, `48;2;`, true},
	} {
		t.Run(kind.env, func(t *testing.T) {
			t.Parallel()
			cfg := rig.TerminalConfig{Env: []string{kind.env}}
			numbers := startInTerminal(t, cfg, twenty48.Rules{}, nil)
			numbers.Keys("Left")
			numbers.slide(grid.Left)
			numbers.waitForBoard()

			gems := startInTerminal(t, cfg, jewels.Rules{}, map[string]string{"kinds": "7"})
			gems.WaitFor("Score 000000")
			gems.waitForBoard()
			styled := gems.Styled()
			if !regexp.MustCompile(kind.sends).MatchString(styled) || regexp.MustCompile(kind.avoids).MatchString(styled) {
				t.Errorf("want %s and no %s in %q", kind.sends, kind.avoids, styled)
			}
			if ascii := !strings.ContainsFunc(styled, func(r rune) bool { return r > unicode.MaxASCII }); ascii != kind.ascii {
				t.Errorf("ASCII is %v:\n%s", ascii, gems.Screen())
			}
		})
	}
}

func TestTerminalKeysAtOnceOrSlowly(t *testing.T) {
	t.Parallel()
	names := map[grid.Dir]string{grid.Left: "Left", grid.Down: "s", grid.Right: "l", grid.Up: "Up"}
	dirs := slices.Repeat([]grid.Dir{grid.Left, grid.Down, grid.Right, grid.Down, grid.Up}, 8)
	slow := startInTerminal(t, rig.TerminalConfig{}, twenty48.Rules{}, nil)
	var keys []string
	for _, d := range dirs {
		keys = append(keys, names[d])
		slow.Keys(names[d])
		slow.slide(d)
		slow.waitForBoard()
	}
	fast := startInTerminal(t, rig.TerminalConfig{}, twenty48.Rules{}, nil)
	fast.Keys(keys...)
	fast.session = slow.session
	fast.waitForBoard()
}

func TestTerminalDropsNoKeyOfAFlood(t *testing.T) {
	t.Parallel()
	g := startInTerminal(t, rig.TerminalConfig{}, twenty48.Rules{}, map[string]string{"size": "8", "target": "65536"})
	for range 250 {
		for _, d := range []grid.Dir{grid.Left, grid.Down, grid.Right, grid.Up} {
			g.slide(d)
		}
	}
	g.Type(strings.Repeat("asdw", 250))
	g.WaitFor("Score " + strconv.Itoa(g.session.State().Score))
}

func TestTerminalEscAndAKeyAtOnce(t *testing.T) {
	t.Parallel()
	g := startInTerminal(t, rig.TerminalConfig{}, twenty48.Rules{}, nil)
	g.Keys("?", "Escape", "a")
	g.slide(grid.Left)
	g.waitForBoard()
}

func TestTerminalSwipe(t *testing.T) {
	t.Parallel()
	g := startInTerminal(t, rig.TerminalConfig{}, twenty48.Rules{}, nil)
	for _, d := range []grid.Dir{grid.Left, grid.Down, grid.Right, grid.Up} {
		from, step := image.Pt(40, 12), image.Pt(d.Delta().X, d.Delta().Y)
		g.Drag(from, from.Add(step), from.Add(step.Mul(4)), from.Add(step.Mul(8)))
		g.slide(d)
		g.waitForBoard()
	}
}

func TestTerminalSwaps(t *testing.T) {
	t.Parallel()
	g := startInTerminal(t, rig.TerminalConfig{}, jewels.Rules{}, nil)
	places := g.waitForBoard()
	at := func(p grid.Point) image.Point { return places[16*p.Y+p.X] }

	m := g.swap()
	g.Drag(at(m.At), at(m.To))
	g.waitForBoard()

	m = g.swap()
	g.Click(at(m.To))
	g.WaitFor("Space drop")
	g.Click(at(m.At))
	g.waitForBoard()

	m = g.swap()
	toward := map[bool]string{true: "d", false: "s"}[m.To.X > m.At.X]
	g.Type(strings.Repeat("aw", 16) + strings.Repeat("d", m.At.X) + strings.Repeat("s", m.At.Y) + " " + toward)
	g.waitForBoard()
}

func TestTerminalDialogsAndButtons(t *testing.T) {
	t.Parallel()
	g := startInTerminal(t, rig.TerminalConfig{}, twenty48.Rules{}, map[string]string{"size": "3", "target": "8"})
	g.Click(g.WaitFor("Help"))
	g.WaitFor("How to play")
	g.Click(g.WaitFor("Back"))
	g.WaitGone("How to play")
	g.Keys("m")
	g.WaitFor("Sound off")

	playUntil := func(done func(match.State) bool) {
		for i := 0; !done(g.session.State()); i++ {
			g.slide([]grid.Dir{grid.Left, grid.Down, grid.Right, grid.Up}[i%4])
			g.Type("asdw"[i%4:][:1])
		}
	}
	playUntil(func(s match.State) bool { return s.Won || s.Over })
	g.WaitFor("You win!")
	g.Click(g.WaitFor("Keep going"))
	playUntil(func(s match.State) bool { return s.Over })
	g.WaitFor("Game over")
	g.Click(g.WaitFor("New Game"))
	g.WaitFor("Score 0")
	g.Click(g.WaitFor("Quit"))
	if code := g.WaitExit(); code != 0 {
		t.Errorf("exit code %d", code)
	}
}

func TestTerminalTooSmall(t *testing.T) {
	t.Parallel()
	g := startInTerminal(t, rig.TerminalConfig{}, jewels.Rules{}, nil)
	g.Resize(23, 10)
	g.WaitFor("Needs 24x8, has 23x10")
	g.Resize(35, 13)
	g.waitForBoard()
	g.Resize(80, 24)
	g.WaitFor("Space pick")
	g.waitForBoard()
	g.Resize(23, 10)
	g.WaitFor("too small")
	g.Keys("q")
	if code := g.WaitExit(); code != 0 {
		t.Errorf("exit code %d", code)
	}
}

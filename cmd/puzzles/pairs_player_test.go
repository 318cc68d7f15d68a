//go:build unix

package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/cmd/internal/dev/rig"
	"github.com/puzzles/puzzles/grid"
	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/scene"
)

// A modelPlayer makes each move both on a screen, by keys and pointer, and in a session of
// its own. After each, the screen must show that session's position.
type modelPlayer struct {
	*testing.T
	screen  testScreen
	model   *match.Session
	earlier []match.State // the position before each of the player's moves
	friend  bool          // whether a second person plays, and makes the same moves
	owed    []match.Move  // by that friend, who has to wait while a question is open
}

func (p *modelPlayer) look() sight { return p.screen(deed{}) }

func (p *modelPlayer) info() match.Info { return p.model.Game().Info() }

func (p *modelPlayer) sharesKeys() bool { return p.friend && !p.model.Game().TwoSided() }

func (p *modelPlayer) isAsked() bool {
	_, choices := p.model.State().Question()
	return choices != nil
}

// eventually waits for what happens off the screen's goroutine, and lets some of its time pass at each look.
func (p *modelPlayer) eventually(what string, step time.Duration, happened func(sight) bool) (seen sight) {
	p.Helper()
	rig.Eventually(p, func() error {
		for range 10 {
			if seen = p.screen(deed{Wait: step}); happened(seen) {
				return nil
			}
			time.Sleep(time.Millisecond)
		}
		return fmt.Errorf("waiting for %s, the screen has %+v and %+v", what, seen, seen.Dialog)
	})
	return seen
}

// click presses the button that has a label, in the dialog if one is open.
func (p *modelPlayer) click(label string) {
	p.Helper()
	seen := p.look()
	if seen.Dialog != nil {
		seen.Buttons = seen.Dialog.Buttons
	}
	i := slices.IndexFunc(seen.Buttons, func(b scene.Button) bool { return b.Label == label && !b.Disabled })
	if i < 0 {
		p.Fatalf("%q is not among %+v", label, seen.Buttons)
	}
	p.screen(deed{Action: seen.Buttons[i].Action})
}

// readOn closes titles, story and the dialog that holds a clock, up to a question or the game's end.
func (p *modelPlayer) readOn() {
	p.Helper()
	_, choices := p.model.State().Question()
	for range 20 {
		d := p.look().Dialog
		if d == nil && p.info().Tick == 0 { // one may wait to be shown
			d = p.screen(deed{Wait: time.Second}).Dialog
		}
		if d == nil || p.model.State().Over && d.Place != scene.WholeScreen || slices.Contains(choices, d.Buttons[0].Label) {
			return
		}
		p.click(d.Buttons[0].Label)
	}
	p.Fatalf("there is no way past %+v", p.look().Dialog)
}

// positionOf returns how a board shows a position of the model's game.
func (p *modelPlayer) positionOf(s match.State) string {
	settings := render.DefaultSettings()
	settings.Pace = 0
	c := render.NewController(render.Config{Session: match.NewSessionAt(p.model.Game(), s), Settings: &settings})
	defer c.Close(time.Now())
	plain := modelPlayer{T: p.T, screen: screenOf(c), model: match.NewSessionAt(p.model.Game(), s)}
	plain.readOn()
	return plain.look().Positions[0]
}

// expect checks that a board shows a position. While a question waits, a clock stands and hides the tiles.
func (p *modelPlayer) expect(board int, s match.State, when string) {
	p.Helper()
	seen := p.look()
	if text, choices := s.Question(); choices != nil {
		if seen.Dialog == nil || !slices.Equal(seen.Dialog.Text, []string{text}) {
			p.Fatalf("%s, the screen has %+v in place of the question", when, seen.Dialog)
		}
		if len(seen.Positions) > 1 || p.model.Terms().Limit > 0 {
			return
		}
	}
	if want := p.positionOf(s); len(seen.Positions) <= board || seen.Positions[board] != want {
		p.Fatalf("%s, board %d should show\n%s\nbut the screen has\n%+v", when, board+1, want, seen)
	}
}

// play makes as many moves as the game has gestures, and at least three. Each gesture has its turn.
func (p *modelPlayer) play() {
	p.Helper()
	for range max(len(p.info().Gestures), 3) {
		p.tick()
		p.make(p.nextMove())
	}
}

// answer gets an open question out of the way.
func (p *modelPlayer) answer() {
	if p.isAsked() {
		p.make(p.nextMove())
	}
}

// tick waits for the next tick, in a real-time game.
func (p *modelPlayer) tick() {
	if when, ok := p.model.NextTick(); ok {
		p.screen(deed{Wait: when - p.model.Clock()})
		p.model.Tick(when - p.model.Clock())
		must(p.model.Play(match.Move{Gesture: match.Tick}))
	}
}

// nextMove returns a move that changes the screen, and does not end the game.
func (p *modelPlayer) nextMove() match.Move {
	game, s, gestures := p.model.Game(), p.model.State(), p.info().Gestures
	for i := range gestures {
		for m := range game.Candidates(s) {
			if m.Gesture != gestures[(s.Moves+i)%len(gestures)] || m.Gesture == match.Tick {
				continue
			}
			if next, err := game.Next(s, m); err == nil && !next.Over && !next.Won {
				return m
			}
		}
	}
	p.Fatalf("no move goes on from %q", match.FormatBoard(s.Board))
	return match.Move{}
}

func (p *modelPlayer) make(m match.Move) {
	p.Helper()
	p.earlier = append(p.earlier, p.model.State())
	must(p.model.Play(m))
	if p.input(0, m); p.sharesKeys() {
		p.owed = append(p.owed, m)
	}
	if len(p.owed) > 0 && !p.isAsked() {
		p.expect(1, p.earlier[len(p.earlier)-len(p.owed)], "before the friend's move")
		for ; len(p.owed) > 0; p.owed = p.owed[1:] {
			p.input(1, p.owed[0])
		}
	}
	if p.model.State().Player() == 1 && !p.friend {
		p.followBot()
	}
	p.readOn()
	p.expect(0, p.model.State(), fmt.Sprintf("after %q", m))
}

// followBot waits for a legal reply in a game for two, and plays that in the model.
func (p *modelPlayer) followBot() {
	p.Helper()
	game, s, replies := p.model.Game(), p.model.State(), map[string]match.Move{}
	for _, m := range must(game.Legal(s)) {
		replies[p.positionOf(must(game.Next(s, m)))] = m
	}
	seen := p.eventually("the bot's reply", time.Second, func(seen sight) bool { _, ok := replies[seen.Positions[0]]; return ok })
	must(p.model.Play(replies[seen.Positions[0]]))
}

// input makes a move on a board, as a person would.
func (p *modelPlayer) input(board int, m match.Move) {
	p.Helper()
	point := func(phase input.PointerPhase, cell grid.Point, region int) {
		at := grid.Vec{X: float64(cell.X) + 0.5, Y: float64(cell.Y) + 0.5}
		p.screen(deed{Pointer: &input.Pointer{Phase: phase, Board: board, Cell: at, Pixel: at.Scale(60), Region: region}})
	}
	stroke := func(region int, cells ...grid.Point) {
		point(input.Press, cells[0], region)
		for _, cell := range cells[1:] {
			point(input.Drag, cell, 0)
		}
		point(input.Release, cells[len(cells)-1], 0)
	}
	switch m.Gesture {
	case match.Swipe:
		key := m.String()
		if p.sharesKeys() && board == 0 {
			key = map[grid.Dir]string{grid.Up: "w", grid.Left: "a", grid.Down: "s", grid.Right: "d"}[m.Dir]
		}
		p.screen(deed{Key: input.Key(key)})
	case match.Tap:
		stroke(0, m.At)
	case match.Swap, match.Relocate:
		stroke(0, m.At, m.To)
	case match.Path:
		stroke(0, m.Cells...)
	case match.Place:
		stroke(m.N+1, grid.Pt(p.model.State().Board.Size().W+2, 0), m.At)
	case match.Mark:
		point(input.RightClick, m.At, 0)
	case match.Type:
		stroke(0, m.At)
		p.screen(deed{Key: input.Key(m.Name)})
	case match.Button:
		if p.sharesKeys() {
			m.Name = fmt.Sprintf("P%d %s", board+1, m.Name)
		}
		p.click(m.Name)
	case match.Choose:
		p.screen(deed{Wait: time.Second})
		p.click(m.Name)
	default:
		p.Fatalf("this test cannot make a move like %q yet", m)
	}
}

// A refusedPair is the reason that a player was given. It is raised as a panic, and ends a cell of the table.
type refusedPair string

// ask gives a command. If a notice answers it, that is a refusal.
func (p *modelPlayer) ask(action input.Action) {
	if before, after := p.look(), p.screen(deed{Action: action}); after.Notice != before.Notice && strings.TrimSpace(after.Notice) != "" {
		panic(refusedPair(after.Notice))
	}
}

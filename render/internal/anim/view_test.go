package anim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/script"
	"github.com/puzzles/puzzles/render/internal/anim"
	"github.com/puzzles/puzzles/render/service"
)

// quietOutput fails the test if the view passes on a line or a fault.
type quietOutput struct{ t *testing.T }

func (quietOutput) Sound([]service.Tone)      {}
func (o quietOutput) Say(text string, _ bool) { o.t.Errorf("the view said %q", text) }
func (o quietOutput) Fail(err error)          { o.t.Error(err) }

// timelineOf animates a move that runs body on a board of one cell. It returns each change
// of the picture as the time, the tile's label and the values of the HUD.
func timelineOf(t *testing.T, body string, pace float64) (changes []string) {
	t.Helper()
	rules, err := script.Load("t.star", `game("T", levels=["1"], vars={"hp": 3, "bag": ["a"]}, hud=["hp", "bag"])
def on_tap(g, p): `+body, nil)
	if err != nil {
		t.Fatal(err)
	}
	game, _ := match.NewGame(rules, nil)
	start, _ := game.Start(1)
	end, events, err := game.Play(start, match.Move{Gesture: match.Tap})
	if err != nil {
		t.Fatal(err)
	}
	view, began := anim.NewView(game, start, quietOutput{t}, pace), time.Unix(0, 0)
	view.Play(events, end, anim.Lead{}, began)
	last := ""
	for at := time.Duration(0); at < 3*time.Second; at += 10 * time.Millisecond {
		board, label := view.Board(began.Add(at)), "."
		for _, sprite := range board.Sprites {
			label = sprite.Look.Label
		}
		picture := fmt.Sprintf("%s hp=%s bag=%s", label, board.Stats[1].Value, strings.ReplaceAll(board.Stats[2].Value, " ", ""))
		if picture != last {
			changes, last = append(changes, fmt.Sprint(at, " ", picture)), picture
		}
	}
	return changes
}

func TestTheBoardAndTheHUDChangeInStep(t *testing.T) {
	for body, want := range map[string][]string{
		`g[p] = 2; g[p] = 4`:                                               {"0s 2 hp=3 bag=a", "140ms 4 hp=3 bag=a"},
		`g[p] = None; g[p] = 4`:                                            {"0s . hp=3 bag=a", "150ms 4 hp=3 bag=a"},
		`g.v.hp = 2; g[p] = 2; g[p] = 4; g.v.hp = 1`:                       {"0s 2 hp=2 bag=a", "140ms 4 hp=1 bag=a"},
		`g.tell("Hi"); g.pause(1); g[p] = 2`:                               {"0s 1 hp=3 bag=a", "1s 2 hp=3 bag=a"},
		`g[p] = 2; g.pause(1); g.v.hp = 0`:                                 {"0s 2 hp=3 bag=a", "1.14s 2 hp=0 bag=a"},
		`g.v.hp -= 1; g.pause(0.5); g.v.hp -= 1; g.pause(0.5); g.v.hp = 3`: {"0s 1 hp=2 bag=a", "500ms 1 hp=1 bag=a", "1s 1 hp=3 bag=a"},
		`g.v.bag.append("b"); g.pause(1); g.v.bag.append("c"); g[p] = 2; g[p] = 4; g.v.bag.clear()`: {
			"0s 1 hp=3 bag=ab", "1s 2 hp=3 bag=abc", "1.14s 4 hp=3 bag="},
	} {
		if got := timelineOf(t, body, 1); !slices.Equal(got, want) {
			t.Errorf("%s\nshows %q\n want %q", body, got, want)
		}
	}
}

func TestWithoutAnimationThereIsNoPause(t *testing.T) {
	if got, want := timelineOf(t, `g.pause(1); g[p] = 2; g.v.hp = 0`, 0), []string{"0s 2 hp=0 bag=a"}; !slices.Equal(got, want) {
		t.Errorf("it shows %q, want %q", got, want)
	}
}

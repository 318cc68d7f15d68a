// Package scenetest makes the scenes that both renderers are tested with.
package scenetest

import (
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/render"
	"github.com/puzzles/puzzles/render/input"
	"github.com/puzzles/puzzles/render/scene"
)

// Game returns the scene of a game at rest, after some input.
func Game(tb testing.TB, rules match.Rules, inputs ...input.Input) scene.Scene {
	tb.Helper()
	check := func(err error) {
		if err != nil {
			tb.Fatal(err)
		}
	}
	game, err := match.NewGame(rules, nil)
	check(err)
	session, err := match.NewSession(game, match.Terms{Seed: 1})
	check(err)
	c, now := render.NewController(render.Config{Session: session}), time.Unix(1000, 0)
	for c.Scene(now).Dialog != nil { // its story
		now = now.Add(time.Second)
		c.Handle(input.Pause, now)
	}
	for _, in := range inputs {
		c.Handle(in, now)
	}
	c.Scene(now)
	return c.Scene(now.Add(time.Minute))
}

// Levels returns a level menu of some length, with the pictures of a game. The
// levels before the focus are won, and those after the next are locked.
func Levels(tb testing.TB, rules match.Rules, length, focus int) scene.Scene {
	tb.Helper()
	s := Game(tb, rules, input.Levels)
	own := s.Menu.Items
	s.Menu.Items, s.Menu.Focus = nil, focus
	for i := range length {
		item := own[i%len(own)]
		item.Action, item.Locked, item.Stars = input.Action(fmt.Sprint("level", i)), i > focus+1, scene.Stars{Of: 3}
		if i < focus {
			item.Done, item.Note, item.Stars.Earned = true, fmt.Sprint(10+i%90, " moves"), 1+i%3
		}
		s.Menu.Items = append(s.Menu.Items, item)
	}
	return s
}

// Picker returns a picker of some length, with the picture of a game. Its third game is under way, with levels won.
func Picker(tb testing.TB, rules match.Rules, length, focus int) scene.Scene {
	tb.Helper()
	s := Game(tb, rules)
	s.Title, s.Buttons = "Puzzles", buttons("Play", "Help", "Quit")
	s.Menu = &scene.Menu{Grid: true, Focus: focus, Search: &scene.Search{Action: "search"}}
	for i := range length {
		item := scene.MenuItem{
			Title: fmt.Sprint("Game ", i), Summary: "Push every crate", Action: input.Action(fmt.Sprint("game", i)),
			Picture: &s.Boards[0], Theme: &s.Theme, Group: fmt.Sprint("Group ", bits.Len(uint(i/3))), Featured: i < 3,
		}
		if i == 2 {
			item.UnderWay, item.Note, item.Progress, item.Stars = true, "5/20 won", 0.25, scene.Stars{Earned: 12, Of: 60}
		}
		s.Menu.Items = append(s.Menu.Items, item)
	}
	return s
}

func buttons(labels ...string) (all []scene.Button) {
	for i, label := range labels {
		all = append(all, scene.Button{Label: label, Key: fmt.Sprint(i + 1), Action: input.Action(label)})
	}
	return all
}

// Dialogs returns a dialog of each kind that leaves the board in view, by name.
func Dialogs() map[string]*scene.Dialog {
	page := strings.Repeat("The road goes on and on, past the mill. ", 9) + "And there, at long last, it ends."
	var choices []string
	for i := range 9 {
		choices = append(choices, fmt.Sprintf("Offer the pedlar your boots and ask him about the road no%d.", i))
	}
	return map[string]*scene.Dialog{
		"result": {
			Place: scene.BesideBoards, Mood: scene.Triumph, Title: "You win level 12!", Stars: scene.Stars{Earned: 2, Of: 3}, Reveal: 1,
			Text: []string{"After 19 moves", "A new best!"}, Buttons: buttons("Next level", "Again", "Levels", "Games", "Quit"),
		},
		"line":     {Place: scene.BesideBoards, Text: []string{"A pedlar blocks the way."}, Buttons: buttons("Go on"), Reveal: 1},
		"page":     {Place: scene.BesideBoards, Title: "The mill", Text: []string{page}, Buttons: buttons("Go on"), Reveal: 1},
		"question": {Place: scene.BesideBoards, Text: []string{"What do you do?"}, Buttons: buttons(choices...), Reveal: 1},
		"title": {
			Place: scene.WholeScreen, Title: "Night Shift", Buttons: buttons("Play", "Levels", "Quit"), Reveal: 1,
			Text: []string{"The last lorry leaves at dawn, and every crate is in the wrong place.", "By Us"},
		},
	}
}

// Any returns a func that draws a menu, or a dialog with one or two boards and perhaps a panel.
func Any(tb testing.TB, levelled, plain match.Rules) func(*rapid.T) scene.Scene {
	tb.Helper()
	scenes := []scene.Scene{Levels(tb, levelled, 30, 9), Picker(tb, plain, 30, 9), Picker(tb, levelled, 2, 0), Game(tb, plain), Game(tb, levelled)}
	return func(t *rapid.T) scene.Scene {
		s, dialogs := scenes[rapid.IntRange(0, len(scenes)-1).Draw(t, "scene")], Dialogs()
		s.Dialog = dialogs[rapid.SampledFrom(append(slices.Sorted(maps.Keys(dialogs)), "none")).Draw(t, "dialog")]
		s.Panel = rapid.SampledFrom([]*scene.Panel{nil, {Lines: []string{"printed"}}}).Draw(t, "panel")
		if s.Menu == nil {
			s.Boards = slices.Repeat(s.Boards, rapid.IntRange(1, 2).Draw(t, "boards"))
		}
		return s
	}
}

package script

import (
	"fmt"
	"time"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/puzzles/puzzles/match"
	"github.com/puzzles/puzzles/match/internal/limit"
)

func (c *call) tell(a arguments) (starlark.Value, error) {
	var text storyArg
	if err := a.unpack("text", &text); err != nil {
		return nil, err
	}
	c.charge(len(text) / 8)
	c.turn.Tell(string(text))
	return nil, nil
}

func (c *call) ask(a arguments) (starlark.Value, error) {
	var text storyArg
	var list starlark.Value
	if err := a.unpack("text", &text, "choices", &list); err != nil {
		return nil, err
	}
	const example = `Write g.ask("Open the door?", ["Yes", "No"]).`
	var choices stringsArg
	if err := choices.Unpack(list); err != nil {
		return nil, hinted("ask: choices: "+err.Error(), example)
	}
	if onChoice := hookOf(match.Choose); c.rules.hooks[onChoice] == nil {
		return nil, hinted("g.ask needs "+signatures[onChoice]+" to take the answer", "Add: def "+signatures[onChoice]+":")
	}
	c.charge(len(text)/8 + len(choices))
	if c.turn.Ask(string(text), choices...); c.turn.Err() != nil {
		return nil, hinted(c.turn.Err().Error(), example)
	}
	return nil, nil
}

// mayAsk reports whether a script has any way to call g.ask.
func mayAsk(tree *syntax.File) bool {
	found := false
	syntax.Walk(tree, func(n syntax.Node) bool {
		switch e := n.(type) {
		case *syntax.DotExpr:
			_, ofField := e.X.(*syntax.DotExpr) // as in g.v.ask
			found = found || e.Name.Name == "ask" && !ofField
		case *syntax.Ident:
			found = found || e.Name == "getattr"
		}
		return !found
	})
	return found
}

func (c *call) pause(a arguments) (starlark.Value, error) {
	var value starlark.Value
	if err := a.unpack("seconds", &value); err != nil {
		return nil, err
	}
	longest := limit.Pause.Seconds()
	seconds, ok := starlark.AsFloat(value)
	if inRange := seconds >= 0 && seconds <= longest; !ok || !inRange {
		return nil, hinted(fmt.Sprintf("a pause lasts from 0 to %g seconds, not %s", longest, brief(value)), "Write g.pause(0.5) for half a second.")
	}
	c.vars.showLists()
	c.turn.Pause(time.Duration(seconds * float64(time.Second)))
	return nil, nil
}

func (c *call) win(a arguments) (starlark.Value, error) {
	var keepPlaying bool
	var winner starlark.Value
	var text storyArg
	if len(a.args) > 0 && c.twoSided() {
		return nil, hinted("g.win takes its winner by name", "Write g.win(player=1).")
	}
	if len(a.args) > 0 && a.args[0].Type() == "string" {
		return nil, hinted("g.win takes its text by name", `Write g.win(text="Well done").`)
	}
	if err := a.unpack("keep_playing?", &keepPlaying, "text??", &text, "player??", &winner); err != nil {
		return nil, err
	}
	if c.twoSided() || winner != nil {
		return nil, c.winFor(winner, keepPlaying, text)
	}
	if c.turn.Win(); !keepPlaying {
		c.turn.End()
	}
	c.setEndText(text)
	return nil, nil
}

func (c *call) lose(a arguments) (starlark.Value, error) {
	var text storyArg
	if err := a.unpack("text??", &text); err != nil {
		return nil, err
	}
	if c.twoSided() {
		c.turn.WinFor(1 - c.turn.Player())
	}
	c.turn.End()
	c.setEndText(text)
	return nil, nil
}

func (c *call) setEndText(text storyArg) {
	if text != "" {
		c.charge(len(text) / 8)
		c.turn.SetEndText(string(text))
	}
}

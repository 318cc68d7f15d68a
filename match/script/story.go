package script

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/puzzles/puzzles/match"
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

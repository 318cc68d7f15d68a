package script

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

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

func (c *call) draw(a arguments) (starlark.Value, error) {
	var text storyArg
	if err := a.unpack("text??", &text); err != nil {
		return nil, err
	}
	if !c.twoSided() {
		return nil, hinted("g.draw is for a game with players", playersHint)
	}
	c.turn.End()
	c.setEndText(text)
	return nil, nil
}

// winFor is g.win in a game for two. The winner is nil for the side whose turn it is.
func (c *call) winFor(winner starlark.Value, keepPlaying bool, text storyArg) (err error) {
	player := c.turn.Player()
	if winner != nil {
		if player, err = c.side(winner, "win: player"); err != nil {
			return err
		}
	}
	if keepPlaying {
		return hinted("win: a game with players ends at its win", "Name the winner as in g.win(player=1), and leave out keep_playing.")
	}
	c.turn.WinFor(player)
	c.setEndText(text)
	return nil
}

func (c *call) setEndText(text storyArg) {
	if text != "" {
		c.charge(len(text) / 8)
		c.turn.SetEndText(string(text))
	}
}

// mayWin reports whether a script has g.win, or anything that could hide it.
func mayWin(tree *syntax.File) bool {
	found := false
	syntax.Walk(tree, func(n syntax.Node) bool {
		switch e := n.(type) {
		case *syntax.DotExpr:
			found = found || e.Name.Name == "win"
		case *syntax.Ident:
			found = found || e.Name == "getattr"
		}
		return !found
	})
	return found
}

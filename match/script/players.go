package script

import (
	"fmt"

	"go.starlark.net/starlark"
)

const playersHint = `Name the two sides: game(..., players=["Black", "White"]).`

func (d *declaration) setPlayers(names []string, realTime bool) error {
	if len(names) == 0 {
		return nil
	}
	if realTime {
		return hinted("game: players take turns, so their game cannot have a tick", "Leave out players or tick.")
	}
	if len(names) != 2 {
		return hinted(fmt.Sprintf("game: players has two names, not %d", len(names)), playersHint)
	}
	for _, name := range names {
		if !isLabel(name) || names[0] == names[1] {
			return hinted(fmt.Sprintf("game: the player %q needs a name of its own, of 1 to 20 characters with single spaces", name), playersHint)
		}
	}
	d.info.Players = names
	return nil
}

func (c *call) twoSided() bool { return len(c.rules.info.Players) > 0 }

// side reads a value that names a player.
func (c *call) side(v starlark.Value, where string) (int, error) {
	if !c.twoSided() {
		return 0, hinted(where+" is for a game with players", playersHint)
	}
	var player int
	if err := starlark.AsInt(v, &player); err != nil || player != 0 && player != 1 {
		return 0, hinted(fmt.Sprintf("%s is 0 or 1, not %s", where, brief(v)),
			fmt.Sprintf("%s is 0, and %s is 1. The other side is 1 - g.player.", c.rules.info.Players[0], c.rules.info.Players[1]))
	}
	return player, nil
}

// setPlayer is g.player = v.
func (c *call) setPlayer(v starlark.Value) error {
	if !c.twoSided() {
		return hinted("g.player cannot be set", playersHint+` For a value of your own, write game(vars={"player": ...}) and use g.v.player.`)
	}
	player, err := c.side(v, "g.player")
	if err == nil {
		c.turn.SetPlayer(player)
	}
	return err
}

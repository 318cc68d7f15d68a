//go:build !js

package bot

import _ "embed" // for the networks

// docs/bots.md gives the commands that made them.
var (
	//go:embed 2048.net
	builtInFile string
	//go:embed 2048-endgame.net
	builtInEndgameFile string
)

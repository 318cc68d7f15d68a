//go:build !js

package bot

import _ "embed" // for the network

// docs/bots.md gives the commands that made it.
//
//go:embed 2048.net
var builtInFile string

// Package cli is the puzzles program: its commands, flags and exit codes.
//
// A game written in Go becomes a whole program, with every command and renderer,
// in one call:
//
//	func main() { cli.Main(myRules{}) }
//
// Built with GOOS=js GOARCH=wasm, the same code is a browser program that has the
// game, for "export --player". It then links none of the commands.
package cli

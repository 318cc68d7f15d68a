// Puzzles plays grid puzzles in a terminal or a window.
package main

import "github.com/puzzles/puzzles/cmd/cli"

func main() { cli.Main() }

//go:build !js

package main

import (
	"fmt"
	"os"
)

func main() {
	fmt.Fprintln(os.Stderr, "puzzles-web runs in a browser. Make a page with: puzzles export GAME")
	os.Exit(2)
}

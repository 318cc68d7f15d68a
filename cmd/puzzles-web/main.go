//go:build js

package main

import "github.com/puzzles/puzzles/cmd/cli"

func main() { cli.Main() }

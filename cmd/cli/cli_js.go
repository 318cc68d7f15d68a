package cli

import (
	"github.com/puzzles/puzzles/cmd/internal/app/catalog"
	"github.com/puzzles/puzzles/cmd/internal/browser/web"
	"github.com/puzzles/puzzles/match"
)

// Main plays the game that the page around it asks for, which may be one of those given.
func Main(games ...match.Rules) { web.Main(catalog.New(games...)) }

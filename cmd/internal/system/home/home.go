// Package home says where the user's files are.
package home

import (
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

// Variable names the environment variable that puts all files under one folder.
const Variable = "PUZZLES_HOME"

func under(usual string) string {
	if dir := os.Getenv(Variable); dir != "" {
		return dir
	}
	return filepath.Join(usual, "puzzles")
}

// Config returns the path of the config file.
func Config() string { return filepath.Join(under(xdg.ConfigHome), "config.toml") }

// Data returns the folder of saves, scores and records.
func Data() string { return under(xdg.DataHome) }

// Cache returns the folder of what can be made again.
func Cache() string { return filepath.Join(under(xdg.CacheHome), "cache") }

// Games returns the folder of the user's own scripts.
func Games() string { return filepath.Join(Data(), "games") }

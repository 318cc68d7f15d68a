//go:build !windows && !js

package cli

func messageBox() func(message string) { return nil }

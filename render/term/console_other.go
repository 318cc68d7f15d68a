//go:build !windows

package term

func ensureConsole() {}

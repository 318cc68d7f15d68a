//go:build !linux || android

package gui

func openTap() tap { return nil }

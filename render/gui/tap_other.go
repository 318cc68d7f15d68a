//go:build (!linux && !js) || android

package gui

func openTap() tap { return nil }

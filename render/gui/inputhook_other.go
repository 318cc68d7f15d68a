//go:build (!linux && !js) || android

package gui

func openInputHook(func()) inputHook { return nil }

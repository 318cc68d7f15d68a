//go:build (!linux && !js) || android

package gui

func openInputHook() inputHook { return nil }

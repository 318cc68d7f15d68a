//go:build !linux && !js

package sound

// connector returns the function that opens the system's device.
func connector(func()) func() (device, error) { return openOto }

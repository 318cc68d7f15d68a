//go:build !linux && !js

package sound

// connector returns the function that opens the system's device.
func connector(_, _ func()) func() (device, error) { return openOto }

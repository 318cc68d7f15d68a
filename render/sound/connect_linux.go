package sound

import "sync"

// connector returns the function that opens the system's device: PulseAudio, or else
// ALSA. Once a server has answered, it never takes the card from under that server.
func connector(_, _ func()) func() (device, error) {
	hasServer, hush := false, sync.OnceFunc(hushALSA)
	return func() (device, error) {
		d, err := openPulse()
		if hasServer = hasServer || err == nil; hasServer {
			return d, err
		}
		hush()
		return openOto()
	}
}

//go:build !js

package cli

import "runtime"

// addBallast makes garbage collection rarer until the result is called. Scripts leave much garbage on a
// heap of a few megabytes, and collecting it takes a fifth of the time. The ballast is never touched, so
// the system gives it no memory; unlike a higher GOGC, it does not multiply a solver's large heap.
func addBallast() (remove func()) {
	ballast := make([]byte, 16<<20)
	return func() { runtime.KeepAlive(ballast) }
}

//go:build !unix

package term

import "os"

const canSuspend = false

func stopSignals() (stops <-chan os.Signal, ignore func()) { return nil, func() {} }

func suspend(func() bool) bool { return true }

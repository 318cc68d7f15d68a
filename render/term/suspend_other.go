//go:build !unix

package term

const canSuspend = false

func suspend(func() bool) bool { return true }

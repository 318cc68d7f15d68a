//go:build !unix

package term

func hushStderr() (restore func()) { return func() {} }

package script

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// maxTime is the most processor time for one hook.
const maxTime = 2 * time.Second

var getThreadTimes = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetThreadTimes")

func threadTime() time.Duration {
	var created, exited, kernel, user int64                         // in units of 100 ns
	_, _, _ = getThreadTimes.Call(uintptr(windows.CurrentThread()), // a thread may always ask about itself
		uintptr(unsafe.Pointer(&created)), uintptr(unsafe.Pointer(&exited)), uintptr(unsafe.Pointer(&kernel)), uintptr(unsafe.Pointer(&user)))
	return time.Duration(kernel+user) * 100
}

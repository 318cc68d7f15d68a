// Package atomicfile writes a file whole, or not at all.
package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
)

// TempExtension ends the name of what a kill in mid-write leaves behind.
const TempExtension = ".tmp"

// Write puts data in a file. If it fails or is killed, an earlier file of that name is as it was.
func Write(path string, data []byte) error {
	temp := fmt.Sprintf("%s.%08x%s", path, rand.Uint32(), TempExtension)
	defer os.Remove(temp)
	err := os.WriteFile(temp, data, 0o666)
	if err == nil {
		err = os.Rename(temp, path)
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return &fs.PathError{Op: "cannot write", Path: path, Err: cause.Err}
	}
	return err
}

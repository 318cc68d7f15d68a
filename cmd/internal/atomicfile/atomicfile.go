// Package atomicfile writes what the user asked for whole, or not at all.
package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
)

// Write puts data in a file. If it fails, an earlier file of that name is as it was.
func Write(path string, data []byte) error {
	temp := fmt.Sprintf("%s.%08x.tmp", path, rand.Uint32())
	defer os.Remove(temp)
	err := os.WriteFile(temp, data, 0o666)
	if err == nil {
		err = os.Rename(temp, path)
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", path, cause.Err)
	}
	return err
}

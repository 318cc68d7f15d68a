// Package atomicfile writes a file whole, or not at all.
package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// TempExtension ends the name of what a kill in mid-write leaves behind.
const TempExtension = ".tmp"

// Write puts data in a file. If it fails or is killed, an earlier file of that name is as it was.
func Write(path string, data []byte) error {
	return write(path, func(temp string) error { return os.WriteFile(temp, data, 0o666) })
}

// Replace is [Write] for a file of the user's own that exists. The file keeps its
// permissions, a link to it stays a link, and one that is read-only is refused.
func Replace(path string, data []byte) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	return write(target, func(temp string) error {
		// A rename asks only for the folder's permission.
		old, err := os.OpenFile(target, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		info, err := old.Stat()
		if err := errors.Join(err, old.Close()); err != nil {
			return err
		}
		file, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err != nil {
			return err
		}
		_, err = file.Write(data)
		return errors.Join(err, file.Sync(), file.Close(), os.Chmod(temp, info.Mode().Perm()))
	})
}

func write(path string, fill func(temp string) error) error {
	temp := fmt.Sprintf("%s.%08x%s", path, rand.Uint32(), TempExtension)
	defer os.Remove(temp)
	err := fill(temp)
	if err == nil {
		err = os.Rename(temp, path)
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return &fs.PathError{Op: "cannot write", Path: path, Err: cause.Err}
	}
	return err
}

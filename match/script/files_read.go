package script

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
)

var errTooLarge = errors.New("is too large")

var errOutside = hinted("is outside the script's folder", "Copy the file beside the script, or into a folder below it, and name it from there.")

func readLimited(folder fs.FS, name string) ([]byte, error) {
	if hasDrive := len(name) > 1 && name[1] == ':'; hasDrive || !fs.ValidPath(name) {
		return nil, errOutside
	}
	name = spelling(folder, name)
	switch info, err := fs.Stat(folder, name); {
	case err != nil:
		return nil, readFault(err)
	case !info.Mode().IsRegular(): // opening a pipe would wait for ever
		return nil, hinted("is not a file", "Name an image or a sound, with its extension.")
	case info.Size() > largestFile:
		return nil, errTooLarge
	}
	file, err := folder.Open(name)
	if err != nil {
		return nil, readFault(err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, largestFile+1))
	switch {
	case err != nil:
		return nil, readFault(err)
	case len(data) > largestFile:
		return nil, errTooLarge
	}
	return data, nil
}

func readFault(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return hinted("is missing", "Put the file beside the script, or check its name.")
	case strings.Contains(err.Error(), "escapes"): // os.Root does not export this error
		return hinted("is a link that leads outside the script's folder", "Put a copy of the file in place of the link.")
	}
	return hinted("cannot be read: "+err.Error(), "Check that other programs can open it.")
}

// spelling returns a name as the folder spells it. Windows and macOS ignore letter case, and
// macOS the form of accents, so a script written there must find its files elsewhere too.
func spelling(folder fs.FS, name string) string {
	if _, err := fs.Stat(folder, name); !errors.Is(err, fs.ErrNotExist) || name == "." {
		return name
	}
	dir, base := spelling(folder, path.Dir(name)), path.Base(name)
	entries, _ := fs.ReadDir(folder, dir) // what cannot be listed has no other spelling
	if i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return e.Name() == base }); i >= 0 {
		return path.Join(dir, base)
	}
	for _, entry := range entries {
		if strings.EqualFold(compose(entry.Name()), compose(base)) {
			return path.Join(dir, entry.Name())
		}
	}
	return name
}

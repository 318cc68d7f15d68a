package store

// A Disk holds the store's files, whose names are paths with forward slashes. Its
// methods may be called from two goroutines, and other processes may share its files.
type Disk interface {
	// Read returns a file's bytes, or an error that matches [io/fs.ErrNotExist].
	Read(name string) ([]byte, error)
	// List returns the names of the files in a folder, the latest written first.
	List(folder string) []string
	// Write makes or replaces a file. After an error or a kill, what was there is still there.
	Write(name string, data []byte) error
	// Append adds to a file, which it makes if need be. After an error, it has added nothing.
	Append(name string, data []byte) error
	// Remove removes a file, if there is one.
	Remove(name string) error
	// Lock claims a name until unlock is called or the process ends. It reports
	// false if the name is claimed already.
	Lock(name string) (unlock func(), ok bool)
	// Sync makes all that was written outlast a power cut. It may be slow.
	Sync() error
	// Path returns a name as the player would look for it.
	Path(name string) string
}

package scoredb

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// ErrNotUpgraded is matched by the error of [OpenExisting] for a database with an earlier schema.
var ErrNotUpgraded = errors.New("it is from an earlier release; stop that server, and start this one on it to upgrade it")

// OpenExisting is [Open] for a database that a server of this version has used. It leaves any other as it is,
// since the name may be mistyped, or the server of an earlier release may be running on it.
func OpenExisting(ctx context.Context, source Source) (*DB, error) {
	if err := source.check(ctx); err != nil {
		return nil, fmt.Errorf("cannot use the database %v: %w", source, err)
	}
	return Open(ctx, source)
}

func (s Source) check(ctx context.Context) error {
	if s.isFile() {
		switch info, err := os.Stat(s.name); {
		case errors.Is(err, fs.ErrNotExist):
			return errors.New("there is no such file")
		case err != nil:
			return err
		case info.IsDir():
			return errors.New("it is a folder")
		}
		s.open = openSQLite(s.name, "mode=ro&_pragma=busy_timeout(3000)")
	}
	db := s.open()
	defer db.Close()
	ctx, cancel := context.WithTimeout(ctx, 2*patience)
	defer cancel()
	if err := db.PingContext(ctx); err != nil {
		return err
	}
	var version int
	if err := db.QueryRowContext(ctx, `SELECT MAX(version) FROM schema_versions`).Scan(&version); err != nil {
		return fmt.Errorf("it has no scores of puzzles-server (%w)", err)
	}
	if version < len(migrations) {
		return ErrNotUpgraded
	}
	return nil
}

func (s Source) isFile() bool { return s.dialect.lock == "" }

// IsAt reports whether the database is the file at a path.
func (s Source) IsAt(path string) bool {
	a, errA := os.Stat(s.name)
	b, errB := os.Stat(path)
	return errA == nil && errB == nil && os.SameFile(a, b)
}

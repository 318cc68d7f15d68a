package scoredb

import (
	"context"
	"database/sql"
	"slices"
)

// A ServedFile is a script of the games folder as it was last served.
type ServedFile struct {
	Path   string // from that folder
	Game   string
	Source string // "" if the file has gone
}

var (
	selectServedFiles = declare(`SELECT path, game, source FROM served_files ORDER BY path`)
	upsertServedFile  = declare(`INSERT INTO served_files VALUES ($1, $2, $3) ON CONFLICT (path) DO UPDATE SET game = excluded.game, source = excluded.source`)
)

// ServedFiles returns all that [DB.KeepServedFiles] has kept.
func (db *DB) ServedFiles(ctx context.Context) (files []ServedFile, err error) {
	err = db.read(ctx, func(t txn) error {
		return t.each(func(rows *sql.Rows) error {
			var f ServedFile
			err := rows.Scan(&f.Path, &f.Game, &f.Source)
			files = append(files, f)
			return err
		}, selectServedFiles)
	})
	return files, err
}

// KeepServedFiles stores files in place of those with their paths. With nothing new, it writes nothing.
func (db *DB) KeepServedFiles(ctx context.Context, files []ServedFile) error {
	kept, err := db.ServedFiles(ctx)
	files = slices.DeleteFunc(slices.Clone(files), func(f ServedFile) bool { return slices.Contains(kept, f) })
	if err != nil || len(files) == 0 {
		return err
	}
	return db.writeInTime(ctx, func(t txn) error {
		for _, f := range files {
			if err := t.exec(upsertServedFile, []byte(f.Path), f.Game, []byte(f.Source)); err != nil {
				return err
			}
		}
		return nil
	})
}

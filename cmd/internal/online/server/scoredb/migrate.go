package scoredb

import (
	"context"
	_ "embed"
	"fmt"
)

//go:embed schema1.sql
var schema1 string

// migrations[n] takes the schema from version n to the next. A released one never changes.
var migrations = []string{schema1}

// migrate holds the writer's lock, so of two programs that start at once, the
// second finds the work done.
func (db *DB) migrate(ctx context.Context) error {
	return db.write(ctx, func(t txn) error {
		if _, err := t.ExecContext(ctx, `CREATE TABLE IF NOT EXISTS schema_versions (version BIGINT PRIMARY KEY)`); err != nil {
			return err
		}
		var version int
		if err := t.QueryRowContext(ctx, `SELECT COALESCE(MAX(version), 0) FROM schema_versions`).Scan(&version); err != nil {
			return err
		}
		if version > len(migrations) {
			return fmt.Errorf("it is from a newer version of puzzles-server: its schema is version %d, and this reads %d", version, len(migrations))
		}
		for ; version < len(migrations); version++ {
			if _, err := t.ExecContext(ctx, db.source.dialect.types.Replace(migrations[version])); err != nil {
				return fmt.Errorf("making schema version %d: %w", version+1, err)
			}
			if _, err := t.ExecContext(ctx, `INSERT INTO schema_versions VALUES ($1)`, version+1); err != nil {
				return err
			}
		}
		return nil
	})
}

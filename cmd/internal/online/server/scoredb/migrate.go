package scoredb

import (
	"context"
	_ "embed"
	"fmt"
)

var (
	//go:embed schema1.sql
	schema1 string
	//go:embed schema2.sql
	schema2 string
	//go:embed schema2_sqlite.sql
	schema2SQLite string
)

// A migration takes the schema from one version to the next. A released one never changes.
type migration struct {
	sql  string
	then func(txn) error // what the two databases have no common SQL for, or nil
}

// migrations[n] begins at version n.
var migrations = []migration{{schema1, nil}, {schema2, fillSchema2}}

func (m migration) apply(t txn, d dialect) error {
	if _, err := t.ExecContext(t.ctx, d.types.Replace(m.sql)); err != nil || m.then == nil {
		return err
	}
	return m.then(t)
}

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
			if err := migrations[version].apply(t, db.source.dialect); err != nil {
				return fmt.Errorf("making schema version %d: %w", version+1, err)
			}
			if _, err := t.ExecContext(ctx, `INSERT INTO schema_versions VALUES ($1)`, version+1); err != nil {
				return err
			}
		}
		return nil
	})
}

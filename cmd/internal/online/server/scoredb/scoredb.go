// Package scoredb keeps a server's tables in SQLite or PostgreSQL, with the same
// SQL for both. Any number of programs may share one database.
package scoredb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

// patience is the longest that one read or one commit waits for the database.
const patience = 5 * time.Second

// A DB is an open database. Goroutines may share it.
type DB struct {
	source          Source
	readers, writer *pool

	additions chan *addition
	closing   chan struct{}
	closed    chan struct{}
}

// Open opens a database, and makes its schema or brings it up to date.
func Open(ctx context.Context, source Source) (*DB, error) {
	const readers = 8
	db := &DB{
		source: source, readers: source.pool(readers), writer: source.pool(1),
		additions: make(chan *addition), closing: make(chan struct{}), closed: make(chan struct{}),
	}
	go db.commitGroups()
	err := db.migrate(ctx)
	// SQLite does not wait for another program that is turning on a new file's log.
	for deadline := time.Now().Add(patience); isBusy(err) && time.Now().Before(deadline); err = db.migrate(ctx) {
		time.Sleep(20 * time.Millisecond)
	}
	if err == nil {
		err = errors.Join(db.readers.prepare(ctx), db.writer.prepare(ctx))
	}
	if err != nil {
		db.Close()
		return nil, fmt.Errorf("cannot use the database %v: %w", source, err)
	}
	return db, nil
}

// Close finishes the commit under way, and closes the database.
func (db *DB) Close() error {
	close(db.closing)
	<-db.closed
	return errors.Join(db.readers.Close(), db.writer.Close())
}

// A statement is SQL that is prepared when a database is opened.
type statement int

var statements []string

func declare(text string) statement {
	statements = append(statements, text)
	return statement(len(statements) - 1)
}

// A pool is some connections, with every statement prepared.
type pool struct {
	*sql.DB
	prepared []*sql.Stmt
}

func (p *pool) prepare(ctx context.Context) error {
	for _, text := range statements {
		stmt, err := p.PrepareContext(ctx, text)
		if err != nil {
			return err
		}
		p.prepared = append(p.prepared, stmt)
	}
	return nil
}

// A txn is a transaction that runs declared statements.
type txn struct {
	*sql.Tx
	ctx  context.Context
	pool *pool
}

func (p *pool) transact(ctx context.Context, options *sql.TxOptions, work func(txn) error) error {
	tx, err := p.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it does nothing after a commit, and otherwise there is an error already
	if err := work(txn{tx, ctx, p}); err != nil {
		return err
	}
	return tx.Commit()
}

// read runs work on a snapshot of the database.
func (db *DB) read(ctx context.Context, work func(txn) error) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return db.readers.transact(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead}, work)
}

// write runs work while no one else, in any program, writes.
func (db *DB) write(ctx context.Context, work func(txn) error) error {
	return db.writer.transact(ctx, &sql.TxOptions{Isolation: sql.LevelReadCommitted}, func(t txn) error {
		if lock := db.source.dialect.lock; lock != "" {
			if _, err := t.ExecContext(ctx, lock); err != nil {
				return err
			}
		}
		return work(t)
	})
}

// writeInTime is write, within our patience for the group ahead and for its own work.
func (db *DB) writeInTime(ctx context.Context, work func(txn) error) error {
	ctx, cancel := context.WithTimeout(ctx, 2*patience)
	defer cancel()
	return db.write(ctx, work)
}

func (t txn) stmt(s statement) *sql.Stmt { return t.StmtContext(t.ctx, t.pool.prepared[s]) }

func (t txn) exec(s statement, args ...any) error {
	_, err := t.stmt(s).ExecContext(t.ctx, args...)
	return err
}

func (t txn) row(s statement, args ...any) *sql.Row { return t.stmt(s).QueryRowContext(t.ctx, args...) }

var errEnough = errors.New("no more rows are wanted")

// each calls scan for every row of a query, or until it returns errEnough.
func (t txn) each(scan func(*sql.Rows) error, s statement, args ...any) error {
	rows, err := t.stmt(s).QueryContext(t.ctx, args...)
	if err != nil {
		return err
	}
	return scanAll(rows, scan)
}

// eachOf is each for a query that is not declared.
func (t txn) eachOf(scan func(*sql.Rows) error, query string, args ...any) error {
	rows, err := t.QueryContext(t.ctx, query, args...)
	if err != nil {
		return err
	}
	return scanAll(rows, scan)
}

func scanAll(rows *sql.Rows, scan func(*sql.Rows) error) error {
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); errors.Is(err, errEnough) {
			break
		} else if err != nil {
			return err
		}
	}
	return rows.Err()
}

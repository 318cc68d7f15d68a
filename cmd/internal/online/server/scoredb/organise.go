package scoredb

import (
	"context"
	"errors"
	"fmt"

	"github.com/puzzles/puzzles/cmd/internal/online/api"
)

// A Change is what an organiser's command did to an entry.
type Change struct {
	ID    int64
	Name  string // before the change
	Table api.Table
	Rank  int  // after it, or 0 if the entry is hidden
	Made  bool // false if the entry was so already
}

var (
	updateName   = declare(`UPDATE entries SET name = $1 WHERE id = $2`)
	upsertClosed = declare(`INSERT INTO games (name, closed) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET closed = excluded.closed`)
)

// Rename changes the name that an entry shows, which must be one that [api.CleanName] gives.
func (db *DB) Rename(ctx context.Context, id int64, name string) (Change, error) {
	changes, err := db.change(ctx, []int64{id}, func(t txn, e storedEntry) (bool, error) { return e.Name != name, t.exec(updateName, name, id) })
	if err != nil {
		return Change{}, err
	}
	return changes[0], nil
}

// Hide takes entries out of their tables: all of them or, after an error, none.
func (db *DB) Hide(ctx context.Context, ids ...int64) ([]Change, error) {
	return db.change(ctx, ids, func(t txn, e storedEntry) (bool, error) { return !e.hidden(), t.takeOut(e) })
}

// Restore undoes [DB.Hide].
func (db *DB) Restore(ctx context.Context, ids ...int64) ([]Change, error) {
	return db.change(ctx, ids, func(t txn, e storedEntry) (bool, error) { return e.hidden(), t.putIn(e) })
}

// change applies do to each entry, in one transaction.
func (db *DB) change(ctx context.Context, ids []int64, do func(txn, storedEntry) (made bool, err error)) ([]Change, error) {
	changes := make([]Change, len(ids))
	err := db.writeInTime(ctx, func(t txn) error {
		for i, id := range ids {
			e, err := t.stored(id)
			if err != nil {
				return fmt.Errorf("entry %d: %w", id, err)
			}
			changes[i] = Change{ID: id, Name: e.Name, Table: e.Table}
			if changes[i].Made, err = do(t, e); err != nil {
				return err
			}
		}
		for i, id := range ids { // now that none will move again
			placing, err := t.placing(id)
			if err != nil && !errors.Is(err, ErrNotFound) {
				return err
			}
			changes[i].Rank = placing.Rank
		}
		return nil
	})
	return changes, err
}

// SetClosed closes or reopens all the tables of some games, named as [DB.KnownGames] names them.
func (db *DB) SetClosed(ctx context.Context, closed bool, games ...string) error {
	return db.writeInTime(ctx, func(t txn) error {
		for _, name := range games {
			game, err := t.game(name) // it may have been renamed meanwhile
			if err == nil {
				err = t.exec(upsertClosed, game.name, closed)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

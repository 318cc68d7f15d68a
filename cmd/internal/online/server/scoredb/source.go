package scoredb

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// A Source says where a database is. It prints without its password.
type Source struct {
	name    string
	dialect dialect
	open    func() *sql.DB
}

// A dialect is all that differs between the two databases.
type dialect struct {
	types *strings.Replacer // for the schema
	lock  string            // makes a transaction the only writer, if beginning it does not
}

var (
	sqliteDialect = dialect{
		types: strings.NewReplacer("{serial}", "INTEGER", "{bytes}", "BLOB", "{clustered}", "WITHOUT ROWID", "{uncompressed}", "",
			"{loosen entries}", schema2SQLite),
	}
	postgresDialect = dialect{
		types: strings.NewReplacer("{serial}", "BIGINT GENERATED ALWAYS AS IDENTITY", "{bytes}", "BYTEA", "{clustered}", "",
			"{uncompressed}", "ALTER TABLE records ALTER record SET STORAGE EXTERNAL;",
			"{loosen entries}", "ALTER TABLE entries DROP COLUMN digest, ALTER standing DROP NOT NULL;"),
		// The timeout frees the lock of an instance that has hung or lost its network.
		lock: `SELECT set_config('idle_in_transaction_session_timeout', '10s', true), pg_advisory_xact_lock(20482048)`,
	}
)

// ParseSource reads a postgres:// URL, or the path of an SQLite file. Its errors
// never repeat the text, which may hold a password.
func ParseSource(text string) (Source, error) {
	scheme, rest, isURL := strings.Cut(text, "://")
	switch scheme = strings.ToLower(scheme); {
	case isURL && (scheme == "postgres" || scheme == "postgresql"):
		return postgresSource("postgres://" + rest)
	case isURL || text == "" || strings.HasPrefix(scheme, "postgres:") || strings.Contains(scheme, "password="):
		return Source{}, errors.New("must be a file or a postgres:// URL")
	}
	return sqliteSource(text)
}

func postgresSource(address string) (Source, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return Source{}, errors.New("is not a valid postgres:// URL; check its parameters, and write @ / ? # in a password as %40 %2F %3F %23")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = patience
	}
	name := fmt.Sprintf("postgres://%s@%s:%d/%s", config.User, config.Host, config.Port, config.Database)
	return Source{name, postgresDialect, func() *sql.DB { return stdlib.OpenDB(*config) }}, nil
}

func sqliteSource(path string) (Source, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return Source{}, err
	}
	settings := url.Values{"_txlock": {"immediate"}, "_pragma": {
		"busy_timeout(3000)", "journal_mode(WAL)",
		"synchronous(FULL)", // a score that was acknowledged survives a power cut
		"fullfsync(ON)",     // on macOS, a plain fsync leaves it in the drive's cache
	}}
	return Source{path, sqliteDialect, openSQLite(path, settings.Encode())}, nil
}

func openSQLite(path, settings string) func() *sql.DB {
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: settings}
	return func() *sql.DB {
		db, _ := sql.Open("sqlite", address.String()) // it only looks the driver up
		return db
	}
}

// isBusy reports whether err is SQLITE_BUSY.
func isBusy(err error) bool {
	var coded interface{ Code() int }
	return errors.As(err, &coded) && coded.Code()&0xff == 5
}

func (s Source) String() string { return s.name }

func (s Source) pool(size int) *pool {
	db := s.open()
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	return &pool{DB: db}
}

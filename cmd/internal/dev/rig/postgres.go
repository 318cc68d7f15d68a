package rig

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Postgres is a private PostgreSQL server, reached only by a socket in its own folder.
type Postgres struct {
	bin, dir  string
	databases int
}

// NewPostgres starts a server, which ends with the test.
func NewPostgres(t testing.TB) *Postgres {
	t.Helper()
	SkipIfShort(t)
	initdb, err := exec.LookPath("initdb")
	if debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb"); len(debian) > 0 {
		initdb = debian[len(debian)-1]
	} else if err != nil {
		Missing(t, "PostgreSQL is not installed")
	}
	p := &Postgres{bin: filepath.Dir(initdb)}
	// The server's user makes the folder, and so owns it.
	made := p.run(t, "mktemp", "-d", "/tmp/puzzles-postgres-XXXXXX")
	p.dir = made[:len(made)-1]
	t.Cleanup(func() {
		_ = p.command(p.tool("pg_ctl"), "stop", "-D", p.data(), "-m", "immediate").Run() // it may be down already
		_ = os.RemoveAll(p.dir)
	})
	p.run(t, initdb, "-D", p.data(), "-U", "jam", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
	p.Start(t)
	return p
}

// NewDatabase makes an empty database and returns its URL. The server does not
// check the password, which is there for tests to look for in logs.
func (p *Postgres) NewDatabase(t testing.TB) string {
	t.Helper()
	p.databases++
	name := fmt.Sprint("jam", p.databases)
	p.run(t, p.tool("createdb"), "-h", p.dir, "-p", "5432", "-U", "jam", name)
	return fmt.Sprintf("postgres://jam:%s@/%s?host=%s&port=5432", PostgresPassword, name, p.dir)
}

// PostgresPassword is in the URL of every database.
const PostgresPassword = "open-sesame"

// Start starts the server after a [Postgres.Crash].
func (p *Postgres) Start(t testing.TB) {
	t.Helper()
	p.run(t, p.tool("pg_ctl"), "start", "-D", p.data(), "-l", filepath.Join(p.dir, "log"), "-o", "-p 5432 -c listen_addresses= -k "+p.dir)
}

// Crash stops the server without a checkpoint or a word to its clients.
func (p *Postgres) Crash(t testing.TB) {
	t.Helper()
	p.run(t, p.tool("pg_ctl"), "stop", "-D", p.data(), "-m", "immediate")
}

func (p *Postgres) data() string { return filepath.Join(p.dir, "data") }

func (p *Postgres) tool(name string) string { return filepath.Join(p.bin, name) }

func (p *Postgres) command(args ...string) *exec.Cmd {
	if os.Getuid() == 0 { // PostgreSQL refuses to run as root
		args = append([]string{"setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups"}, args...)
	}
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = "/"
	return cmd
}

func (p *Postgres) run(t testing.TB, args ...string) string {
	t.Helper()
	out, err := p.command(args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", args, err, out)
	}
	return string(out)
}

//go:build unix

package embedded

import (
	"bytes"
	"context"
	"crypto/rand"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

//go:embed sql/setup.sql
var setupSQL string

const hba = `# The socket is in a private folder. Over TCP, only the reader may log in.
local all all trust
host ` + Database + " " + Reader + ` 127.0.0.1/32 scram-sha-256
`

// install returns the Postgres that can run the data folder, after creating the folder if there is none.
func (s *Server) install(ctx context.Context) (pg postgres, err error) {
	major, err := os.ReadFile(filepath.Join(s.dataDir(), "PG_VERSION"))
	isNew := errors.Is(err, fs.ErrNotExist)
	if err != nil && !isNew {
		return pg, err
	}
	if pg.account, err = serverAccount(s.dataDir()); err != nil {
		return pg, err
	}
	if pg.bin, err = s.findBinaries(ctx, strings.TrimSpace(string(major))); err != nil || !isNew {
		return pg, err
	}
	return pg, s.create(pg)
}

// create makes the data folder under another name, so that it is whole or absent.
func (s *Server) create(pg postgres) (err error) {
	dir, err := os.MkdirTemp(s.Dir, "new-")
	if err == nil {
		dir, err = filepath.Abs(dir)
	}
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()

	run := func(input, program string, args ...string) error {
		var output bytes.Buffer
		cmd, err := pg.start(program, dir, strings.NewReader(input), &output, args...)
		if err == nil {
			err = cmd.Wait()
		}
		if err != nil {
			return fmt.Errorf("%s: %w\n%s", program, err, bytes.TrimSpace(output.Bytes()))
		}
		return nil
	}
	password := rand.Text() // letters and digits, so it needs no quoting
	single := []string{"--single", "-j", "-c", "exit_on_error=on"}
	inPostgres, inDatabase, _ := strings.Cut(strings.ReplaceAll(setupSQL, ":'password'", "'"+password+"'"), `\connect `+Database)
	for _, step := range []func() error{
		func() error { return pg.own(dir) },
		func() error { return run("", "initdb", "-U", Superuser, "-E", "UTF8", "--locale=C", "--auth=reject") },
		func() error { return run(inPostgres, "postgres", append(single, "postgres")...) },
		func() error { return run(inDatabase, "postgres", append(single, Database)...) },
		func() error { return os.WriteFile(filepath.Join(dir, "pg_hba.conf"), []byte(hba), 0o600) },
		func() error { return os.WriteFile(s.passwordFile(), []byte(password), 0o600) },
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return os.Rename(dir, s.dataDir())
}

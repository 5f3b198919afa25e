//go:build unix

package embedded

import (
	"context"
	"crypto/rand"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

//go:embed sql/setup.sql
var setupSQL string

const hba = `# The socket is in a private folder. Over TCP, only the reader may log in.
local all all trust
host ` + Database + " " + Reader + ` 127.0.0.1/32 scram-sha-256
`

// install returns the Postgres that can run the data directory, after creating that if there is none.
func (s *Server) install(ctx context.Context, lock *os.File) (pg postgres, err error) {
	pg.lock = lock
	if pg.account, err = serverAccount(s.folder.dataDir()); err != nil {
		return pg, err
	}
	major, err := s.folder.majorVersion()
	if err != nil {
		return pg, err
	}
	if pg.bin, err = s.findBinaries(ctx, major); err != nil {
		return pg, err
	}
	if major == anyMajor {
		return pg, s.folder.create(ctx, pg)
	}
	return pg, s.folder.checkDataDir(pg.uid())
}

// majorVersion returns the version of Postgres that made the data directory, or anyMajor if there is none yet.
func (f folder) majorVersion() (int, error) {
	content, err := os.ReadFile(filepath.Join(f.dataDir(), "PG_VERSION"))
	if errors.Is(err, fs.ErrNotExist) {
		if others, _ := os.ReadDir(f.dataDir()); len(others) == 0 {
			return anyMajor, nil
		}
	} else if err != nil {
		return 0, err
	}
	major, err := strconv.Atoi(strings.TrimSpace(string(content)))
	if err != nil || major <= 0 {
		return 0, fmt.Errorf("%s is not a database that Postgres can open, as it has no valid PG_VERSION; move it away, or choose another folder with --data-dir", f.dataDir())
	}
	return major, nil
}

// create makes the data directory under another name, so that it is whole or absent.
func (f folder) create(ctx context.Context, pg postgres) error {
	dir := f.path("new-postgres")
	_ = os.RemoveAll(dir) // a killed command may have left one
	if err := os.Mkdir(dir, 0o700); err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := pg.own(dir); err != nil {
		return err
	}
	if err := pg.run(ctx, "initdb", dir, "", "-U", Superuser, "-E", "UTF8", "--locale=C", "--auth=reject"); err != nil {
		return err
	}

	password := rand.Text() // letters and digits, so it needs no quoting
	setup := strings.ReplaceAll(setupSQL, ":'password'", "'"+password+"'")
	forCluster, forDatabase, _ := strings.Cut(setup, `\connect `+Database)
	if err := pg.runSQL(ctx, dir, "postgres", forCluster); err != nil {
		return err
	}
	if err := pg.runSQL(ctx, dir, Database, forDatabase); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, "pg_hba.conf"), []byte(hba), 0o600); err != nil {
		return err
	}
	if err := os.WriteFile(f.passwordFile(), []byte(password), 0o600); err != nil {
		return err
	}
	_ = os.Remove(f.dataDir()) // an empty one would be in the way
	return os.Rename(dir, f.dataDir())
}

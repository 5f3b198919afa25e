//go:build unix

package embedded

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

// A folder is what the user gives as --data-dir. Postgres's own data directory is inside it.
type folder string

func (f folder) path(name string) string { return filepath.Join(string(f), name) }
func (f folder) dataDir() string         { return f.path("postgres") }
func (f folder) pidFile() string         { return f.path("postgres/postmaster.pid") }
func (f folder) logFile() string         { return f.path("postgres.log") }
func (f folder) passwordFile() string    { return f.path("reader-password") }

// prepare makes the folder and its lock files, and checks that they can be used.
func (f folder) prepare() error {
	if err := os.MkdirAll(string(f), 0o700); errors.Is(err, syscall.ENOTDIR) {
		return fmt.Errorf("%w; --data-dir takes a folder", err)
	} else if err != nil {
		return err
	}
	info, err := os.Stat(string(f))
	if err != nil {
		return err
	}
	for _, name := range lockFiles {
		if err := ensureFile(f.path(name), ownerOf(info)); err != nil {
			return err
		}
	}
	return nil
}

// ensureFile gives a file that root creates to owner, whom one command under sudo would otherwise lock out.
func ensureFile(path string, owner syscall.Credential) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	created := err == nil
	if errors.Is(err, fs.ErrExist) {
		file, err = os.Open(path)
	}
	if err != nil {
		return err
	}
	if created && os.Geteuid() == 0 {
		_ = file.Chown(int(owner.Uid), int(owner.Gid)) // some file systems have no owners
	}
	return file.Close()
}

// checkDataDir says plainly what Postgres would refuse, of a server that runs as uid.
func (f folder) checkDataDir(uid uint32) error {
	info, err := os.Stat(f.dataDir())
	if err != nil {
		return err
	}
	if owner := ownerOf(info).Uid; owner != uid {
		return fmt.Errorf("%s belongs to user %s, but Postgres runs as %s; mend that with: chown -R %[3]s %s",
			f.dataDir(), userName(owner), userName(uid), shellQuote(f.dataDir()))
	}
	mode := info.Mode().Perm()
	ownerHasAll, othersHaveTooMuch := mode&0o700 == 0o700, mode&^0o750 != 0
	if !ownerHasAll || othersHaveTooMuch {
		return fmt.Errorf("%s has mode %04o, and Postgres wants 0700 or 0750; mend that with: chmod 700 %s",
			f.dataDir(), mode, shellQuote(f.dataDir()))
	}
	return nil
}

// explainDenial adds to a "permission denied" whose file it is, and the way out.
func (f folder) explainDenial(err error) error {
	denied, ok := errors.AsType[*fs.PathError](err)
	aboutAFile := ok && denied.Op != "fork/exec"
	if !aboutAFile || !errors.Is(err, fs.ErrPermission) {
		return err
	}
	// What stands in the way is the nearest thing on the path that can still be seen.
	obstacle := denied.Path
	info, statErr := os.Stat(obstacle)
	for statErr != nil && obstacle != filepath.Dir(obstacle) {
		obstacle = filepath.Dir(obstacle)
		info, statErr = os.Stat(obstacle)
	}
	if statErr != nil {
		return err
	}
	return fmt.Errorf("%w: %s belongs to user %s and has mode %04o, and you are %s; change its owner or mode, or choose another folder with --data-dir",
		err, obstacle, userName(ownerOf(info).Uid), info.Mode().Perm(), userName(uint32(os.Geteuid())))
}

func ownerOf(info fs.FileInfo) syscall.Credential {
	stat := info.Sys().(*syscall.Stat_t)
	return syscall.Credential{Uid: stat.Uid, Gid: stat.Gid}
}

func userName(uid uint32) string {
	id := strconv.FormatUint(uint64(uid), 10)
	if account, err := user.LookupId(id); err == nil {
		return account.Username
	}
	return id
}

func shellQuote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

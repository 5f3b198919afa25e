//go:build unix

package embedded

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
)

// postgres runs the programs of one installation.
type postgres struct {
	bin     string
	account *syscall.Credential // nil to run as the current user
}

// serverAccount returns whom to run as. Postgres refuses to run as root, so root
// takes the owner of an existing data folder, else an unprivileged account.
func serverAccount(dataDir string) (*syscall.Credential, error) {
	if os.Geteuid() != 0 {
		return nil, nil
	}
	if info, err := os.Stat(dataDir); err == nil {
		if owner := info.Sys().(*syscall.Stat_t); owner.Uid != 0 {
			return &syscall.Credential{Uid: owner.Uid, Gid: owner.Gid}, nil
		}
	}
	for _, name := range []string{"postgres", "nobody"} {
		if u, err := user.Lookup(name); err == nil {
			uid, uidErr := strconv.ParseInt(u.Uid, 10, 64)
			gid, gidErr := strconv.ParseInt(u.Gid, 10, 64)
			return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}, errors.Join(uidErr, gidErr)
		}
	}
	return nil, errors.New(`postgres cannot run as root, and there is no account "postgres" or "nobody"; run as another user, or use --database-url`)
}

// own gives a folder to the server's account.
func (pg postgres) own(dir string) error {
	if pg.account == nil {
		return nil
	}
	return os.Chown(dir, int(pg.account.Uid), int(pg.account.Gid))
}

// start starts one of the programs on a data folder.
func (pg postgres) start(program, dataDir string, input io.Reader, output io.Writer, args ...string) (*exec.Cmd, error) {
	cmd := exec.Command(filepath.Join(pg.bin, program), args...) //nolint:noctx // the server may outlive this process
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.Dir = input, output, output, "/"
	// In a session of its own, a Ctrl-C meant for one command does not reach it.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Credential: pg.account}
	if pg.account != nil && runtime.GOOS == "linux" {
		// The account cannot pass through root's home or a private temporary
		// folder, so it is handed the data folder already open.
		dir, err := os.Open(dataDir)
		if err != nil {
			return nil, err
		}
		defer dir.Close()
		cmd.ExtraFiles, dataDir = []*os.File{dir}, "/proc/self/fd/3"
	}
	cmd.Env = []string{"PGDATA=" + dataDir, "PATH=/usr/bin:/bin", "LC_ALL=C", "TZ=UTC"}
	err := cmd.Start()
	if errors.Is(err, fs.ErrPermission) && pg.account != nil {
		err = fmt.Errorf("%w: as root, Postgres runs under user %d, who must be able to reach %s", err, pg.account.Uid, pg.bin)
	}
	return cmd, err
}

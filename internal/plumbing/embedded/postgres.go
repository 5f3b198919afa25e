//go:build unix

package embedded

import (
	"bytes"
	"context"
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
	"strings"
	"syscall"
)

// postgres runs the programs of one installation.
type postgres struct {
	bin     string
	account *syscall.Credential // nil to run as the current user
	lock    *os.File            // serverLock, which each program inherits
}

// serverAccount returns whom to run as. Postgres refuses to run as root, so root
// takes the owner of an existing data directory, else an unprivileged account.
func serverAccount(dataDir string) (*syscall.Credential, error) {
	if os.Geteuid() != 0 {
		return nil, nil
	}
	if info, err := os.Stat(dataDir); err == nil {
		if owner := ownerOf(info); owner.Uid != 0 {
			return &owner, nil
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

func (pg postgres) uid() uint32 {
	if pg.account == nil {
		return uint32(os.Geteuid())
	}
	return pg.account.Uid
}

// own gives a folder to the server's account.
func (pg postgres) own(dir string) error {
	if pg.account == nil {
		return nil
	}
	return os.Chown(dir, int(pg.account.Uid), int(pg.account.Gid))
}

// inheritedDataDir is the second of a command's ExtraFiles, as the command sees it.
const inheritedDataDir = "/proc/self/fd/4"

// start starts one of the programs on a data directory.
func (pg postgres) start(program, dataDir string, input io.Reader, output io.Writer, args ...string) (*exec.Cmd, error) {
	dataDir, err := filepath.Abs(dataDir)
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(filepath.Join(pg.bin, program), args...) //nolint:noctx // the server may outlive this process
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.Dir = input, output, output, "/"
	cmd.ExtraFiles = []*os.File{pg.lock}
	// In a session of its own, a Ctrl-C meant for one command does not reach it.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Credential: pg.account}
	if pg.account != nil && runtime.GOOS == "linux" {
		// The account cannot pass through root's home or a private temporary
		// folder, so it is handed the data directory already open.
		dir, err := os.Open(dataDir)
		if err != nil {
			return nil, err
		}
		defer dir.Close()
		cmd.ExtraFiles = append(cmd.ExtraFiles, dir)
		dataDir = inheritedDataDir
	}
	cmd.Env = []string{"PGDATA=" + dataDir, "PATH=/usr/bin:/bin", "LC_ALL=C", "TZ=UTC"}
	err = cmd.Start()
	if errors.Is(err, fs.ErrPermission) && pg.account != nil {
		err = fmt.Errorf("%w: as root, Postgres runs under user %s, who must be able to reach %s", err, userName(pg.uid()), pg.bin)
	}
	return cmd, err
}

// run runs one of the programs to its end, which is never far off.
func (pg postgres) run(ctx context.Context, program, dataDir, input string, args ...string) error {
	var output bytes.Buffer
	cmd, err := pg.start(program, dataDir, strings.NewReader(input), &output, args...)
	if err == nil {
		err = cmd.Wait()
	}
	if err != nil && ctx.Err() == nil {
		return fmt.Errorf("%s: %w\n%s", program, err, bytes.TrimSpace(output.Bytes()))
	}
	return context.Cause(ctx)
}

// runSQL runs statements in single-user mode, which needs no socket.
func (pg postgres) runSQL(ctx context.Context, dataDir, database, sql string) error {
	return pg.run(ctx, "postgres", dataDir, sql, "--single", "-j", "-c", "exit_on_error=on", database)
}

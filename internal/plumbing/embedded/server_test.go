//go:build unix

package embedded

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("got %v, want %q in it", err, word)
		}
	}
}

func wantAbsent(t *testing.T, paths ...string) {
	t.Helper()
	for _, path := range paths {
		if _, err := os.Lstat(path); err == nil {
			t.Errorf("%s is still there", path)
		}
	}
}

// open returns a hold that ends with the test at the latest.
func open(t *testing.T, opts Options) *Server {
	t.Helper()
	opts.Settings = []string{"fsync=off"}
	s, err := Open(t.Context(), opts)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

// template is a folder that the first test to need one makes. Copying it is ten times quicker than initdb.
var template struct {
	sync.Once
	dir string
}

func TestMain(m *testing.M) {
	var err error
	if template.dir, err = os.MkdirTemp("", "changelogdb-test-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(template.dir)
	m.Run()
}

// stopped returns a folder that has a database, and no server.
func stopped(t *testing.T) folder {
	t.Helper()
	template.Do(func() {
		s, err := Open(t.Context(), Options{Dir: template.dir})
		must(t, err)
		must(t, s.Close())
	})
	dir := t.TempDir()
	must(t, exec.CommandContext(t.Context(), "cp", "-Rp", template.dir+"/.", dir).Run())
	return folder(dir)
}

func wantAnswering(t *testing.T, url string) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	must(t, err)
	defer conn.Close(t.Context())
	must(t, conn.Ping(t.Context()))
}

func socketDirNamed(t *testing.T, prefix string) string {
	t.Helper()
	dir, err := os.MkdirTemp(socketParent, prefix) //nolint:usetesting // its place and name are what is tested
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(dir)) })
	return dir
}

// bystander starts a process of the server's account, which Postgres would take for a live server.
func bystander(t *testing.T, f folder) *exec.Cmd {
	t.Helper()
	account, err := serverAccount(f.dataDir())
	must(t, err)
	cmd := exec.CommandContext(t.Context(), "sleep", "600")
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: account}
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })
	return cmd
}

func TestStalePIDFileIsCleared(t *testing.T) {
	t.Parallel()
	f := stopped(t)
	living, zombie := bystander(t, f).Process, bystander(t, f).Process
	must(t, zombie.Kill())
	const rest = "\n/data\n1700000000\n5432\n/tmp/changelogdb-socket-1-2-3\n\n  1  1\nready   \n"
	for name, content := range map[string]string{
		"empty":            "",
		"zeroed":           "\x00\x00\x00\x00",
		"reused":           fmt.Sprint(living.Pid) + rest,
		"reused, and half": fmt.Sprint(living.Pid) + "\n/data\n",
		"zombie":           fmt.Sprint(zombie.Pid) + rest,
	} {
		t.Run(name, func(t *testing.T) {
			must(t, os.WriteFile(f.pidFile(), []byte(content), 0o600))
			wantAnswering(t, open(t, Options{Dir: string(f)}).URL(Reader, Database))
		})
	}
	if args := arguments(living.Pid); len(args) == 0 || args[0] != "sleep" {
		t.Error("the process that had reused the PID is gone")
	}
}

func TestCopiedPIDFileLeavesTheOriginalAlone(t *testing.T) {
	t.Parallel()
	original, copied := open(t, Options{Dir: string(stopped(t))}), stopped(t)
	content, err := os.ReadFile(original.folder.pidFile())
	must(t, err)
	must(t, os.WriteFile(copied.pidFile(), content, 0o600))

	lock, err := copied.takeServerLock(t.Context()) // as the last process of its own server would
	must(t, err)
	if copied.isServedBy(copied.readPIDFile()) {
		t.Fatal("the original's server would be sent a signal")
	}
	must(t, lock.Close())

	s := open(t, Options{Dir: string(copied)})
	if s.address() == original.address() {
		t.Error("the copy was given the original's server")
	}
	must(t, s.Close())
	wantAnswering(t, original.URL(Reader, Database))
}

func TestServerStartedByHandIsLeftAlone(t *testing.T) {
	t.Parallel()
	f := stopped(t)
	unrelated, err := os.Open(os.DevNull)
	must(t, err)
	defer unrelated.Close()
	pg, err := (&Server{folder: f}).install(t.Context(), unrelated)
	must(t, err)
	socketDir := socketDirNamed(t, "by-hand-")
	must(t, pg.own(socketDir))
	must(t, (&Server{folder: f}).launch(t.Context(), pg, address{socketDir: socketDir, port: 5432}))
	byHand := f.readPIDFile()

	_, err = Open(t.Context(), Options{Dir: string(f)})
	wantError(t, err, fmt.Sprint(byHand.pid))
	wantAnswering(t, byHand.url(Reader, Database))
	must(t, syscall.Kill(byHand.pid, syscall.SIGINT))
	for isPostgres(byHand.pid) {
		time.Sleep(pollInterval)
	}
}

func TestLitterIsCleared(t *testing.T) {
	t.Parallel()
	f := folder(t.TempDir())
	must(t, os.MkdirAll(f.path("new-postgres/base"), 0o700))
	must(t, open(t, Options{Dir: string(f)}).Close())
	name, err := f.socketName()
	must(t, err)
	left := socketDirNamed(t, name)

	s := open(t, Options{Dir: string(f)})
	must(t, s.Close())
	wantAbsent(t, left, s.address().socketDir, f.path("new-postgres"))
}

func TestAStrangersSocketFolderIsNotUsed(t *testing.T) {
	t.Parallel()
	if os.Geteuid() != 0 {
		t.Skip("only root can give a folder away")
	}
	s := open(t, Options{Dir: string(stopped(t))})
	must(t, os.Chown(s.address().socketDir, 54321, 54321))
	if s.folder.hasSocket(s.address()) {
		t.Error("it is taken for the server's")
	}
}

func TestRemovedSocketUnderAListener(t *testing.T) {
	t.Parallel()
	listener := open(t, Options{Dir: string(stopped(t)), Listen: true})
	url := listener.ReaderURL()
	must(t, os.RemoveAll(listener.address().socketDir))

	command := open(t, Options{Dir: listener.Dir})
	wantAnswering(t, command.URL(Owner, Database))
	must(t, command.Close())
	wantAnswering(t, url)

	must(t, os.RemoveAll(command.address().socketDir))
	must(t, listener.Close())
	wantAbsent(t, listener.folder.pidFile())
}

func TestRestartWaitsForACommand(t *testing.T) {
	t.Parallel()
	command := open(t, Options{Dir: string(stopped(t))})
	listener := open(t, Options{Dir: command.Dir, Listen: true, Notify: func(string, ...any) {
		wantAnswering(t, command.URL(Owner, Database))
		must(t, command.Close())
	}})
	if !command.closed {
		t.Error("the server was restarted under the command")
	}
	wantAnswering(t, listener.ReaderURL())
}

func TestResidentOutlivesRestarts(t *testing.T) {
	t.Parallel()
	resident := open(t, Options{Dir: string(stopped(t)), Resident: true})
	config, err := pgx.ParseConfig(resident.URL(Reader, Database))
	must(t, err)
	reconnect := func() {
		t.Helper()
		must(t, resident.BeforeConnect(t.Context(), config))
		conn, err := pgx.ConnectConfig(t.Context(), config)
		must(t, err)
		must(t, conn.Close(t.Context()))
	}

	must(t, open(t, Options{Dir: resident.Dir}).Close())
	wantAnswering(t, resident.URL(Reader, Database))

	listener := open(t, Options{Dir: resident.Dir, Listen: true})
	reconnect()
	must(t, listener.Close())
	reconnect()
	if resident.address().listening {
		t.Error("the port is still open")
	}

	must(t, os.RemoveAll(resident.address().socketDir))
	reconnect()
	must(t, syscall.Kill(resident.postmaster.Load().pid, syscall.SIGKILL))
	reconnect()

	must(t, resident.Close())
	wantError(t, resident.BeforeConnect(t.Context(), config), "closed")
	wantAbsent(t, resident.folder.pidFile())
}

func TestWaitStartsADeadServerOnTheSamePort(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), 10*patience)
	defer cancel()
	listener := open(t, Options{Dir: string(stopped(t)), Listen: true, Notify: func(format string, _ ...any) {
		if strings.Contains(format, "running again") {
			cancel()
		}
	}})
	url := listener.ReaderURL()
	must(t, syscall.Kill(listener.postmaster.Load().pid, syscall.SIGKILL))
	must(t, listener.Wait(ctx))
	wantAnswering(t, url)
}

func TestUnusableFolderIsExplained(t *testing.T) {
	t.Parallel()
	f := stopped(t)
	tryOpen := func(dir string) error {
		s, err := Open(t.Context(), Options{Dir: dir})
		if err == nil {
			must(t, s.Close())
		}
		return err
	}
	wantError(t, tryOpen(f.logFile()), f.logFile(), "--data-dir takes a folder")

	must(t, os.Chmod(f.dataDir(), 0o775))
	wantError(t, tryOpen(string(f)), "has mode 0775", "chmod 700 '"+f.dataDir()+"'")
	must(t, os.Chmod(f.dataDir(), 0o750))
	must(t, tryOpen(string(f)))

	const stranger = 54321
	wantError(t, f.checkDataDir(stranger), "chown -R 54321 '"+f.dataDir()+"'")
	denial := &fs.PathError{Op: "open", Path: f.path("a/b"), Err: fs.ErrPermission}
	wantError(t, f.explainDenial(denial), string(f)+" belongs to user", "--data-dir")

	must(t, os.Chmod(filepath.Join(f.dataDir(), "postgresql.conf"), 0))
	wantError(t, tryOpen(string(f)), "all that is in "+f.dataDir())

	must(t, os.Remove(filepath.Join(f.dataDir(), "PG_VERSION")))
	wantError(t, tryOpen(string(f)), f.dataDir()+" is not a database")
}

//go:build unix

package embedded

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

const socketDirPrefix = "changelogdb-socket-"

// readPIDFile learns where the folder's server is, if it has one.
func (s *Server) readPIDFile() error {
	content, err := os.ReadFile(filepath.Join(s.dataDir(), "postmaster.pid"))
	if err != nil {
		return err
	}
	lines := strings.Split(string(content), "\n")
	if len(lines) < 8 {
		return errors.New("the server is starting")
	}
	s.port, s.socketDir, s.listening = lines[3], lines[4], lines[5] != ""
	s.pid, err = strconv.Atoi(lines[0])
	return err
}

// ping succeeds if the folder's server takes connections. The PID file alone
// may be left from before a reboot, or copied along with the folder.
func (s *Server) ping(ctx context.Context) error {
	if err := s.readPIDFile(); err != nil {
		return err
	}
	ours, err := os.Stat(s.dataDir())
	if err != nil {
		return err
	}
	if served, err := os.Stat(filepath.Join(s.socketDir, "data")); err != nil || !os.SameFile(ours, served) {
		return errors.New("postmaster.pid is not this folder's")
	}
	conn, err := pgconn.Connect(ctx, s.URL(Superuser, "postgres"))
	if err != nil {
		return err
	}
	return conn.Close(ctx)
}

func (s *Server) start(ctx context.Context) error {
	pg, err := s.install(ctx)
	if err != nil {
		return err
	}
	if s.Listen {
		// Ask for the port first, to refuse a busy one in plain words and to learn a free one.
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:"+strconv.Itoa(s.Port))
		if err != nil {
			return fmt.Errorf("%w; choose another with --port", err)
		}
		s.Port = listener.Addr().(*net.TCPAddr).Port
		if err := listener.Close(); err != nil {
			return err
		}
	}
	// A server that a killed process left may still be starting or stopping, and holds the folder until then.
	const patience = 5 * time.Second
	for start := time.Now(); ; {
		err := s.launch(ctx, pg)
		_, held := os.Stat(filepath.Join(s.dataDir(), "postmaster.pid"))
		if err == nil || held != nil || time.Since(start) > patience {
			return err
		}
		if err := sleep(ctx, 100*time.Millisecond); err != nil {
			return err
		}
	}
}

// launch runs postgres until it takes connections or exits.
func (s *Server) launch(ctx context.Context, pg postgres) (err error) {
	// Only a socket in a private folder may be trusted. Its path must be short,
	// and open to the server's account, which $TMPDIR need not be.
	socketDir, err := os.MkdirTemp("/tmp", socketDirPrefix)
	if err != nil {
		return err
	}
	defer func() {
		if err != nil || s.socketDir != socketDir {
			err = errors.Join(err, os.RemoveAll(socketDir))
		}
	}()
	data, err := filepath.Abs(s.dataDir())
	if err != nil {
		return err
	}
	log, err := os.OpenFile(s.logFile(), os.O_CREATE|os.O_WRONLY|os.O_TRUNC|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer log.Close()
	if err := errors.Join(os.Symlink(data, filepath.Join(socketDir, "data")), pg.own(socketDir)); err != nil {
		return err
	}

	address := ""
	if s.Listen {
		address = "127.0.0.1"
	}
	args := []string{"-k", socketDir, "-h", address, "-p", strconv.Itoa(cmp.Or(s.Port, 5432))}
	for _, setting := range s.Settings {
		args = append(args, "-c", setting)
	}
	cmd, err := pg.start("postgres", data, nil, log, args...)
	if err != nil {
		return err
	}
	exited := make(chan error, 1)
	go func() { exited <- cmd.Wait() }()
	for s.ping(ctx) != nil {
		select {
		case err := <-exited:
			output, _ := os.ReadFile(s.logFile()) // the exit status says enough without it
			return fmt.Errorf("postgres did not start (%w): %s", err, strings.TrimSpace(string(output)))
		case <-ctx.Done():
			_ = cmd.Process.Signal(syscall.SIGINT) // it may have exited already
			<-exited
			return context.Cause(ctx)
		case <-time.After(pollInterval):
		}
	}
	return nil
}

// stop shuts the server down, rolling back what is open, and waits for it.
func (s *Server) stop(ctx context.Context) error {
	if err := s.readPIDFile(); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	err := syscall.Kill(s.pid, syscall.SIGINT)
	for err == nil && s.readPIDFile() == nil {
		if err = sleep(ctx, pollInterval); err == nil {
			err = syscall.Kill(s.pid, 0)
		}
	}
	if err != nil && !errors.Is(err, syscall.ESRCH) {
		return fmt.Errorf("stop the embedded database: %w", err)
	}
	if strings.HasPrefix(filepath.Base(s.socketDir), socketDirPrefix) {
		return os.RemoveAll(s.socketDir)
	}
	return nil
}

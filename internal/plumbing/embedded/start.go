//go:build unix

package embedded

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// start starts a server, in the place of one that had the previous address.
func (s *Server) start(ctx context.Context, previous address) error {
	lock, err := s.folder.takeServerLock(ctx)
	if err != nil {
		return err
	}
	defer lock.Close()
	pg, err := s.install(ctx, lock)
	if err != nil {
		return err
	}
	if err := s.folder.clearLeftovers(); err != nil {
		return err
	}
	at, err := s.choosePort(ctx, previous)
	if err != nil {
		return err
	}

	if at.socketDir, err = s.folder.makeSocketDir(pg); err == nil {
		err = s.launch(ctx, pg, at)
	}
	if err != nil {
		return errors.Join(err, os.RemoveAll(at.socketDir))
	}
	return nil
}

// clearLeftovers removes what killed processes left. Postgres itself would refuse to
// start over a postmaster.pid that is empty, or whose PID is a zombie's or has been reused.
func (f folder) clearLeftovers() error {
	if !f.readPIDFile().isStale() {
		return nil // Postgres is the judge of that, and says which process is in its way
	}
	if err := os.Remove(f.pidFile()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	f.removeSocketDirs()
	return nil
}

// choosePort returns an address but for its socket folder.
func (s *Server) choosePort(ctx context.Context, previous address) (address, error) {
	if s.Listen {
		port, err := freePort(ctx, s.Port)
		if err != nil {
			return address{}, fmt.Errorf("%w; choose another with --port", err)
		}
		return address{port: port, listening: true}, nil
	}
	// A command that restarts the server under `serve` keeps its port open.
	if previous.listening && s.folder.isHeld(listenersLock) {
		if port, err := freePort(ctx, previous.port); err == nil {
			return address{port: port, listening: true}, nil
		}
	}
	return address{port: 5432}, nil
}

// freePort returns port if it is free, or any free one for 0.
func freePort(ctx context.Context, port int) (int, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:"+strconv.Itoa(port))
	if err != nil {
		return 0, err
	}
	return listener.Addr().(*net.TCPAddr).Port, listener.Close()
}

// launch runs postgres until it takes connections or exits.
func (s *Server) launch(ctx context.Context, pg postgres, at address) error {
	log, err := os.OpenFile(s.folder.logFile(), os.O_CREATE|os.O_WRONLY|os.O_TRUNC|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer log.Close()

	host := ""
	if at.listening {
		host = "127.0.0.1"
	}
	args := []string{"-k", at.socketDir, "-h", host, "-p", strconv.Itoa(at.port)}
	for _, setting := range s.Settings {
		args = append(args, "-c", setting)
	}
	cmd, err := pg.start("postgres", s.folder.dataDir(), nil, log, args...)
	if err != nil {
		return err
	}
	exited := make(chan error, 1)
	go func() { exited <- cmd.Wait() }()
	for !answers(ctx, at) {
		select {
		case <-exited:
			return s.folder.startFailure(pg, cmd.ProcessState)
		case <-ctx.Done():
			_ = cmd.Process.Signal(syscall.SIGINT) // it may have exited already
			<-exited
			return context.Cause(ctx)
		case <-time.After(pollInterval):
		}
	}
	return nil
}

func (f folder) startFailure(pg postgres, exit *os.ProcessState) error {
	content, _ := os.ReadFile(f.logFile()) // the exit status says enough without it
	log := strings.TrimSpace(strings.ReplaceAll(string(content), inheritedDataDir, f.dataDir()))
	if strings.Contains(log, "Permission denied") {
		log += fmt.Sprintf("\nUser %s must own, and be able to read and write, all that is in %s.", userName(pg.uid()), f.dataDir())
	}
	return fmt.Errorf("postgres did not start (%v): %s", exit, log)
}

//go:build dashboard

package deploy_test

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"net"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// keep runs a server until the test ends. It returns a channel that closes when the server exits.
func keep(t *testing.T, cmd *exec.Cmd) <-chan struct{} {
	t.Helper()
	var log bytes.Buffer
	cmd.Stderr, cmd.WaitDelay = &log, 30*time.Second
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGINT) }
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	exited := make(chan struct{})
	go func() {
		defer close(exited)
		_ = cmd.Wait()
	}()
	t.Cleanup(func() {
		if <-exited; t.Failed() {
			t.Logf("%s:\n%s", cmd, log.Bytes()[max(0, log.Len()-3000):])
		}
	})
	return exited
}

// startSuperset serves the dashboard over the read-only login, and returns its address.
func startSuperset(t *testing.T, db database, password string) string {
	t.Helper()
	if _, err := exec.LookPath("superset"); err != nil {
		t.Fatal("put Superset on PATH, as docs/dashboards.md says:", err)
	}
	serve := db.command(t, "serve", "--port", "0")
	stdout, _ := serve.StdoutPipe()
	keep(t, serve)
	url, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	free, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil || free.Close() != nil {
		t.Fatal(err)
	}
	address := free.Addr().String()

	superset := exec.CommandContext(t.Context(), "superset/start.sh")
	superset.Env = append(os.Environ(), "SUPERSET_HOME="+t.TempDir(), "SUPERSET_SECRET_KEY="+rand.Text()+rand.Text(),
		"SUPERSET_ADMIN_PASSWORD="+password, "SUPERSET_BIND="+address, "CHANGELOGDB_READER_URL="+strings.TrimSpace(url))
	exited := keep(t, superset)
	for range 600 {
		if conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", address); err == nil && conn.Close() == nil {
			return address
		}
		select {
		case <-exited:
			t.Fatal("start.sh ended before Superset was up:", superset.ProcessState)
		case <-time.After(time.Second):
		}
	}
	t.Fatal("Superset did not start")
	return ""
}

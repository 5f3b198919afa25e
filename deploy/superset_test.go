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

// keep runs a server until the test ends.
func keep(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	var log bytes.Buffer
	cmd.Stderr, cmd.WaitDelay = &log, 30*time.Second
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGINT) }
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if _ = cmd.Wait(); t.Failed() {
			t.Logf("%s:\n%s", cmd, log.Bytes()[max(0, log.Len()-3000):])
		}
	})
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
	keep(t, superset)
	for range 600 {
		if conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", address); err == nil && conn.Close() == nil {
			return address
		}
		time.Sleep(time.Second)
	}
	t.Fatal("Superset did not start")
	return ""
}

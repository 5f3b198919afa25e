//go:build unix

package embedded

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// A postmaster is a server's first process, as postmaster.pid describes it. That
// file alone proves nothing: it may be half written, left from before a reboot,
// or copied along with the folder, and its PID may since have gone to anyone.
type postmaster struct {
	address
	pid   int
	ready bool
}

// The lines of postmaster.pid, which Postgres writes one by one as it starts.
const (
	pidLine           = 0
	portLine          = 3
	socketDirLine     = 4
	listenAddressLine = 5
	statusLine        = 7
)

// readPIDFile leaves zero whatever the file does not say.
func (f folder) readPIDFile() postmaster {
	content, _ := os.ReadFile(f.pidFile())
	lines := make([]string, statusLine+1)
	copy(lines, strings.Split(string(content), "\n"))

	var p postmaster
	p.pid, _ = strconv.Atoi(lines[pidLine])
	p.port, _ = strconv.Atoi(lines[portLine])
	p.socketDir = lines[socketDirLine]
	p.listening = lines[listenAddressLine] != ""
	p.ready = strings.TrimSpace(lines[statusLine]) == "ready"
	return p
}

// isAlive reports whether the PID is still the server that this program started.
// Its socket folder has a random name, which no other postmaster has among its arguments.
func (p postmaster) isAlive() bool {
	args := arguments(p.pid)
	flag := slices.Index(args, "-k")
	hasOurSocket := flag >= 0 && flag+1 < len(args) && args[flag+1] == p.socketDir
	return isSocketDir(p.socketDir) && hasOurSocket
}

// isServedBy reports whether p is alive, and surely this folder's and not that of
// one it was copied from. Nothing else is ever sent a signal.
func (f folder) isServedBy(p postmaster) bool {
	return p.isAlive() && f.ownsSocketDir(p.socketDir)
}

// isStale reports whether postmaster.pid can be removed, once serverLock is known to be free.
// Only a server that was started by hand runs without that lock.
func (p postmaster) isStale() bool { return isSocketDir(p.socketDir) || !isPostgres(p.pid) }

func isPostgres(pid int) bool {
	pid = max(pid, -pid) // in single-user mode, Postgres writes it negated
	return slices.ContainsFunc(arguments(pid), func(arg string) bool {
		return filepath.Base(arg) == "postgres" || filepath.Base(arg) == "postmaster"
	})
}

// arguments returns a process's command line. One that has ended has none, even before it is reaped.
func arguments(pid int) []string {
	if pid <= 0 {
		return nil
	}
	if runtime.GOOS == "linux" {
		line, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid))
		return strings.Split(string(line), "\x00")
	}
	line, _ := exec.Command("/bin/ps", "-ww", "-o", "args=", "-p", strconv.Itoa(pid)).Output() //nolint:noctx // it must answer after a Ctrl-C too
	return strings.Fields(string(line))
}

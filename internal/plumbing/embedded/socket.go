//go:build unix

package embedded

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// The socket trusts whoever can reach it, so it is in a private folder, new for each start.
// Its path must be short, and open to the server's account, which $TMPDIR need not be.
const socketParent = "/tmp"

// isSocketDir reports whether path is the socket folder of any server that this program started.
func isSocketDir(path string) bool {
	matches, _ := filepath.Match(socketParent+"/changelogdb-socket-*-*-*", path) // the pattern is valid
	return matches
}

// socketName is how the names of this folder's socket folders begin. It holds the data
// directory's device and inode, which no other has while a server is running in it.
func (f folder) socketName() (string, error) {
	info, err := os.Stat(f.dataDir())
	if err != nil {
		return "", err
	}
	stat := info.Sys().(*syscall.Stat_t)
	return fmt.Sprintf("changelogdb-socket-%x-%x-", stat.Dev, stat.Ino), nil
}

func (f folder) makeSocketDir(pg postgres) (string, error) {
	name, err := f.socketName()
	if err != nil {
		return "", err
	}
	dir, err := os.MkdirTemp(socketParent, name)
	if err != nil {
		return "", err
	}
	return dir, pg.own(dir)
}

// ownsSocketDir goes by the name, which holds even for a socket folder that has been removed.
func (f folder) ownsSocketDir(path string) bool {
	name, err := f.socketName()
	return err == nil && strings.HasPrefix(path, filepath.Join(socketParent, name))
}

// hasSocket reports whether this folder's server has its socket at an address. The owner
// counts too, since anyone can take a socket folder's name once a cleaner of /tmp has removed it.
func (f folder) hasSocket(a address) bool {
	_, socketErr := os.Stat(filepath.Join(a.socketDir, fmt.Sprintf(".s.PGSQL.%d", a.port)))
	dir, dirErr := os.Lstat(a.socketDir)
	data, dataErr := os.Stat(f.dataDir())
	allExist := socketErr == nil && dirErr == nil && dataErr == nil
	return allExist && f.ownsSocketDir(a.socketDir) && ownerOf(dir).Uid == ownerOf(data).Uid
}

// removeSocketDirs clears up after all of this folder's servers, of which none may be running.
// What it cannot remove is only litter.
func (f folder) removeSocketDirs() {
	if name, err := f.socketName(); err == nil {
		dirs, _ := filepath.Glob(filepath.Join(socketParent, name+"*")) // the pattern is valid
		for _, dir := range dirs {
			_ = os.RemoveAll(dir)
		}
	}
}

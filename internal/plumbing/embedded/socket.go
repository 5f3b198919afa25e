//go:build unix

package embedded

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// The socket trusts whoever can reach it, so it is in a private folder, new for each start.
// Its path must be short, and open to the server's account, which $TMPDIR need not be.
const (
	socketParent = "/tmp"
	socketPrefix = "changelogdb-socket-"
)

func isSocketDir(path string) bool {
	return filepath.Dir(path) == socketParent && strings.HasPrefix(filepath.Base(path), socketPrefix)
}

// dataLink is the link by which a socket folder says which data directory it serves.
func dataLink(socketDir string) string { return filepath.Join(socketDir, "data") }

// socketName is how the names of this folder's socket folders begin. It holds the data
// directory's device and inode, which no other has while a server is running in it.
func (f folder) socketName() (string, error) {
	info, err := os.Stat(f.dataDir())
	if err != nil {
		return "", err
	}
	stat := info.Sys().(*syscall.Stat_t)
	return fmt.Sprintf("%s%x-%x-", socketPrefix, stat.Dev, stat.Ino), nil
}

func (f folder) makeSocketDir(pg postgres) (string, error) {
	name, err := f.socketName()
	if err != nil {
		return "", err
	}
	dataDir, err := filepath.Abs(f.dataDir())
	if err != nil {
		return "", err
	}
	dir, err := os.MkdirTemp(socketParent, name)
	if err != nil {
		return "", err
	}
	return dir, errors.Join(os.Symlink(dataDir, dataLink(dir)), pg.own(dir))
}

// isLinkedFrom reports whether a socket folder is this folder's. The owner counts
// too, since anyone can take its name once a cleaner of /tmp has removed it.
func (f folder) isLinkedFrom(socketDir string) bool {
	dir, dirErr := os.Lstat(socketDir)
	linked, linkErr := os.Stat(dataLink(socketDir))
	ours, dataErr := os.Stat(f.dataDir())
	if errors.Join(dirErr, linkErr, dataErr) != nil {
		return false
	}
	return os.SameFile(linked, ours) && ownerOf(dir).Uid == ownerOf(ours).Uid
}

// ownsSocketDir goes by the name, which holds even for a socket folder that has been
// removed, or else by the link, since an older changelogdb gave them only a number.
func (f folder) ownsSocketDir(socketDir string) bool {
	name, err := f.socketName()
	hasOurName := err == nil && strings.HasPrefix(filepath.Base(socketDir), name)
	return hasOurName || f.isLinkedFrom(socketDir)
}

// tellsItsFolder reports whether ownsSocketDir has anything to go by.
func tellsItsFolder(socketDir string) bool {
	hasInodeInName := strings.Contains(strings.TrimPrefix(filepath.Base(socketDir), socketPrefix), "-")
	_, err := os.Stat(dataLink(socketDir))
	return hasInodeInName || err == nil
}

func (f folder) hasSocket(a address) bool {
	_, err := os.Stat(filepath.Join(a.socketDir, fmt.Sprintf(".s.PGSQL.%d", a.port)))
	return err == nil && f.isLinkedFrom(a.socketDir)
}

// removeSocketDirs clears up after all of this folder's servers, of which none may be running.
// What it cannot remove is only litter.
func (f folder) removeSocketDirs() {
	dirs, _ := filepath.Glob(filepath.Join(socketParent, socketPrefix+"*")) // the pattern is valid
	for _, dir := range dirs {
		if f.ownsSocketDir(dir) {
			_ = os.RemoveAll(dir)
		}
	}
}

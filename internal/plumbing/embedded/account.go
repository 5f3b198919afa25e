//go:build unix

package embedded

import (
	"errors"
	"os"
	"os/user"
	"strconv"
	"syscall"
)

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

//go:build unix

package embedded

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	download "github.com/fergusstrange/embedded-postgres/v2"
)

// The supported major versions, and the build of each that can be downloaded.
var downloads = map[string]download.PostgresVersion{"15": download.V15, "16": download.V16, "17": download.V17, "18": download.V18}

// Where packages put Postgres without adding it to PATH.
var usualPlaces = []string{
	"/usr/lib/postgresql/*/bin", "/usr/pgsql-*/bin", "/usr/libexec/postgresql*",
	"/opt/homebrew/opt/postgresql@*/bin", "/usr/local/opt/postgresql@*/bin", "/usr/local/pgsql/bin",
}

// findBinaries returns the folder of a Postgres of the given major version, or
// of any supported one if that is empty. PATH comes first.
func (s *Server) findBinaries(ctx context.Context, major string) (string, error) {
	dirs := filepath.SplitList(os.Getenv("PATH"))
	for _, pattern := range usualPlaces {
		matches, _ := filepath.Glob(pattern) // the patterns are valid
		slices.Reverse(matches)              // the newest first
		dirs = append(dirs, matches...)
	}
	for _, dir := range dirs {
		if found := majorVersion(ctx, dir); downloads[found] != "" && found == cmp.Or(major, found) {
			return dir, nil
		}
	}

	missing := "no PostgreSQL " + cmp.Or(major, "15 to 18") + " is installed"
	const wayOut = "install it (apt install postgresql, brew install postgresql), or name a server with --database-url"
	build := downloads[cmp.Or(major, "18")]
	if !s.Download || build == "" {
		return "", fmt.Errorf("%s; %s", missing, wayOut)
	}
	cache := "" // the library's, in the user's cache folder
	if os.Geteuid() == 0 {
		cache = "/var/cache/changelogdb" // the server's account cannot enter root's
	}
	dir, err := s.download(ctx, build, cache)
	if err != nil {
		return "", fmt.Errorf("%s, and the download failed: %w; %s", missing, err, wayOut)
	}
	return dir, nil
}

// majorVersion returns the version of the server in dir, or "" if there is none.
func majorVersion(ctx context.Context, dir string) string {
	if _, err := os.Stat(filepath.Join(dir, "initdb")); err != nil || !filepath.IsAbs(dir) {
		return ""
	}
	output, _ := exec.CommandContext(ctx, filepath.Join(dir, "postgres"), "--version").Output() // empty if it cannot run
	_, version, _ := strings.Cut(string(output), "(PostgreSQL) ")
	return version[:len(version)-len(strings.TrimLeft(version, "0123456789"))]
}

// download fetches a build, whose SHA-256 digest the library pins, unless it is cached.
// A cache other than the default one is made readable to all.
func (s *Server) download(ctx context.Context, build download.PostgresVersion, cache string) (string, error) {
	provider := download.DownloadProvider{BaseURL: s.Mirror, CacheDir: cache, Offline: true}
	request := download.BinaryRequest{Version: build, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH}
	installed, err := provider.Acquire(ctx, request)
	if err != nil {
		s.notify("No PostgreSQL is installed; downloading %s.", build)
		provider.Offline = false
		if installed, err = provider.Acquire(ctx, request); err != nil {
			return "", err
		}
	}
	if err := installed.Release(); err != nil || cache == "" {
		return filepath.Join(installed.Dir, "bin"), err
	}
	return filepath.Join(installed.Dir, "bin"), filepath.WalkDir(cache, openToAll)
}

// openToAll is chmod a+rX.
func openToAll(path string, entry fs.DirEntry, err error) error {
	if err != nil || entry.Type() == fs.ModeSymlink {
		return err
	}
	info, err := entry.Info()
	if err != nil {
		return err
	}
	owner := info.Mode() & 0o500
	return os.Chmod(path, info.Mode()|owner>>3|owner>>6)
}

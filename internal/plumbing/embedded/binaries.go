//go:build unix

package embedded

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"syscall"

	download "github.com/fergusstrange/embedded-postgres/v2"
)

// The major versions that are tested. A newer one is used too, with a notice.
const (
	oldestMajor  = 15
	newestTested = 18

	anyMajor = 0
)

// The build of each tested version that can be downloaded.
var downloads = map[int]download.PostgresVersion{15: download.V15, 16: download.V16, 17: download.V17, 18: download.V18}

// Where packages put Postgres without adding it to PATH.
var usualPlaces = []string{
	"/usr/lib/postgresql/*/bin",         // Debian
	"/usr/pgsql-*/bin",                  // Red Hat
	"/usr/libexec/postgresql*",          // Alpine
	"/opt/homebrew/opt/postgresql*/bin", // Homebrew
	"/usr/local/opt/postgresql*/bin",    // Homebrew on Intel
	"/Applications/Postgres.app/Contents/Versions/*/bin",
	"$HOME/Applications/Postgres.app/Contents/Versions/*/bin",
	"/usr/local/pgsql/bin", // built from source
}

// placesToLook returns the folders of PATH, and then the usual places.
func placesToLook() []string {
	dirs := filepath.SplitList(os.Getenv("PATH"))
	for _, pattern := range usualPlaces {
		matches, _ := filepath.Glob(os.ExpandEnv(pattern)) // a bad pattern has no matches
		slices.Reverse(matches)                            // the newest first
		dirs = append(dirs, matches...)
	}
	return dirs
}

// findBinaries returns the folder of a Postgres of the wanted major version, which may be anyMajor.
func (s *Server) findBinaries(ctx context.Context, wanted int) (string, error) {
	for _, dir := range placesToLook() {
		found, err := installedMajor(ctx, dir)
		if err != nil {
			return "", err
		}
		suits := found == wanted || wanted == anyMajor
		if found < oldestMajor || !suits {
			continue
		}
		if wanted == anyMajor && found > newestTested {
			s.notify("Using PostgreSQL %d from %s. changelogdb is tested with %d to %d.", found, dir, oldestMajor, newestTested)
		}
		return dir, nil
	}

	missing := fmt.Sprintf("no PostgreSQL %d or later is installed", oldestMajor)
	packages := "apt install postgresql, brew install postgresql"
	if wanted != anyMajor {
		missing = fmt.Sprintf("no PostgreSQL %d is installed, which is the version that made this folder", wanted)
		packages = fmt.Sprintf("apt install postgresql-%d, brew install postgresql@%[1]d", wanted)
	}
	wayOut := "install it (" + packages + "), or name a server with --database-url"
	build, offered := downloads[cmp.Or(wanted, newestTested)]
	if !s.Download || !offered {
		return "", fmt.Errorf("%s; %s", missing, wayOut)
	}

	cache := "" // the library's, in the user's cache folder
	if os.Geteuid() == 0 {
		cache = "/var/cache/changelogdb" // the server's account cannot enter root's
	}
	dir, err := s.download(ctx, build, cache)
	if ctx.Err() != nil {
		return "", context.Cause(ctx)
	}
	if err != nil {
		return "", fmt.Errorf("%s, and the download failed: %w; %s", missing, err, wayOut)
	}
	if found, err := installedMajor(ctx, dir); err != nil {
		return "", err
	} else if found == 0 {
		return "", fmt.Errorf("%s, and the downloaded one does not run here (on Linux it needs glibc 2.36 or musl 1.2.4); %s", missing, wayOut)
	}
	return dir, nil
}

var versionOutput = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

// installedMajor returns the version of the server in dir, or 0 if none runs from there.
// It fails only when it is interrupted, which must not be taken for a missing Postgres.
func installedMajor(ctx context.Context, dir string) (int, error) {
	_, err := os.Stat(filepath.Join(dir, "initdb"))
	if hasServer := err == nil && filepath.IsAbs(dir); !hasServer {
		return 0, context.Cause(ctx)
	}
	output, err := exec.CommandContext(ctx, filepath.Join(dir, "postgres"), "--version").Output()
	if ctx.Err() != nil {
		return 0, context.Cause(ctx)
	}
	if wasInterrupted(err) { // a Ctrl-C reaches it too, and may do so first
		return 0, fmt.Errorf("interrupted (%w)", err)
	}
	match := versionOutput.FindSubmatch(output)
	if match == nil {
		return 0, nil
	}
	return strconv.Atoi(string(match[1]))
}

func wasInterrupted(err error) bool {
	exit, ok := errors.AsType[*exec.ExitError](err)
	if !ok {
		return false
	}
	signal := exit.Sys().(syscall.WaitStatus).Signal()
	return signal == syscall.SIGINT || signal == syscall.SIGTERM || signal == syscall.SIGHUP
}

// download fetches a build, whose SHA-256 digest the library pins, unless it is cached.
// A cache other than the default one is made readable to all.
func (s *Server) download(ctx context.Context, build download.PostgresVersion, cache string) (string, error) {
	provider := download.DownloadProvider{BaseURL: s.Mirror, CacheDir: cache, Offline: true}
	request := download.BinaryRequest{Version: build, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH}
	installed, err := provider.Acquire(ctx, request)
	if err != nil && ctx.Err() == nil {
		s.notify("No suitable PostgreSQL is installed; downloading %s.", build)
		provider.Offline = false
		installed, err = provider.Acquire(ctx, request)
	}
	if err != nil {
		return "", err
	}
	err = installed.Release()
	if err == nil && cache != "" {
		err = exec.CommandContext(ctx, "chmod", "-R", "a+rX", cache).Run()
	}
	return filepath.Join(installed.Dir, "bin"), err
}

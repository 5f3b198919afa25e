//go:build unix

package embedded

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The digests are pinned, so a loopback mirror can only show that other bytes are refused.
func TestDownloadIsVerified(t *testing.T) {
	asked := make(chan string, 10)
	mirror := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked <- r.URL.Path
		_, _ = io.WriteString(w, "not Postgres")
	}))
	defer mirror.Close()

	s := &Server{Options: Options{Mirror: mirror.URL}}
	_, err := s.download(t.Context(), downloads[newestTested], t.TempDir())
	if err == nil || len(asked) == 0 || !strings.Contains(err.Error(), "SHA-256 mismatch") {
		t.Fatalf("got %v after %d requests", err, len(asked))
	}
}

// onPath puts first on PATH an installation whose postgres is this script.
func onPath(t *testing.T, script string) string {
	t.Helper()
	dir := t.TempDir()
	for _, name := range []string{"initdb", "postgres"} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script), 0o700))
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	return dir
}

func TestChoiceOfVersion(t *testing.T) {
	for _, tc := range []struct {
		installed string
		wanted    int
		used      bool
		notice    string
	}{
		{"14.9", anyMajor, false, ""},
		{"18.1 (Homebrew)", anyMajor, true, ""},
		{"97.0 (Homebrew)", anyMajor, true, "tested with 15 to 18"},
		{"97beta1", 97, true, ""},
		{"97.0", 96, false, ""},
	} {
		t.Run(tc.installed, func(t *testing.T) {
			dir, notice := onPath(t, "echo 'postgres (PostgreSQL) "+tc.installed+"'"), ""
			s := &Server{Options: Options{Notify: func(format string, args ...any) { notice = fmt.Sprintf(format, args...) }}}
			found, err := s.findBinaries(t.Context(), tc.wanted)
			if used := found == dir; used != tc.used || !strings.Contains(notice, tc.notice) {
				t.Errorf("got %q, %v, and the notice %q", found, err, notice)
			}
		})
	}
}

func TestPostgresAppIsFound(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	bin := filepath.Join(home, "Applications/Postgres.app/Contents/Versions/97/bin")
	must(t, os.MkdirAll(filepath.Dir(bin), 0o700))
	must(t, os.Rename(onPath(t, "echo 'postgres (PostgreSQL) 97.1 (Postgres.app)'"), bin))
	if found, err := new(Server).findBinaries(t.Context(), 97); found != bin {
		t.Errorf("got %q, %v", found, err)
	}
}

func TestAdviceNamesTheFoldersVersion(t *testing.T) {
	_, err := new(Server).findBinaries(t.Context(), 97)
	wantError(t, err, "no PostgreSQL 97 is installed", "brew install postgresql@97")
}

func TestInterruptionIsNotAMissingPostgres(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := new(Server).findBinaries(ctx, oldestMajor); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}

	onPath(t, "kill -TERM $$") // the signal has reached the child, and not yet the command
	_, err := new(Server).findBinaries(t.Context(), 97)
	wantError(t, err, "interrupted")
}

package promises

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
	"github.com/changelogdb/changelogdb/schema/migrate"
)

// TestFreeze is make freeze. It only adds: no line and no dump is ever replaced.
func TestFreeze(t *testing.T) {
	if *release == "" {
		t.Skip("it records a release, under make freeze")
	}
	dir := filepath.Join(releasesPath, *release)
	if _, err := os.Stat(dir); err == nil {
		t.Fatalf("%s is frozen already", *release)
	}
	probed := "\n" + golden.Read(t, probesPath)
	for _, name := range questions(t) {
		if !regexp.MustCompile(`\nquery ` + name + `\s`).MatchString(probed) {
			t.Errorf("the question %s needs a line in %s, so that its columns are recorded", name, probesPath)
		}
	}
	eachRelease(t, needsAnotherVersion)
	if t.Failed() {
		return
	}
	facts := surface(t)
	freezeDatabase(t, dir)
	addLines(t, surfacePath, "\n# Since "+*release+"\n", facts)
	addLines(t, "../../../migrations/released.sha256", "", migrationSums(t))
}

// needsAnotherVersion fails if a release has this schema version with other views or functions.
// Its program would take them for outdated, and put its own back.
func needsAnotherVersion(t *testing.T, dir string) {
	t.Helper()
	db := pgtest.New(t)
	db.Exec(t, golden.Read(t, dir+"/dump.sql"))
	state, err := migrate.Read(t.Context(), db.Connect(t))
	check(t, err)
	if state.Version == migrate.Latest() && !state.IsCurrent() {
		t.Errorf("views or functions have changed since this release, so add migration %d, which may be empty", state.Version+1)
	}
}

// psqlCommand matches the lines of a dump, such as \restrict, that only psql understands.
var psqlCommand = regexp.MustCompile(`(?m)^\\(un)?restrict .*\n`)

// folderOfSample matches the start of a source's location, which differs from machine to machine.
var folderOfSample = regexp.MustCompile(`'/[^'\n]*/sample/`)

func freezeDatabase(t *testing.T, dir string) {
	t.Helper()
	db, sample := pgtest.New(t), filepath.Join(*tree, "testdata/sample")
	loadWithEdits(t, on(db), sample)
	pgDump := exec.CommandContext(t.Context(), "pg_dump", "--schema=changelog", "--no-owner", "--no-privileges", "--rows-per-insert=1000", db.URL)
	pgDump.Stderr = os.Stderr
	dump, err := pgDump.Output()
	check(t, err)
	dump = psqlCommand.ReplaceAll(dump, nil)
	dump = folderOfSample.ReplaceAll(dump, []byte("'/sample/"))

	check(t, os.CopyFS(dir+"/sample", os.DirFS(sample)))
	check(t, os.WriteFile(dir+"/dump.sql", dump, 0o644))
	for file, question := range histories {
		check(t, os.WriteFile(filepath.Join(dir, file), []byte(on(db).ok(t, question...)), 0o644))
	}
}

func migrationSums(t *testing.T) (sums []string) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(*tree, "migrations/*.sql"))
	check(t, err)
	for _, path := range paths {
		sums = append(sums, fmt.Sprintf("%x  %s", sha256.Sum256([]byte(golden.Read(t, path))), filepath.Base(path)))
	}
	return sums
}

// addLines appends to a file the lines that it lacks.
func addLines(t *testing.T, path, heading string, all []string) {
	t.Helper()
	present := records(t, path)
	added := slices.DeleteFunc(all, func(line string) bool { return slices.Contains(present, line) })
	if len(added) > 0 {
		check(t, os.WriteFile(path, []byte(golden.Read(t, path)+heading+strings.Join(added, "\n")+"\n"), 0o644))
	}
}

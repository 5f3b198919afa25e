package promises

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

const (
	surfacePath = "testdata/surface.txt"
	probesPath  = "testdata/probes.txt"
)

func TestNothingReleasedHasGoneOrChanged(t *testing.T) {
	now := surface(t)
	for _, fact := range records(t, surfacePath) {
		if _, holds := slices.BinarySearch(now, fact); !holds {
			t.Errorf("released, and no longer so: %s", fact)
		}
	}
}

// surface returns, sorted, each fact that a user's program can rely on.
// A fact stays true when something is added, so that growth needs no edit.
func surface(t *testing.T) []string {
	t.Helper()
	db := pgtest.New(t)
	p, sample := on(db), filepath.Join(*tree, "testdata/sample")
	loadWithEdits(t, p, sample)

	facts := slices.Concat(sqlSurface(t, db), flagSurface(t, p), routeSurface(t, p))
	for _, probe := range records(t, probesPath) {
		facts = append(facts, outputSurface(t, p, probe, sample)...)
	}
	slices.Sort(facts)
	return slices.Compact(facts)
}

func sqlSurface(t *testing.T, db pgtest.DB) []string {
	t.Helper()
	return db.Exec(t, golden.Read(t, "testdata/surface.sql"))
}

var (
	commandInHelp = regexp.MustCompile(`(?m)^  ([a-z]+)  +\S`)
	// One space parts a flag from the name of its value, and more from its help.
	flagInHelp = regexp.MustCompile(`(?m)^(?:  (-\w), | {6})(--[\w-]+)( \S)?`)
)

func flagSurface(t *testing.T, p program) (facts []string) {
	t.Helper()
	var commands []string
	for _, match := range commandInHelp.FindAllStringSubmatch(p.ok(t, "--help"), -1) {
		commands = append(commands, match[1])
	}
	for _, name := range questions(t) {
		commands = append(commands, "query "+name)
	}
	flagsOfQuery := map[string]bool{}
	for _, command := range commands {
		facts = append(facts, "command "+command)
		for _, match := range flagInHelp.FindAllStringSubmatch(p.ok(t, append(strings.Fields(command), "--help")...), -1) {
			short, long, takesValue := match[1], match[2], match[3] != ""
			if command == "query" {
				flagsOfQuery[long] = true
			} else if strings.HasPrefix(command, "query ") && flagsOfQuery[long] {
				continue
			}
			if takesValue {
				long += " VALUE"
			}
			facts = append(facts, fmt.Sprintf("command %s: takes %s", command, long))
			if short != "" {
				facts = append(facts, fmt.Sprintf("command %s: takes %s for %s", command, short, long))
			}
		}
	}
	return facts
}

// questions returns all their names. The program's own list leaves out those that are part of a page or a plan.
func questions(t *testing.T) (names []string) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(*tree, "queries/*.sql"))
	check(t, err)
	for _, path := range paths {
		names = append(names, strings.TrimSuffix(filepath.Base(path), ".sql"))
	}
	return names
}

// outputSurface runs one line of probes.txt, and describes its exit code, its CSV columns and its JSON fields.
func outputSurface(t *testing.T, p program, probe, sample string) []string {
	t.Helper()
	args := strings.Fields(strings.ReplaceAll(probe, "SAMPLE", sample))
	var asJSON, asCSV result
	if slices.Contains(args, "--format") { // a form of JSON that has a name of its own
		asJSON = p.run(t, args...)
	} else {
		asJSON, asCSV = p.run(t, append(args, "--format", "json")...), p.run(t, append(args, "--format", "csv")...)
	}
	facts := []string{fmt.Sprintf("exits with %d", asJSON.exitCode)}
	var value any
	if json.Unmarshal([]byte(asJSON.stdout), &value) == nil {
		facts = append(facts, jsonFields("", value)...)
	}
	if header, err := csv.NewReader(strings.NewReader(asCSV.stdout)).Read(); err == nil {
		for i, name := range header {
			facts = append(facts, fmt.Sprintf("column %2d is %s", i+1, name))
		}
	}
	for i, fact := range facts {
		facts[i] = fmt.Sprintf("run %s: %s", withoutValues(probe), fact)
	}
	return facts
}

// withoutValues returns a probe's command and flags. Its values are the sample's, and no promise.
func withoutValues(probe string) string {
	words := strings.Fields(probe)
	for i, word := range words[1:] {
		isSubcommand := i == 0 && (words[0] == "query" || words[0] == "migrate")
		if isFormat := words[i] == "--format"; !isSubcommand && !isFormat && !strings.HasPrefix(word, "--") {
			words[i+1] = "VALUE"
		}
	}
	return strings.Join(words, " ")
}

// jsonFields returns facts such as "JSON [].prs[] is a number". A null says nothing of a type.
func jsonFields(path string, value any) (facts []string) {
	switch value := value.(type) {
	case map[string]any:
		for name, field := range value {
			if _, err := strconv.Atoi(name); err == nil {
				name = "NUMBER" // of a PR in the sample
			}
			facts = append(facts, fmt.Sprintf("JSON has %s.%s", path, name))
			facts = append(facts, jsonFields(path+"."+name, field)...)
		}
	case []any:
		for _, element := range value {
			facts = append(facts, jsonFields(path+"[]", element)...)
		}
	case string:
		facts = append(facts, "JSON has "+path+", a string")
	case float64:
		facts = append(facts, "JSON has "+path+", a number")
	case bool:
		facts = append(facts, "JSON has "+path+", a boolean")
	}
	return facts
}

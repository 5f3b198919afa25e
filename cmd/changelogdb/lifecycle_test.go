package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

const lifecycleFixture = "../../testdata/lifecycle/"

var (
	lifecycleNotes = []string{"load", lifecycleFixture + "CHANGELOG.md"}
	lifecycleLists = []string{"load", "--apis", lifecycleFixture + "apis.yaml", "--feature-gates", lifecycleFixture + "gates.yaml"}
)

// columnsOf runs a question, and returns some columns of each row, joined by spaces and without the NULLs.
func (c cli) columnsOf(t *testing.T, columns string, args ...string) []string {
	t.Helper()
	var lines []string
	for _, row := range decode[[]map[string]any](t, c.ok(t, append([]string{"query", "--format", "json"}, args...)...)) {
		var values []string
		for column := range strings.FieldsSeq(columns) {
			if row[column] != nil {
				values = append(values, fmt.Sprint(row[column]))
			}
		}
		lines = append(lines, strings.Join(values, " "))
	}
	return lines
}

func TestLifecycleQuestions(t *testing.T) {
	t.Parallel()
	c := on(pgtest.Migrated(t))
	c.ok(t, lifecycleNotes...)
	c.ok(t, lifecycleLists...)

	for _, tc := range []struct{ why, question, columns, want string }{
		{"a flag needs no dashes", "history --name gong-provider", "event release component",
			"deprecated v1.70.0 kubelet; removed v1.72.0 kube-apiserver"},
		{"a metric is found with its prefix", "history --name kubelet_gong_duration_seconds_sum", "event replacement",
			"removed gong_sli_duration_seconds"},
		{"and without", "history --name gong_strikes", "name event", "kubelet_gong_strikes renamed"},
		{"an API is found by its kind", "history --name mallet", "event release evidence",
			"deprecated v1.71.0 api list; removed v1.75.0 api list"},
		{"--all adds the notes that only name it", "history --name gong-file --all", "event release",
			"removed v1.70.0; v1.73.0; v1.73.0; v1.73.0"},
		{"only a pre-release says so", "history --name bell-port", "release prerelease_only", "v1.72.0-alpha.1 true"},

		{"a vendor's release", "lifecycle --from v1.71.0-eks-a737599 --to v1.72.0+k3s1 --event default-off", "name release", "ShyGongs v1.72.0"},
		{"a backport brought it already", "lifecycle --from 1.71.1 --to 1.72 --event default-off", "name", ""},
		{"a patch added what the list dates from its minor", "lifecycle --from 1.71.0 --to 1.72 --event added", "name", "SavedGongs"},
		{"a later minor has it from the original", "lifecycle --from 1.72 --to 1.73 --event added", "name", "--bell-rope"},
		{"a listed gate has the SIG of its note", "lifecycle --from 1.70 --to 1.71.0 --sig node --event beta,stable", "name evidence",
			"SavedGongs gate list"},

		{"the gravest event", "touched --from 1.71.1 --to 1.72 --type admission-plugin", "name event", "GongPolicy removed"},
	} {
		if got := strings.Join(c.columnsOf(t, tc.columns, strings.Fields(tc.question)...), "; "); got != tc.want {
			t.Errorf("%s: %s gives %q, want %q", tc.why, tc.question, got, tc.want)
		}
	}

	deprecations := c.columnsOf(t, "evidence text", "deprecations", "--from", "1.70", "--to", "1.72")
	for _, want := range []string{
		"api list bells.k8s.io/v1beta1 Rope is no longer served.",
		"note Renamed kubelet_gong_strikes to kubelet_gong_strikes_total in the metrics.",
		"note Reverted the ShyGongs feature gate to disabled by default.",
	} {
		if !slices.Contains(deprecations, want) {
			t.Errorf("deprecations lacks %q: %q", want, deprecations)
		}
	}

	_, notices := c.want(t, 0, "query", "history", "--name", "LostGongs")
	contains(t, notices, "LostGongs is not in the list of feature gates")

	for typed, want := range map[string]string{"ShyGong": "ShyGongs", "gong-provdier": "--gong-provider", "Malet": "Mallet"} {
		_, notices = c.want(t, 0, "query", "history", "--name", typed)
		contains(t, notices, "The nearest names with events: "+want)
	}
	if _, notices = c.want(t, 0, "query", "history", "--name", "Xylophone"); strings.Contains(notices, "nearest") {
		t.Errorf("a name like no other has neighbours: %s", notices)
	}
}

func TestFlagsWithDotsAndFeaturesAreJudged(t *testing.T) {
	t.Parallel()
	c := on(pgtest.Migrated(t))
	c.ok(t, "load", "--project", "example/gong", file(t, "CHANGELOG.md", "## 2.0.0\n\n"+
		"* [CHANGE] Remove deprecated `rope.length` and `bell.max-size` flags. #12\n"+
		"* [CHANGE] The feature flag `echo` has been removed. #13\n\n"+
		"## 1.0.0\n\n* [FEATURE] Ring. #1\n"))
	script := file(t, "run.sh", "gong --rope.length=3 --rope.length.max=4\ngong -bell.max-size 2\ngong --enable-feature=echo,hum\n")

	var got []string
	for _, f := range c.findings(t, "--from", "1.0.0", "--to", "2.0.0", script) {
		got = append(got, fmt.Sprint(f.Severity, " ", f.Line, " ", f.Name))
	}
	if want := []string{"breaks 1 --rope.length", "breaks 2 --bell.max-size", "breaks 3 echo"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEventsDoNotDependOnTheOrderOfLoads(t *testing.T) {
	t.Parallel()
	notesFirst, listsFirst, notesAlone := pgtest.Migrated(t), pgtest.Migrated(t), pgtest.Migrated(t)
	on(notesAlone).ok(t, lifecycleNotes...)
	on(notesFirst).ok(t, lifecycleNotes...)
	on(notesFirst).ok(t, lifecycleLists...)
	on(listsFirst).ok(t, lifecycleLists...)
	on(listsFirst).ok(t, lifecycleNotes...)
	if snapshot(t, notesFirst) != snapshot(t, listsFirst) {
		t.Error("the order of loads changes the rows")
	}

	on(listsFirst).ok(t, "forget", "--project", "kubernetes/kubernetes", "--source", "apis.yaml")
	on(listsFirst).ok(t, "forget", "--project", "kubernetes/kubernetes", "--source", "gates.yaml")
	if snapshot(t, listsFirst) != snapshot(t, notesAlone) {
		t.Error("the lists leave rows behind when they are forgotten")
	}

	_, notices := on(notesAlone).want(t, 0, "query", "check", "--from", "1.70", "--to", "1.72", "--names", namesJSON(t, "api bells.k8s.io/v1beta1 kind=Bell"))
	contains(t, notices, "Gap apis")
}

// A load writes only the difference, and must end where a first load of the same input does.
func TestEventsFollowEdits(t *testing.T) {
	t.Parallel()
	lines := slices.Collect(strings.Lines(golden.Read(t, lifecycleFixture+"CHANGELOG.md")))
	gates := strings.SplitAfter(golden.Read(t, lifecycleFixture+"gates.yaml"), "\n- ")
	dir, edited := t.TempDir(), pgtest.Migrated(t)
	changelog, list := filepath.Join(dir, "CHANGELOG.md"), filepath.Join(dir, "gates.yaml")
	load := []string{"load", "--force", changelog, "--feature-gates", list}
	write := func(path, text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}

	// A list is known by its last minor, so this keeps it one source.
	const sameMinor = "- {name: LastGongs, versionedSpecs: [{preRelease: Alpha, version: '1.80'}]}\n"
	random := rand.New(rand.NewPCG(1, 4))
	for step := range 8 {
		write(changelog, strings.Join(slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
			return strings.HasPrefix(line, "- ") && random.IntN(5) == 0
		}), ""))
		if step%3 == 0 {
			without := 1 + step/3
			write(list, strings.Join(slices.Delete(slices.Clone(gates), without, without+1), "")+sameMinor)
		}
		first := pgtest.Migrated(t)
		on(first).ok(t, load...)
		on(edited).ok(t, load...)
		if got, want := snapshot(t, edited), snapshot(t, first); got != want {
			t.Fatalf("after edit %d:\n%s\nwant:\n%s", step, got, want)
		}
	}
}

func TestAGateIsAGateInEveryNote(t *testing.T) {
	t.Parallel()
	db := pgtest.Migrated(t)
	c := on(db)
	c.ok(t, lifecycleNotes...)
	touched := c.columnsOf(t, "name event", "touched", "--from", "1.71.1", "--to", "1.72", "--type", "feature-gate")
	if !slices.Contains(touched, "QuietGongs removed") {
		t.Errorf("got %q", touched)
	}

	// Only v1.71.0 calls it one.
	c.ok(t, "forget", "--project", "kubernetes/kubernetes", "--release", "1.71.0")
	db.Want(t, "SELECT (SELECT count(*) FROM changelog.mentions WHERE name = 'QuietGongs'), (SELECT count(*) FROM changelog.name_events WHERE name = 'QuietGongs')", "0|0")
}

func TestCorpusLifecycle(t *testing.T) {
	t.Parallel()
	c, db := withRealNotes(t)
	c.ok(t, "load", "--apis", corpus(t, "lifecycle/versions.yaml"), "--feature-gates", corpus(t, "lifecycle/versioned_feature_list.yaml"))

	t.Run("every listed removal breaks", func(t *testing.T) {
		removed := db.Exec(t, `SELECT DISTINCT concat('api ', name, ' kind=', coalesce(kind, 'Any')) FROM changelog.source_names
			WHERE type = 'api' AND says = 'removed' AND changelog.version_order(minor) <= changelog.version_order('1.34')`)
		for _, from := range []string{"1.15", "1.33"} {
			rows := c.columnsOf(t, "severity", "check", "--from", from, "--to", "1.34", "--names", namesJSON(t, removed...))
			if len(removed) < 70 || !slices.Equal(rows, slices.Repeat([]string{"breaks"}, len(removed))) {
				t.Errorf("from %s, %d removals give %q", from, len(removed), rows)
			}
		}
	})
	t.Run("what is in use breaks nothing", func(t *testing.T) {
		rows := c.columnsOf(t, "severity name", "check", "--from", "1.27.8", "--to", "1.34", "--names", namesJSON(t,
			"flag --config component=kubelet", "flag --cloud-provider component=kubelet", "flag --address component=kubelet",
			"flag --port component=kubelet", "flag --healthz-port component=kube-proxy", "flag --feature-gates component=kube-apiserver",
			"flag --force component=kubectl command=apply", "flag --cri-socket component=kubeadm command=init",
			"flag --service-account-private-key-file component=kube-controller-manager", "admission-plugin PodSecurity", "admission-plugin Priority",
			"feature-gate AllowServiceLBStatusOnNonLB", "metric scheduler_goroutines", "metric container_cpu_usage_seconds_total",
			"api storage.k8s.io/v1beta1 kind=VolumeAttributesClass", "api networking.k8s.io/v1beta1 value=true",
			"api admissionregistration.k8s.io/v1alpha1 kind=MutatingAdmissionPolicy", "api admissionregistration.k8s.io/v1alpha1 value=true"))
		if i := slices.IndexFunc(rows, func(row string) bool { return strings.HasPrefix(row, "breaks") }); i >= 0 {
			t.Errorf("got %q", rows)
		}
	})
	t.Run("deprecations", func(t *testing.T) {
		db.Want(t, `SELECT pr FROM changelog.entry_details WHERE pr IN (118812, 119049, 124465, 125540, 127483, 128296)
			GROUP BY pr HAVING bool_or(deprecates) ORDER BY pr`, "118812", "119049", "124465")
		contains(t, c.ok(t, "query", "deprecations", "--from", "1.21", "--to", "1.22.0", "--format", "csv"),
			"extensions/v1beta1 Ingress is no longer served", "apiextensions.k8s.io/v1beta1 CustomResourceDefinition is no longer served")
	})
	t.Run("a removal that only a pre-release lists", func(t *testing.T) {
		db.Want(t, "SELECT DISTINCT evidence FROM changelog.event_details WHERE prs = '{126889}'", "pre-release note")
	})
}

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

// each returns a line for each number from one up to another.
func each(format string, from, to int, separator string) string {
	var lines []string
	for n := from; n <= to; n++ {
		lines = append(lines, fmt.Sprintf(format, n))
	}
	return strings.Join(lines, separator)
}

func TestLabelsOfOnlySomeMinorsAreAGap(t *testing.T) {
	t.Parallel()
	c := on(pgtest.Migrated(t))
	var notes string
	for minor := 70; minor <= 73; minor++ { // each has the PRs from 7000 to 7029, and so on
		notes += fmt.Sprintf("# v1.%d.0\n## Changes by Kind\n### Feature\n%s\n", minor, each("- Gong %d rings (#%[1]d, @al)", minor*100, minor*100+29, "\n"))
	}
	labelsOf := func(minor int) string {
		records := each(`"%d": {"pr_url": "https://github.com/kubernetes/kubernetes/pull/%[1]d"}`, minor*100, minor*100+27, ",")
		return " --labels " + file(t, fmt.Sprint(minor, ".json"), "{"+records+"}")
	}
	const accepted = " --accept-gap marks"
	c.gate(t, "load "+file(t, "CHANGELOG-1.70.md", notes+"# v1.71.1\n- Mend a gong (#1, @al)\n")+labelsOf(71)+labelsOf(73), 0, "")
	c.gate(t, actionsGate+"1.70.0 1.71.0"+accepted, 0, "")
	c.gate(t, actionsGate+"1.72.0 1.73.0"+accepted, 0, "")
	c.gate(t, "query exposure --type regression --fail-on-rows 1.72.0", 0, "")
	needOf72 := []string{actionsGate + "1.70.0 1.73.0" + accepted, actionsGate + "1.71.0 1.71.1" + accepted, "query exposure --type regression --fail-on-rows 1.71.1"}
	for _, gate := range needOf72 {
		c.gate(t, gate, exitGap, "labels")
	}
	c.gate(t, "load"+labelsOf(72), 0, "")
	for _, gate := range needOf72 {
		c.gate(t, gate, 0, "")
	}
}

func TestAReleaseThatIsMissingOnTheWayIsAGap(t *testing.T) {
	t.Parallel()
	c := on(pgtest.Migrated(t))
	var notes string
	for version := range strings.FieldsSeq("1.0.5 1.1.0-rc.1 1.2.0 1.3.1 1.4.0 1.4.1 1.4.3 1.5.0-rc.1") {
		notes += fmt.Sprintf("# v%s\n- Ring %[1]s\n", version)
	}
	dates := file(t, "dates.json", `{"versions": {"1.1.0": {"date": "2098-01-01"}, "1.4.2": {"date": "2099-01-01"}}}`)
	c.gate(t, "load --project a/b --history branches "+file(t, "c.md", notes)+" --dates "+dates, 0, "")
	for way, lacks := range map[string]string{
		"1.0.5 1.2.0": "v1.1.0", "1.2.0 1.3.1": "", "1.4.0 1.4.3": "v1.4.2", "1.3.1 1.4.1": "", "1.4.3 1.5.0-rc.1": "",
	} {
		code, _, stderr := c.try(t, "query upgrade --project a/b --text nothing --fail-on-rows "+way)
		if lacks == "" && code != 0 || lacks != "" && (code != exitGap || !strings.Contains(stderr, "this answer: "+lacks+", and")) {
			t.Errorf("%s: exit code %d, and it lacks %q\n%s", way, code, lacks, stderr)
		}
	}
}

func TestAListOfGatesThatLacksManyOfTheReferenceIsAGap(t *testing.T) {
	t.Parallel()
	c := on(pgtest.Migrated(t))
	reference := filepath.Join(t.TempDir(), "1.72")
	if err := os.Mkdir(reference, 0o700); err != nil {
		t.Fatal(err)
	}
	page := `<td colspan="2">--feature-gates</td>` + each("Gong%d=true|false (BETA)", 1, 10, " ")
	if err := os.WriteFile(filepath.Join(reference, "kube-apiserver.md"), []byte(page), 0o600); err != nil {
		t.Fatal(err)
	}
	list := func(gates int, more string) string {
		return " --feature-gates " + file(t, "gates.yaml", each("- {name: Gong%d, versionedSpecs: [{preRelease: Beta, version: '1.72'}]}\n", 1, gates, "")+more)
	}
	sets := func(gate string) string {
		return checkGate + file(t, "gate.env", "KUBELET_EXTRA_ARGS=--feature-gates="+gate+"=false\n") + " --accept-gap reference"
	}
	c.gate(t, "load "+sample+" --reference "+reference+list(5, ""), 0, "")
	c.gate(t, sets("Gong1"), 0, "")
	c.gate(t, sets("Gong7"), 0, "") // the reference shows that it may be set
	c.gate(t, sets("Zither"), exitGap, "feature-gates")
	c.gate(t, "load"+list(9, "- {name: Zither, versionedSpecs: [{preRelease: GA, default: true, lockToDefault: true, version: '1.72'}]}"), 0, "")
	c.gate(t, sets("Zither"), exitRows, "")
	c.gate(t, sets("Unheard"), 0, "")
}

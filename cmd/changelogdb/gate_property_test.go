package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/golden"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

// A gateSource is a file of the sample, with copies that lack what makes a gate fail.
type gateSource struct {
	flag, name           string // no flag for a changelog
	whole, shrunk, empty string
}

func textFrom(text, start string) string {
	_, rest, _ := strings.Cut(text, start)
	return start + rest
}

func textUpTo(text, end string) string {
	before, _, _ := strings.Cut(text, end)
	return before
}

func gateSources(t *testing.T) []gateSource {
	t.Helper()
	read := func(path string) string { return golden.Read(t, sample+"/"+path) }
	record := func(n int) string { return read(fmt.Sprintf("advisories/GO-2099-%04d.json", n)) }
	list := func(records ...string) string { return "[" + strings.Join(records, ",") + "]" }

	minor71, labels, apis := read("CHANGELOG-1.71.md"), read("labels/release-notes-1.72.0.json"), read("apis/versions.yaml")
	gates, support := read("feature-gates/versioned_feature_list.yaml"), read("support/kubernetes.md")
	return []gateSource{
		{"", "CHANGELOG-1.71.md", minor71, textFrom(minor71, "# v1.71.1\n"), "# Changelog\n"},
		{"--labels", "labels.json", labels, "{" + textFrom(labels, `"900999"`), "{}"},
		{"--dates", "dates.json", read("dates/kubernetes.json"), `{"versions": {"1.70.0": {"date": "2099-01-01"}}}`, `{"versions": {}}`},
		{"--advisories", "records.json", list(record(1), record(2), record(3), record(4)), list(record(4)), list()},
		{"--support", "kubernetes.md", support, textUpTo(support, `  - releaseCycle: "1.71"`) + "---\n", "---\nreleases: []\n---\n"},
		{"--apis", "versions.yaml", apis, "deprecated-versions:\n" + textFrom(apis, "  - version: lanterns"), "deprecated-versions: []\n"},
		{"--feature-gates", "gates.yaml", gates, textUpTo(gates, "- name: ServiceColors"), "[]\n"},
	}
}

// A fate is what becomes of a source: the copy that was loaded long ago, and those that were offered today.
type fate struct {
	name    string
	longAgo func(gateSource) string
	today   []func(gateSource) string
}

func fates() []fate {
	whole := func(s gateSource) string { return s.whole }
	shrunk := func(s gateSource) string { return s.shrunk }
	empty := func(s gateSource) string { return s.empty }
	return []fate{
		{name: "whole", today: []func(gateSource) string{whole}},
		{name: "taken away"},
		{name: "empty", today: []func(gateSource) string{empty}},
		{name: "emptied", today: []func(gateSource) string{whole, empty}},
		{name: "shrunk", today: []func(gateSource) string{whole, shrunk}},
		{name: "an old copy", longAgo: shrunk},
		{name: "an old copy, and then an empty one", longAgo: shrunk, today: []func(gateSource) string{empty}},
	}
}

// Each of these fails on the whole sample, most of them by the word of one source alone.
func failingGates(t *testing.T) []string {
	t.Helper()
	const exposure = "query exposure --fail-on-rows --on 2099-10-02 "
	return []string{
		exposure + "1.71.0 --patchable --type cve --ignore CVE-2099-1111",
		exposure + "1.71.1 --patchable --type cve,end-of-life",
		exposure + "1.70.3 --type end-of-life",
		exposure + "1.71.1 --patchable --type regression",
		exposure + "1.71.0 --patchable --type regression --ignore 900410,900502",
		actionsGate + "1.70.3 1.72.0 --text wick",
		actionsGate + "1.70.3 1.72.0 --text kettle",
		"query regressions --fail-on-rows --confirmed --sig network --from 1.71.1 --to 1.71",
		"query lifecycle --fail-on-rows 1.70.3 1.72.0 --type api --event removed",
		checkGate + file(t, "api.yaml", "apiVersion: tea.k8s.io/v1beta1\nkind: Teapot\n"),
		checkGate + file(t, "gate.env", "KUBELET_EXTRA_ARGS=--feature-gates=ServiceColors=false\n"),
	}
}

// Round 0 has every source whole. CHANGELOGDB_GATE_ROUNDS asks for more rounds.
func TestNoFailingGatePassesOnLessData(t *testing.T) {
	t.Parallel()
	rounds, err := strconv.Atoi(cmp.Or(os.Getenv("CHANGELOGDB_GATE_ROUNDS"), "6"))
	if err != nil {
		t.Fatal(err)
	}
	sources, gates, all := gateSources(t), failingGates(t), fates()
	unknown := 0
	for round := range rounds + 1 {
		random := rand.New(rand.NewPCG(uint64(round), 0))
		chosen, story := make([]fate, len(sources)), ""
		for i, source := range sources {
			// Half of the sources stay whole, or one gap would cover for another that is missed.
			if chosen[i] = all[0]; round > 0 && random.IntN(2) == 0 {
				chosen[i] = all[1+random.IntN(len(all)-1)]
				story += fmt.Sprintf("; %s is %s", source.name, chosen[i].name)
			}
		}
		c := loadByFate(t, sources, chosen)
		for _, gate := range gates {
			code, _, stderr := c.try(t, gate)
			if code == 0 || code == exitFailed || round == 0 && code != exitRows {
				t.Errorf("round %d%s\n%s: exit code %d\n%s", round, story, gate, code, stderr)
			}
			if code == exitGap {
				unknown++
			}
		}
	}
	if unknown == 0 {
		t.Error("no damage hid a row, so this proves nothing")
	}
}

func loadByFate(t *testing.T, sources []gateSource, chosen []fate) cli {
	t.Helper()
	db, folder := pgtest.Migrated(t), t.TempDir()
	c := on(db)
	// load offers the copy that pick gives of each source, and goes on past any that is refused.
	load := func(pick func(fate) func(gateSource) string) {
		command := "load --keep-going " + sample + "/CHANGELOG-1.70.md " + sample + "/CHANGELOG-1.72.md"
		for i, source := range sources {
			if copyOf := pick(chosen[i]); copyOf != nil {
				path := filepath.Join(folder, source.name)
				if err := os.WriteFile(path, []byte(copyOf(source)), 0o600); err != nil {
					t.Fatal(err)
				}
				command += " " + source.flag + " " + path
			}
		}
		if code, _, stderr := c.try(t, command); code != 0 && code != exitPartial {
			t.Fatalf("%s: exit code %d\n%s", command, code, stderr)
		}
	}
	load(func(f fate) func(gateSource) string { return f.longAgo })
	ageLoads(t, db, "8")
	for n := range 2 {
		load(func(f fate) func(gateSource) string {
			if n < len(f.today) {
				return f.today[n]
			}
			return nil
		})
	}
	return c
}

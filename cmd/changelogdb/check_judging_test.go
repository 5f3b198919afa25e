package main

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

// namesJSON makes the parameter of check from lines such as "flag --gong component=kubelet".
func namesJSON(t *testing.T, lines ...string) string {
	t.Helper()
	var names []map[string]any
	for i, line := range lines {
		words := strings.Fields(line)
		name := map[string]any{"line": i, "type": words[0], "name": words[1]}
		for _, word := range words[2:] {
			key, value, _ := strings.Cut(word, "=")
			name[key] = value
		}
		names = append(names, name)
	}
	encoded, err := json.Marshal(names)
	if err != nil {
		t.Fatal(err)
	}
	return string(encoded)
}

func TestAnActionOnOneCommandsFlagIsNotAboutAnothers(t *testing.T) {
	t.Parallel()
	c := on(pgtest.Migrated(t))
	c.ok(t, "load", "--project", "kubernetes/kubernetes", file(t, "CHANGELOG.md", "# v1.72.0\n\n## Urgent Upgrade Notes\n\n"+
		"- The file of kubectl run --recipe must be sorted. (#3, @al)\n- kubectl now reads --cups as a number. (#4, @al)\n\n"+
		"# v1.71.0\n\n- Removed --loud from kubectl run. (#1, @al)\n"))
	for command, want := range map[string]bool{"run --recipe": true, "--recipe": true, "apply --recipe": false, "apply --cups": true} {
		out := c.ok(t, "check", "--from", "1.71", "--to", "1.72", file(t, "run.sh", "kubectl "+command))
		if strings.Contains(out, "action-required") != want {
			t.Errorf("kubectl %s gives %s", command, out)
		}
	}
}

func TestJudgingNames(t *testing.T) {
	t.Parallel()
	c := on(pgtest.Migrated(t))
	c.ok(t, lifecycleNotes...)
	c.ok(t, lifecycleLists...)
	c.ok(t, "load", "--project", "acme/kettle", file(t, "CHANGELOG.md", "## 1.0.0\n\n- Added the `StrangeGongs` feature gate.\n"))

	for _, tc := range []struct{ why, name, way, want string }{
		{why: "a flag leaves one program", name: "flag --gong-provider component=kube-apiserver", want: "breaks removed v1.72.0"},
		{why: "and not another", name: "flag --gong-provider component=kubelet", want: "review deprecated v1.70.0"},
		{why: "nor a third", name: "flag --gong-provider component=kube-proxy"},
		{why: "its program is unknown", name: "flag --gong-provider", want: "review removed v1.72.0"},
		{why: "the note names no program", name: "flag --old-gong-path component=kubelet", want: "breaks removed v1.72.0"},
		{why: "and the name is short", name: "flag --fast component=kubelet", want: "review removed v1.72.0"},
		{why: "it went long ago", name: "flag --ancient-gong component=kubelet", want: "breaks removed v1.70.0"},
		{why: "notes go on naming it", name: "flag --gong-file component=kubelet"},
		{why: "it is not back yet", name: "flag --bell-rope component=kubelet", want: "breaks removed v1.72.0"},
		{why: "it is back", name: "flag --bell-rope component=kubelet", way: "1.70 1.73"},
		{why: "a flag leaves one command", name: "flag --loud component=kubectl command=run", want: "breaks removed v1.72.0"},
		{why: "and not another command", name: "flag --loud component=kubectl command=apply"},
		{why: "its command is unknown", name: "flag --loud component=kubectl", want: "review removed v1.72.0"},
		{why: "only a pre-release says so", name: "flag --bell-port component=kube-proxy", want: "review removed v1.72.0-alpha.1"},
		{why: "the pre-release is the goal", name: "flag --bell-port component=kube-proxy", way: "1.70 1.72.0-alpha.1", want: "breaks removed v1.72.0-alpha.1"},
		{why: "the final release corrects it", name: "flag --gong-port component=kube-proxy", want: "review deprecated v1.72.0"},
		{why: "a note requires action", name: "flag --gong-mode component=kubelet", want: "review action-required v1.72.0"},
		{why: "of another program", name: "flag --gong-mode component=kube-proxy"},

		{why: "another note calls it a gate", name: "feature-gate QuietGongs", want: "breaks removed v1.72.0"},
		{why: "it will be removed", name: "feature-gate LateGongs component=kubelet", want: "review deprecated v1.71.0"},
		{why: "the earlier of two removals", name: "feature-gate TwiceGongs", way: "1.70 1.73", want: "breaks removed v1.72.0"},
		{why: "the list confirms a pre-release", name: "feature-gate EarlyGongs", want: "breaks removed v1.72.0-alpha.1"},
		{why: "the list overrules a removal", name: "feature-gate ListedGongs value=false", want: "review default-on v1.71.0"},
		{why: "kubeadm's gate", name: "feature-gate SharedGongs component=kubeadm value=true", want: "breaks removed v1.72.0"},
		{why: "the kubelet's of that name", name: "feature-gate SharedGongs component=kubelet value=true"},
		{why: "locked to on", name: "feature-gate SharedGongs component=kubelet value=false", want: "breaks locked v1.60.0"},
		{why: "locked to off", name: "feature-gate FixedGongs value=true", want: "breaks locked v1.71.0"},
		{why: "set as it is locked", name: "feature-gate FixedGongs value=false", want: "review deprecated v1.71.0"},
		{why: "gone from the list", name: "feature-gate LostGongs", want: "review unlisted"},
		{why: "the gate of any program, which another project's note names", name: "feature-gate StrangeGongs"},
		{why: "a default changes", name: "feature-gate ShyGongs", way: "1.71.0 1.72", want: "review default-off v1.72.0"},
		{why: "a backport changed it already", name: "feature-gate ShyGongs", way: "1.71.1 1.72"},

		{why: "the note lacks the prefix", name: "metric kubelet_gong_duration_seconds_bucket", want: "breaks removed v1.72.0 gong_sli_duration_seconds"},
		{why: "another program's prefix", name: "metric scheduler_gong_duration_seconds"},
		{why: "another exporter's prefix", name: "metric teashop_gong_duration_seconds"},
		{why: "_count is its own name", name: "metric scheduler_gong_count", want: "breaks removed v1.72.0"},
		{why: "a longer name", name: "metric scheduler_scheduler_gong_count"},
		{why: "renamed", name: "metric kubelet_gong_strikes", want: "review renamed v1.71.0 kubelet_gong_strikes_total"},
		{why: "its new name", name: "metric kubelet_gong_strikes_total"},

		{why: "a note is earlier than the list", name: "api gongs.k8s.io/v1alpha1 kind=Gong", want: "breaks removed v1.72.0 gongs.k8s.io/v1"},
		{why: "no note names it", name: "api gongs.k8s.io/v1beta1 kind=GongList", want: "breaks removed v1.65.0 gongs.k8s.io/v1"},
		{why: "another kind of that version", name: "api gongs.k8s.io/v1beta1 kind=Mallet", want: "review deprecated v1.71.0"},
		{why: "a kind is left", name: "api gongs.k8s.io/v1beta1 value=true", want: "review deprecated v1.71.0"},
		{why: "the last kind goes", name: "api bells.k8s.io/v1beta1 value=true", want: "breaks removed v1.72.0"},
		{why: "it is switched off", name: "api bells.k8s.io/v1beta1 value=false", want: "review removed v1.72.0"},

		{why: "an admission plugin", name: "admission-plugin GongPolicy component=kube-apiserver", want: "breaks removed v1.72.0"},
		{why: "a value", name: "value LoudGong component=kubelet", want: "breaks removed v1.72.0"},
		{why: "the value of another program", name: "value LoudGong component=kube-proxy"},
		{why: "a field that a note only names", name: "field gongSize component=kubelet"},
	} {
		from, to, _ := strings.Cut(cmp.Or(tc.way, "1.70 1.72"), " ")
		rows := c.columnsOf(t, "severity event release replacement", "check", "--from", from, "--to", to, "--names", namesJSON(t, tc.name))
		if got := strings.Split(tc.want, "; "); !sameSet(rows, got) {
			t.Errorf("%s: %s gives %q, want %q", tc.why, tc.name, rows, tc.want)
		}
	}

	got := c.columnsOf(t, "severity name release", "check", "--from", "1.70", "--to", "1.72", "--all", "--names",
		namesJSON(t, "field gongSize component=kubelet", "metric kubelet_gong_duration_seconds_sum"))
	if want := []string{"breaks kubelet_gong_duration_seconds v1.72.0", "info gongSize v1.72.0"}; !slices.Equal(got, want) {
		t.Errorf("--all: got %q, want %q", got, want)
	}
}

// sameSet compares lines in any order, and ignores empty ones.
func sameSet(a, b []string) bool {
	tidy := func(lines []string) string {
		return strings.TrimSpace(strings.Join(slices.Sorted(slices.Values(lines)), "\n"))
	}
	return tidy(a) == tidy(b)
}

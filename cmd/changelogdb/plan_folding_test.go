package main

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/changelogdb/changelogdb/internal/plan"
	"github.com/changelogdb/changelogdb/internal/testtools/pgtest"
)

const notesToSortOut = `# v1.71.2

### Bug or Regression
- Reverts the ` + "`StrictGongs`" + ` feature gate to disabled in v1.71. (#20, @al)

# v1.71.1

### Bug or Regression
- Oiled a gong. (#21, @al)

# v1.71.0

## Urgent Upgrade Notes
- Action required for custom plugin developers: Ring takes a context. (#1, @al)
- Kubeadm: every node needs a kettle. (#2, @al)
- Kube-scheduler needs a gong in its config. (#3, @al)
- Kube-apiserver: objects with two gongs are refused. (#4, @al)
- If you use the ` + "`QuietBells`" + ` feature gate, empty its state file. (#5, @al)
- Bells are mute. The ` + "`QuietBells`" + ` feature gate restores the old behavior. (#6, @al)

## Changes by Kind

### Deprecation
- Removed the kubelet's ` + "`--gong-volume`" + ` flag. (#7, @al)
- Removed the kubelet's ` + "`--bell-volume`" + ` flag. (#8, @al)

### Feature
- Gongs are now checked by default, under the ` + "`StrictGongs`" + ` feature gate. (#9, @al)
- Gongs can be green. (#10, @al)

# v1.70.0

### Feature
- Added gongs. (#30, @al)
`

const gatesToSortOut = `- name: QuietBells
  versionedSpecs:
  - {default: false, lockToDefault: false, preRelease: Alpha, version: "1.70"}
- name: StrictGongs
  versionedSpecs:
  - {default: false, lockToDefault: false, preRelease: Beta, version: "1.71"}
`

var foldedPart = regexp.MustCompile(`(?s)<details.*?</details>`)

func TestACheckedPlanFoldsWhatIsLong(t *testing.T) {
	t.Parallel()
	c := on(pgtest.Migrated(t))
	tale := strings.Repeat("Gongs were always loud, and some nodes said so. ", 5)
	c.ok(t, "load", file(t, "CHANGELOG-1.71.md", "# v1.71.0\n\n## Urgent Upgrade Notes\n"+
		"- Bells are mute from now on, whatever their volume was set to. Before you upgrade, tell all those who wait for one to ring that they should look at a lamp. (#1, @al)\n"+
		"- "+tale+"They hum now, which is <b>softer</b>, and which no node has yet said anything about at all. (#2, @al)\n\n"+
		"## Changes by Kind\n\n### Bug or Regression\n- Fixed CVE-2099-1111, a crack in the gong. (#3, @al)\n\n"+
		"# v1.70.0\n\n### Deprecation\n- Deprecated the kubelet's `--gong-volume` flag. (#4, @al)\n"))
	node := file(t, "node.sh", "kubelet --gong-volume=2\n")

	checked := c.ok(t, "plan", "--from", "1.70.0", "--to", "1.71", node)
	shown := foldedPart.ReplaceAllString(checked, "")
	contains(t, shown, "look at a lamp", strings.TrimSpace(tale), "[1 CVE](#cves-closed)", "[1 name needs review](#to-review-in-your-files)")
	for _, folded := range []string{"They hum now", "a crack in the gong", "node.sh:1"} {
		if strings.Count(checked, folded) != 1 || strings.Contains(shown, folded) {
			t.Errorf("%q is not folded, once:\n%s", folded, checked)
		}
	}
	contains(t, foldedPart.ReplaceAllString(c.ok(t, "plan", "--from", "1.70.0", "--to", "1.71"), ""), "They hum now", "a crack in the gong")

	page := c.web(t).paste(t, 200, "kubelet --gong-volume=2", "from", "1.70.0", "to", "1.71").body
	contains(t, page, "<details><summary>More</summary><p>They hum now, which is &lt;b&gt;softer&lt;/b&gt;,", "at all.</p>\n</details>")
}

func TestPlanFoldsWhatIsForOthers(t *testing.T) {
	t.Parallel()
	c := on(pgtest.Migrated(t))
	c.ok(t, "load", file(t, "CHANGELOG-1.71.md", notesToSortOut), "--feature-gates", file(t, "gates.yaml", gatesToSortOut))
	manifest := file(t, "pod.yaml", "apiVersion: v1\nkind: Pod\n")
	kops := file(t, "cluster.yaml", "apiVersion: kops.k8s.io/v1alpha2\nkind: Cluster\n")
	kubelet := file(t, "kubelet.yaml", "apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\n")
	node := file(t, "node.sh", "kubeadm init --v=2\nkubelet --gong-volume=2 --feature-gates=QuietBells=true\n")

	for args, want := range map[string]string{
		"--from 1.70.0":                        "1:developers",
		"--from 1.70.0 " + manifest:            "1:developers",
		"--from 1.70.0 " + kops:                "1:developers 2:installer",
		"--from 1.70.0 " + kops + " " + node:   "1:developers 8:other-names",
		"--from 1.70.0 " + kubelet:             "1:developers 5:gates-off",
		"--from 1.70.0 " + node:                "1:developers 8:other-names",
		"--from 1.70.0-eks-a7 " + manifest:     "1:developers 2:installer 3:control-plane 5:gates-off",
		"--from 1.70 --vendor aks " + manifest: "1:developers 2:installer 3:control-plane 5:gates-off",
	} {
		command := strings.Fields("plan --to 1.71 " + args)
		step := decode[plan.Plan](t, c.ok(t, append(command, "--format", "json")...)).Steps[0]
		markdown := c.ok(t, command...)
		var folded []string
		for _, n := range append(step.Actions, step.Removals.Notes...) {
			if n.For != "" {
				folded = append(folded, fmt.Sprintf("%d:%s", n.PRs[0], n.For))
			}
			lastWords := strings.TrimSuffix(n.Markdown[max(0, strings.Index(n.Markdown, " (#")-20):], fmt.Sprintf(" (#%d, @al)", n.PRs[0]))
			if times := strings.Count(markdown, lastWords); times != 1 {
				t.Errorf("%s: %q is said %d times:\n%s", args, lastWords, times, markdown)
			}
			if isShown := strings.Contains(foldedPart.ReplaceAllString(markdown, ""), lastWords); isShown != (n.For == "") {
				t.Errorf("%s: %q is for %q, and shown: %t", args, lastWords, n.For, isShown)
			}
		}
		if got := strings.Join(folded, " "); got != want {
			t.Errorf("%s: folded %s, want %s", args, got, want)
		}
	}

	got := c.ok(t, "plan", "--from", "1.70.0", "--to", "1.71", node)
	contains(t, got, "node.sh:2`: removed in v1.71.0", "\n  > Removed the kubelet's `--gong-volume` flag.", "Not shown: 2 other notes",
		"`StrictGongs` (again, since v1.71.2)", "**Turned off again in v1.71.2:** Gongs are now checked", "up to 3 minors older")
	if before := c.ok(t, "plan", "--from", "1.70.0", "--to", "1.71.1"); strings.Contains(before, "off again") || strings.Contains(before, "off by default") {
		t.Errorf("v1.71.1 has the gate on:\n%s", before)
	}

	// The gaps stand beside the verdict, and nowhere else.
	summary, rest, _ := strings.Cut(c.ok(t, "plan", "--from", "1.70.0", "--to", "1.71", manifest), "**Why upgrade.**")
	contains(t, summary, "**Cannot tell: this plan has gaps.**", "**Gap labels:**", "**Gap advisories:**", "**Gap apis:**")
	if strings.Contains(rest, "No labels") || strings.Count(summary, "No labels") != 1 {
		t.Errorf("a gap is said twice:\n%s%s", summary, rest)
	}
}

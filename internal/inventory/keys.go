package inventory

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/profile"
)

// keyInText is a key with a prefix, at the start of a term of a selector: "a.io/b=c,!a.io/d".
// One with no prefix is its user's own, and so is whatever follows "=".
var keyInText = lazyregexp.New(`(?:^|,)[\s!]*([a-z0-9-]+(?:\.[a-z0-9-]+)+/\w(?:[\w.-]*\w)?)`)

// taintSuccessors has the key that took the place of each old one.
var taintSuccessors = func() map[string]string {
	successors := map[string]string{}
	for _, fact := range profile.Kubernetes.Facts {
		if fact.Type == Taint {
			for _, name := range fact.Names {
				successors[name] = fact.Replacement
			}
		}
	}
	return successors
}()

// keyTypeUnder returns the type of the keys that stand under a field, a flag or a command of kubectl, or nothing.
func keyTypeUnder(name string) string {
	endsIn := func(suffix string) bool {
		return len(name) >= len(suffix) && strings.EqualFold(name[len(name)-len(suffix):], suffix)
	}
	switch {
	case endsIn("annotations"), name == "annotate":
		return Annotation
	case endsIn("tolerations"), endsIn("taints"), name == "taint", name == "--node-taint":
		return Taint
	case endsIn("labels"), endsIn("selector"), endsIn("topologyKey"), endsIn("topologyKeys"),
		name == "matchExpressions", name == "matchLabelExpressions", name == "label", name == "--node-label":
		return Label
	}
	return ""
}

// keys records the annotations, labels or taints under a key: in a mapping, in a list of {key: ...}, or in text.
func (r *reader) keys(p pair) {
	keyType := keyTypeUnder(p.key.value)
	if keyType == "" {
		return
	}
	r.keysInText(keyType, p.value.text())
	for _, entry := range p.value.pairs {
		if !entry.value.isNull { // with which a patch takes it away
			r.keysInText(keyType, entry.key.text())
		}
	}
	tolerated := map[string]bool{}
	for _, item := range p.value.items {
		tolerated[item.scalar("key")] = p.key.value == "tolerations"
	}
	for _, item := range p.value.items {
		if successor := taintSuccessors[item.scalar("key")]; successor != "" && tolerated[successor] { // the pod is ready for either
			continue
		}
		r.keysInText(keyType, item.text())
		r.keysInText(keyType, item.get("key").text())
		for _, entry := range item.get("pairs").mapping() { // Kustomize's labels
			r.keysInText(keyType, entry.key.text())
		}
	}
}

func (r *reader) keysInText(keyType string, t text) {
	if keyType == "" || !strings.Contains(t.s, "/") {
		return
	}
	for m := range t.matches(keyInText) {
		prefix, _, _ := strings.Cut(m[1].s, "/")
		switch {
		case prefix == "app.kubernetes.io", m[1].s == lastApplied: // nearly every object has them, and no server reads them
		case r.own.isIn(prefix):
			r.add(m[1], Name{Type: keyType, Component: r.own.component()})
		case r.own != nobody || isKubernetesDomain(prefix):
			r.add(m[1], Name{Type: keyType})
		}
	}
}

func isKubernetesDomain(domain string) bool {
	return strings.HasSuffix("."+domain, ".kubernetes.io") || strings.HasSuffix("."+domain, ".k8s.io")
}

// kubectlKeys reads kubectl label, annotate and taint, and the selector after -l.
func (r *reader) kubectlKeys(command string, words []text) {
	verb, _, _ := strings.Cut(command, " ")
	for i, word := range words {
		switch {
		case i > 0 && words[i-1].s == "-l":
			r.keysInText(Label, word)
		case strings.ContainsAny(word.s, "=:") && !strings.HasSuffix(word.s, "-"): // a final dash takes it away
			r.keysInText(keyTypeUnder(verb), word)
		}
	}
}

// dropSuperseded takes back, among the names from start on, the seccomp annotations of a pod
// that has the fields too. It loses nothing when they are ignored.
func (r *reader) dropSuperseded(start int, podSpec *node) {
	hasField := func(n *node) bool { return n.get("securityContext").get("seccompProfile") != nil }
	containers := slices.Concat(podSpec.get("containers").list(), podSpec.get("initContainers").list())
	superseded, allHaveIt := map[string]bool{}, len(containers) > 0
	for _, container := range containers {
		superseded["container.seccomp.security.alpha.kubernetes.io/"+container.scalar("name")] = hasField(container)
		allHaveIt = allHaveIt && hasField(container)
	}
	superseded["seccomp.security.alpha.kubernetes.io/pod"] = hasField(podSpec) || allHaveIt
	kept := slices.DeleteFunc(r.found.Names[start:], func(n Name) bool { return superseded[n.Name] })
	r.found.Names = r.found.Names[:start+len(kept)]
}

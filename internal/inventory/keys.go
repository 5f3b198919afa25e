package inventory

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// keyInText is a key with a prefix, at the start of a term of a selector: "a.io/b=c,!a.io/d".
// One with no prefix is its user's own, and so is whatever follows "=".
var keyInText = lazyregexp.New(`(?:^|,)[\s!]*([a-z0-9-]+(?:\.[a-z0-9-]+)+/\w(?:[\w.-]*\w)?)`)

// keyTypeUnder returns the type of the keys that stand under a field, a flag or a command of kubectl, or nothing.
func keyTypeUnder(name string) string {
	endsIn := func(suffix string) bool {
		return len(name) >= len(suffix) && strings.EqualFold(name[len(name)-len(suffix):], suffix)
	}
	switch {
	case endsIn("annotations"), name == "annotate":
		return schema.TypeAnnotation
	case endsIn("tolerations"), endsIn("taints"), name == "taint", name == "--node-taint":
		return schema.TypeTaint
	case endsIn("labels"), endsIn("selector"), endsIn("topologyKey"), endsIn("topologyKeys"),
		name == "matchExpressions", name == "matchLabelExpressions", name == "label", name == "--node-label":
		return schema.TypeLabel
	}
	return ""
}

// keys records the annotations, labels or taints under a key: in a mapping, in a list of {key: ...}, or in text.
func (r *reader) keys(p pair) {
	keyType := keyTypeUnder(p.key.value)
	if keyType == "" {
		return
	}
	entries := slices.Clone(p.value.pairs)
	for _, item := range p.value.each() {
		r.keysInText(keyType, item.text())
		r.keysInText(keyType, item.get("key").text())
		entries = append(entries, item.get("pairs").pairs...) // Kustomize's labels
	}
	for _, entry := range entries {
		if !entry.value.isNull { // with which a patch takes it away
			r.keysInText(keyType, entry.key.text())
		}
	}
}

func (r *reader) keysInText(keyType string, t text) {
	if keyType == "" || !strings.Contains(t.s, "/") {
		return
	}
	for _, m := range t.matches(keyInText) {
		prefix, _, _ := strings.Cut(m[1].s, "/")
		switch {
		case prefix == "app.kubernetes.io", m[1].s == lastApplied: // nearly every object has them, and no server reads them
		case r.isOwnName(prefix):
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
			r.keysInText(schema.TypeLabel, word)
		case strings.ContainsAny(word.s, "=:") && !strings.HasSuffix(word.s, "-"): // a final dash takes it away
			r.keysInText(keyTypeUnder(verb), word)
		}
	}
}

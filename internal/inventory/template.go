package inventory

import (
	"regexp"
	"slices"
	"strings"
)

// placeholder stands for what a template would fill in. It is part of no name.
const placeholder = "$_"

var (
	// action is one of Go's templates, as Helm has them, or of Jinja's, as Ansible has them.
	action = regexp.MustCompile(`(?s)\{\{-?\s*/\*.*?(?:\*/\s*-?\}\}|\z)|\{\{.*?\}\}|\{%.*?%\}|\{#[\s-].*?#\}`)
	// control is an action that prints nothing itself.
	control = regexp.MustCompile(`^(?:\{[%#]|\{\{-?\s*(?:/\*|(if|with|range|define|block|else|end)\b|\$\w+\s*:?=))`)
	// chartValue is a use of what only Helm has. Alerts and dashboards have actions too, which are meant to stay.
	chartValue = regexp.MustCompile(`\{\{[^}]*\.(?:Values|Release|Chart|Capabilities)\b`)
	// actionAsYAML is an action where YAML expects a key, an item or a value.
	actionAsYAML   = regexp.MustCompile(`(?m)^[ \t]*(?:- +)*(?:[\w./-]+: +)?\{[{%]`)
	asksTheCluster = regexp.MustCompile(`Capabilities|semverCompare`)
	apiVersionKey  = regexp.MustCompile(`\bapiVersion:`)
)

// isTemplate reports whether t has actions that are still to be rendered.
func isTemplate(t text) bool {
	if !strings.Contains(t.s, "{{") && !strings.Contains(t.s, "{%") {
		return false
	}
	if !actionAsYAML.MatchString(t.s) && !chartValue.MatchString(t.s) {
		return false
	}
	// In a finished file, such as Alertmanager's ConfigMap, they all stand in strings or comments.
	return slices.ContainsFunc(splitDocuments(t), func(document text) bool {
		if !strings.Contains(document.s, "{{") && !strings.Contains(document.s, "{%") {
			return false
		}
		root, err := parseYAML(document)
		return err != nil || hasUnrendered(root)
	})
}

// hasUnrendered finds {{ x }}, which YAML reads as a mapping with a mapping for its key, and "{{ .Values.x }}".
func hasUnrendered(n *node) bool {
	for _, p := range n.pairs {
		isBlock := strings.Contains(p.value.value, "\n")
		if len(p.key.pairs) > 0 || !isBlock && hasUnrendered(p.value) {
			return true
		}
	}
	return chartValue.MatchString(n.value) || slices.ContainsFunc(n.items, hasUnrendered)
}

// withoutActions returns a template as if every branch of it were taken.
//
// But for one thing: a chart that asks the cluster which API it serves uses the
// old version only where that works, so an apiVersion in such a branch is left out.
func withoutActions(t text) text {
	var out builder
	var blocks []bool // for each open block, whether it or one around it asks the cluster
	asking := func() bool { return len(blocks) > 0 && blocks[len(blocks)-1] }
	addLiteral := func(literal text) {
		if asking() {
			literal.s = apiVersionKey.ReplaceAllString(literal.s, "apiIfKnown:") // of the same length
		}
		out.add(literal)
	}

	end := 0
	for _, at := range action.FindAllStringIndex(t.s, -1) {
		addLiteral(t.slice(end, at[0]))
		source := t.slice(at[0], at[1])
		end = at[1]

		m := control.FindStringSubmatch(source.s)
		switch {
		case m == nil && !standsAlone(t.s, at[0], at[1]):
			out.add(text{placeholder, source.lines[:len(placeholder)]})
		case m == nil || m[1] == "":
		case m[1] == "end":
			blocks = blocks[:max(len(blocks)-1, 0)]
		case m[1] != "else":
			blocks = append(blocks, asking() || asksTheCluster.MatchString(source.s))
		case len(blocks) > 0:
			blocks[len(blocks)-1] = asking() || asksTheCluster.MatchString(source.s)
		}
	}
	addLiteral(t.from(end))
	return out.text()
}

// standsAlone reports whether an action has its line to itself, as {{ include "labels" . }} has.
func standsAlone(s string, start, end int) bool {
	before, after := strings.TrimRight(s[:start], " \t"), strings.TrimLeft(s[end:], " \t")
	return (before == "" || strings.HasSuffix(before, "\n")) && (after == "" || after[0] == '\n')
}

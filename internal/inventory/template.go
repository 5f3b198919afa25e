package inventory

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
)

// placeholder stands for what a template would fill in. It is part of no name.
const placeholder = "$_"

// unrendered is why a template is searched only as text.
const unrendered = "a template; render it to have all of it checked"

const terraformDirective = `%\{~?\s*(?:if|for|else|endif|endfor)\b`

var (
	// action is one of Go's templates, as Helm has them, of Jinja's, as Ansible has them, or of Terraform's.
	action = lazyregexp.New(`(?s)\{\{-?\s*/\*.*?(?:\*/\s*-?\}\}|\z)|\{\{.*?\}\}|\{%.*?%\}|\{#[\s-].*?#\}|` + terraformDirective + `.*?\}`)
	// control is an action that prints nothing itself.
	control = lazyregexp.New(`^(?:\{[%#]|%\{|\{\{-?\s*(?:/\*|(if|with|range|define|block|else|end)\b|\$\w+\s*:?=))`)
	// chartValue is a use of what only Helm has. Alerts and dashboards have actions too, which are meant to stay.
	chartValue = lazyregexp.New(`\{\{[^}]*\.(?:Values|Release|Chart|Capabilities)\b`)
	// actionAsYAML is an action where YAML expects a key, an item or a value.
	actionAsYAML = lazyregexp.New(`(?m)^[ \t]*(?:- +)*(?:[\w./-]+: +)?(?:\{[{%]|` + terraformDirective + `)`)
	// asksTheCluster is a condition on what the cluster serves, or on a helper or a value that is named for that.
	asksTheCluster = lazyregexp.New(`(?i)capabilities|semverCompare|kube\w*version|apiVersion`)
	declaration    = lazyregexp.New(`(\$\w+)\s*:?=`)
	variable       = lazyregexp.New(`\$\w+`)
)

// isTemplate reports whether t has actions that are still to be rendered.
func isTemplate(t text) bool {
	openers := []string{"{{", "{%", "%{"}
	standsAsYAML := func(opener string) bool { return matchesNear(t.s, opener, actionAsYAML) }
	if !slices.ContainsFunc(openers, standsAsYAML) && !matchesNear(t.s, "{{", chartValue) {
		return false
	}
	// In a finished file, such as Alertmanager's ConfigMap, they all stand in strings or comments.
	return slices.ContainsFunc(splitYAML(t), func(document text) bool {
		if !slices.ContainsFunc(openers, func(opener string) bool { return strings.Contains(document.s, opener) }) {
			return false
		}
		root, err := parseWithoutSchemas(document)
		// A chart renders its values once more, so "{{ .Release.Name }}" is meant to stay in those.
		holdsValues := !root.has("apiVersion") || slices.Contains(chartInstallers, root.scalar("kind"))
		return err != nil || hasUnrendered(root, holdsValues)
	})
}

// hasUnrendered finds {{ x }}, which YAML reads as a mapping with a mapping for its key, and "{{ .Values.x }}".
func hasUnrendered(n *node, holdsValues bool) bool {
	for _, p := range n.pairs {
		isBlock := strings.Contains(p.value.value, "\n")
		if len(p.key.pairs) > 0 || !isBlock && hasUnrendered(p.value, holdsValues) {
			return true
		}
	}
	return !holdsValues && chartValue.MatchString(n.value) ||
		slices.ContainsFunc(n.items, func(item *node) bool { return hasUnrendered(item, holdsValues) })
}

// withoutVersionsAndKeys spoils them with words of the same length, so that all else keeps its line.
var withoutVersionsAndKeys = strings.NewReplacer("apiVersion:", "apiIfKnown:", "kubernetes.io/", "kubernetes.io_")

// withoutActions returns a template as if every branch of it were taken.
//
// But for one thing: a chart that asks the cluster what it serves uses an old version,
// label or annotation only where that works, so those in such a branch are left out.
func withoutActions(t text) text {
	var out []text
	open := branches{answers: map[string]bool{}}
	addLiteral := func(literal text) {
		if open.dependOnCluster() {
			literal.s = withoutVersionsAndKeys.Replace(literal.s)
		}
		out = append(out, literal)
	}

	end := 0
	for _, at := range action.FindAllStringIndex(t.s, -1) {
		before, source := t.slice(end, at[0]), t.slice(at[0], at[1])
		addLiteral(before)
		end = at[1]

		m := control.FindStringSubmatch(source.s)
		if m != nil {
			open.follow(m[1], source.s)
		}
		standsAlone := startsLine(t.s, at[0]) && endsLine(t.s, at[1]) // as {{ include "labels" . }} does
		printsInLine := m == nil && !standsAlone
		// apiVersion: policy/v1{{ if $old }}beta1{{ end }} is neither of the two.
		splitsVersion := m != nil && m[1] == "if" && strings.Contains(before.afterLast('\n').s, "apiVersion:")
		if printsInLine || splitsVersion {
			out = append(out, source.slice(0, 1).replacedBy(placeholder))
		}
	}
	addLiteral(t.from(end))
	return join(out...)
}

// branches are the blocks of a template that are open at some place in it.
type branches struct {
	asking  []bool          // for each, whether it or one around it asks the cluster
	answers map[string]bool // the variables that hold what the cluster said
}

func (b *branches) dependOnCluster() bool { return len(b.asking) > 0 && b.asking[len(b.asking)-1] }

// follow takes in a control action. Its keyword is empty for an assignment or a comment.
func (b *branches) follow(keyword, action string) {
	isAnswer := func(name string) bool { return b.answers[name] }
	asks := b.dependOnCluster() || asksTheCluster.MatchString(action) || slices.ContainsFunc(variable.FindAllString(action, -1), isAnswer)
	switch keyword {
	case "":
		if m := declaration.FindStringSubmatch(action); m != nil && asks {
			b.answers[m[1]] = true
		}
	case "end":
		b.asking = b.asking[:max(len(b.asking)-1, 0)]
	case "else":
		if len(b.asking) > 0 {
			b.asking[len(b.asking)-1] = asks
		}
	default:
		b.asking = append(b.asking, asks)
	}
}

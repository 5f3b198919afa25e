package inventory

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

const quoted = `"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|` + "`[^`]*`"

var (
	// promQLToken matches all that can hold a word, so that only a word outside the others is taken for a metric.
	// Closing brackets are optional, or each one that is missing would cost a search to the end.
	promQLToken = lazyregexp.New(strings.Join([]string{
		`#.*`,
		quoted,
		`\$\{[^}]*\}?|\$\w+|\[[^\]]*\]?`, // Grafana's variables, and ranges
		`(?i:by|without|on|ignoring|group_left|group_right)\s*\([^)]*\)?`,
		`(?P<selector>\{(?:` + quoted + `|\$\{\w[\w:]*\}|[^}])*\}?)`,
		`(?P<word>[\w:.]+)(?P<call>\s*\()?`,
	}, "|"))
	selectorGroup = promQLToken.SubexpIndex("selector")
	wordGroup     = promQLToken.SubexpIndex("word")
	callGroup     = promQLToken.SubexpIndex("call")

	// nameMatcher is {__name__=~"a|b"}, or the {"a"} of Prometheus 3.
	nameMatcher = lazyregexp.New(`__name__\s*=~?\s*["']\(?([\w|]+)\)?["']|^\{\s*"(\w+)"\s*[,}]`)
	alternative = lazyregexp.New(`\w+`)
	// metricName has an underscore, as all of Kubernetes' have. One with a colon is a recording rule's.
	metricName   = lazyregexp.New(`^[a-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)+$`)
	functionName = lazyregexp.New(`^[a-z][a-z0-9_]*$`)
	// labelValues is Grafana's label_values(SERIES, LABEL), or label_values(LABEL).
	labelValues = lazyregexp.New(`(?s)^\s*label_values\((?:(.*),)?\s*\w+\s*\)\s*$`)
	// promQLLine is a line, among others of any kind, that has a metric with a selector or a range.
	promQLLine = lazyregexp.New(`(?m)^[^#\n]*[a-z]_\w+(?:\{\s*\w+\s*[=!]|\[\d+[smhdw]).*$`)

	promQLKeywords = []string{"group_left", "group_right"}
)

// holdsPromQL reports whether a key is one that rules, dashboards and autoscalers keep a query under.
func holdsPromQL(key string) bool {
	return key == "expr" || key == "definition" || key == "promql" || key == "query" ||
		strings.HasSuffix(key, "Query") || strings.HasSuffix(key, "_query")
}

// promQL records the metrics that a query reads, as they are written: only the
// notes know whether the _count of a name is a histogram's or its own.
func (r *reader) promQL(query text) {
	for _, m := range query.matches(labelValues) {
		query = m[1]
	}
	for _, token := range query.matches(promQLToken) {
		if token[callGroup].s == "" {
			r.metric(token[wordGroup])
		} else if r.own != nobody && functionName.MatchString(token[wordGroup].s) { // no release of Kubernetes takes one away
			r.add(token[wordGroup], Name{Type: schema.TypeFunction})
		}
		for _, matcher := range token[selectorGroup].matches(nameMatcher) {
			for _, name := range matcher[1].matches(alternative) {
				r.metric(name[0])
			}
			r.metric(matcher[2])
		}
	}
}

// queryLines reads the queries among lines of any kind.
func (r *reader) queryLines(t text) {
	for _, line := range t.matches(promQLLine) {
		r.promQL(line[0])
	}
}

func (r *reader) metric(name text) {
	if metricName.MatchString(name.s) && !slices.Contains(promQLKeywords, name.s) {
		r.add(name, Name{Type: schema.TypeMetric})
	}
}

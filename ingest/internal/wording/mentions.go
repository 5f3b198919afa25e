package wording

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/ingest/internal/kubernetes"
	"github.com/changelogdb/changelogdb/schema"
)

var (
	flagName  = regexp.MustCompile(`^--[a-z][a-z0-9]*(?:[-_][a-zA-Z0-9]+)*$`)
	snakeCase = regexp.MustCompile(`^[a-z]+(?:_[a-z0-9]+){2,}$`)
	cveID     = regexp.MustCompile(`(?i)\bCVE-\d{4}-\d{4,7}\b`)

	beforeKEPNumber = anyOf(`\bKEP[- ]?#?`, `kep\.k8s\.io/`, `features\.k8s\.io/`, `/keps/sig-[\w/-]*?\b`, `kubernetes/enhancements/issues/`)
	kepNumber       = regexp.MustCompile(beforeKEPNumber + `0*([1-9]\d{1,3})\b`)
)

// metricUnits end the names of metrics.
var metricUnits = []string{"total", "seconds", "microseconds", "milliseconds", "bytes", "count", "info", "duration", "latency", "errors"}

// mentions returns what a note names, sorted. KEPs are often only linked, so
// it reads the Markdown for them.
func mentions(text, markdown string) []schema.Mention {
	var found []schema.Mention
	add := func(kind, name string) {
		if len(name) <= 200 {
			found = append(found, schema.Mention{Type: kind, Name: name})
		}
	}

	words := tokens(text)
	aboutMetrics := containsAny(strings.ToLower(text), "metric", "counter", "histogram", "gauge")
	setsGates := strings.Contains(text, "feature-gate")
	before := ""
	for i, word := range words {
		lower := strings.ToLower(word)
		component := kubernetes.Component(before, lower)
		before = lower
		switch {
		case component != "":
			add("component", component)
		case strings.HasPrefix(word, "--") && flagName.MatchString(word):
			add("flag", word)
		case aboutMetrics && isMetricName(word) && at(words, i+1) != "label":
			add("metric", word)
		case strings.HasPrefix(lower, "feature"):
			for _, gate := range gatesAround(words, i) {
				add("feature-gate", gate)
			}
		}
		if setsGates && isCamelCase(word) && isSetToBoolean(words, i) {
			add("feature-gate", word)
		}
	}
	if containsAny(text, "CVE-", "cve-") {
		for _, id := range cveID.FindAllString(text, -1) {
			add("cve", strings.ToUpper(id))
		}
	}
	if containsAny(markdown, "KEP", "kep", "features.k8s", "enhancements/") {
		for _, m := range kepNumber.FindAllStringSubmatch(markdown, -1) {
			add("kep", "KEP-"+m[1])
		}
	}
	slices.SortFunc(found, func(a, b schema.Mention) int {
		return cmp.Or(cmp.Compare(a.Type, b.Type), cmp.Compare(a.Name, b.Name))
	})
	return slices.Compact(found)
}

// isMetricName reports whether word has the prefix or the unit of a metric.
func isMetricName(word string) bool {
	if !strings.Contains(word, "_") || !snakeCase.MatchString(word) {
		return false
	}
	_, hasPrefix := kubernetes.CutMetricPrefix(word)
	lastWord := word[strings.LastIndexByte(word, '_')+1:]
	return hasPrefix || slices.Contains(metricUnits, lastWord)
}

// isSetToBoolean reports whether "=true" or "=false" follows words[i].
func isSetToBoolean(words []string, i int) bool {
	value := at(words, i+2)
	return at(words, i+1) == "=" && (value == "true" || value == "false")
}

// tokens splits text into words, which keep their inner dots, slashes and
// dashes so that a path or an annotation is not taken for a component. An "="
// and the end of a sentence are tokens too.
func tokens(text string) []string {
	words := make([]string, 0, len(text)/6)
	for field := range strings.FieldsFuncSeq(strings.ReplaceAll(text, "=", " = "), isSeparator) {
		word := strings.TrimRight(field, ".")
		if word != "" {
			words = append(words, word)
		}
		if word != field {
			words = append(words, ".")
		}
	}
	return words
}

func isSeparator(r rune) bool {
	return r == ' ' || isPunctuation(r) && !strings.ContainsRune("-_./=*", r)
}

// at returns words[i] in lower case, or "" outside of words.
func at(words []string, i int) string {
	if i < 0 || i >= len(words) {
		return ""
	}
	return strings.ToLower(words[i])
}

// gatesAround returns the names listed right before or after the phrase
// "feature gate" or "feature flag", if one starts at words[i].
func gatesAround(words []string, i int) []string {
	phrase, end := strings.TrimSuffix(at(words, i), "s"), i+1
	if phrase == "feature" {
		phrase, end = phrase+strings.TrimSuffix(at(words, end), "s"), end+1
	}
	if phrase = strings.ReplaceAll(phrase, "-", ""); phrase != "featuregate" && phrase != "featureflag" {
		return nil
	}
	list := func(from, step int, fillers ...string) (names []string) {
		for j := from; j >= 0 && j < len(words); j += step {
			if isCamelCase(words[j]) {
				names = append(names, words[j])
			} else if !slices.Contains(fillers, at(words, j)) {
				break
			}
		}
		return names
	}
	if names := list(i-1, -1, "and", "or", "alpha", "beta", "ga"); names != nil {
		return names
	}
	return list(end, 1, "and", "-", "named", "called")
}

// isCamelCase reports whether word looks like SidecarContainers or KMSv2, and
// not like an acronym or a capitalized word.
func isCamelCase(word string) bool {
	upper, lower := 0, 0
	for _, r := range word {
		switch {
		case 'A' <= r && r <= 'Z':
			upper++
		case 'a' <= r && r <= 'z' && upper > 0:
			lower++
		case '0' > r || r > '9':
			return false
		}
	}
	return upper > 1 && lower > 0 && len(word) > 4 && !strings.HasPrefix(word, "FeatureGate")
}

package wording

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// components maps the ways to name a component to its name.
var components = map[string]string{
	"kubelet": "kubelet", "kubelets": "kubelet", "kubeadm": "kubeadm", "kubectl": "kubectl", "kube-proxy": "kube-proxy",
	"kube-apiserver": "kube-apiserver", "kube-apiservers": "kube-apiserver", "apiserver": "kube-apiserver",
	"kube-scheduler": "kube-scheduler", "scheduler": "kube-scheduler",
	"kube-controller-manager": "kube-controller-manager", "kcm": "kube-controller-manager",
	"cloud-controller-manager": "cloud-controller-manager", "client-go": "client-go",
	"etcd": "etcd", "coredns": "coredns", "kube-dns": "kube-dns", "kubefed": "kubefed", "hyperkube": "hyperkube",
}

var (
	flagName   = regexp.MustCompile(`^--[a-z][a-z0-9]*(?:[-_][a-zA-Z0-9]+)*$`)
	cveID      = regexp.MustCompile(`(?i)\bCVE-\d{4}-\d{4,7}\b`)
	kepNumber  = regexp.MustCompile(`(?:\bKEP[- ]?#?|kep\.k8s\.io/|features\.k8s\.io/|/keps/sig-[\w/-]*?\b|kubernetes/enhancements/issues/)0*([1-9]\d{1,3})\b`)
	metricName = regexp.MustCompile(`^(?:(?:apiserver|kubelet|scheduler|kubeproxy|etcd|workqueue|rest_client|aggregator|\w+_controller)(?:_[a-z0-9]+){2,}` +
		`|[a-z]+(?:_[a-z0-9]+)+_(?:total|seconds|microseconds|milliseconds|bytes|count|info|duration|latency|errors))$`)
)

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
	aboutMetrics := containsAny(text, "etric", "ounter", "istogram", "auge")
	setsGates := strings.Contains(text, "feature-gate")
	for i, word := range words {
		switch lower := strings.ToLower(word); {
		case components[lower] != "" && !isQualified(words, i):
			add("component", components[lower])
		case strings.HasPrefix(word, "--") && flagName.MatchString(word):
			add("flag", word)
		case aboutMetrics && strings.Contains(word, "_") && metricName.MatchString(word) && at(words, i+1) != "label":
			add("metric", word)
		case strings.HasPrefix(lower, "feature"):
			for _, gate := range gatesAround(words, i) {
				add("feature-gate", gate)
			}
		}
		if setsGates && isCamelCase(word) && at(words, i+1) == "=" && (at(words, i+2) == "true" || at(words, i+2) == "false") {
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

// isQualified reports whether the word before words[i] makes it another
// program, as in "IPVS scheduler" and "federation apiserver".
func isQualified(words []string, i int) bool {
	return slices.Contains([]string{"ipvs", "federation", "federated", "extension", "aggregated", "sample", "generic"}, at(words, i-1))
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

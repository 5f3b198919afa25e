package wording

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

var (
	cveID = lazyregexp.New(`(?i)\bCVE-\d{4}-\d{4,7}\b`)

	beforeKEPNumber = anyOf(`\bKEP[- ]?#?0*`, `kep\.k8s\.io/`, `features\.k8s\.io/`, `/keps/sig-[\w/-]*?\b`, `kubernetes/enhancements/issues/`)
	kepNumber       = lazyregexp.New(beforeKEPNumber + `([1-9]\d{1,3})\b`)
)

// mentions returns the CVEs and KEPs that a note names, sorted. KEPs are often only
// linked, so it reads the Markdown for them. Package lifecycle finds the other names.
func mentions(text, markdown string) []schema.Mention {
	var found []schema.Mention
	if containsAny(text, "CVE-", "cve-") {
		for _, id := range cveID.FindAllString(text, -1) {
			found = append(found, schema.Mention{Type: "cve", Name: strings.ToUpper(id)})
		}
	}
	if containsAny(markdown, "KEP", "kep", "features.k8s", "enhancements/") {
		for _, m := range kepNumber.FindAllStringSubmatch(markdown, -1) {
			found = append(found, schema.Mention{Type: "kep", Name: "KEP-" + m[1]})
		}
	}
	slices.SortFunc(found, func(a, b schema.Mention) int { return strings.Compare(a.Name, b.Name) })
	return slices.Compact(found)
}

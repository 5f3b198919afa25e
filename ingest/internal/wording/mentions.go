package wording

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

var (
	cveID  = lazyregexp.New(`(?i)\bCVE-\d{4}-\d{4,7}\b`)
	ghsaID = lazyregexp.New(`(?i)\b` + ghsaPattern)

	saysFix = lazyregexp.New(`(?i)\b(?:(?:bug)?fix|address|resolve|mitigate)`)

	beforeKEPNumber = anyOf(`\bKEP[- ]?#?0*`, `kep\.k8s\.io/`, `features\.k8s\.io/`, `/keps/sig-[\w/-]*?\b`, `kubernetes/enhancements/issues/`)
	kepNumber       = lazyregexp.New(beforeKEPNumber + `([1-9]\d{1,3})\b`)
)

// githubAdvisories returns the GHSA ids of a note, which count as CVEs do. A list that has as many CVEs
// gives each flaw both its ids, so those are enough. A single pair is kept: it tells that the two are one.
func githubAdvisories(text string) (found []schema.Mention) {
	text = strings.ToLower(text)
	ids := sortedSet(ghsaID.FindAllString(text, -1))
	if len(ids) > 1 && len(ids) == len(sortedSet(cveID.FindAllString(text, -1))) {
		return nil
	}
	for _, id := range ids {
		found = append(found, schema.Mention{Type: "cve", Name: asPublished(id)})
	}
	return found
}

// asPublished spells an id that is in lower case as CVE-2099-1111 or GHSA-2222-cccc-ffff.
func asPublished(id string) string {
	scheme, rest, _ := strings.Cut(id, "-")
	return strings.ToUpper(scheme) + "-" + rest
}

// advisoriesIn returns the CVEs and GHSAs that a text names.
func advisoriesIn(text string) (found []schema.Mention) {
	if containsAny(text, "CVE-", "cve-") {
		for _, id := range cveID.FindAllString(text, -1) {
			found = append(found, schema.Mention{Type: "cve", Name: strings.ToUpper(id)})
		}
	}
	if containsAny(text, "GHSA-", "ghsa-") {
		found = append(found, githubAdvisories(text)...)
	}
	return found
}

// mentions returns the CVEs and KEPs that a note names, sorted. Package lifecycle finds the other names.
// KEPs are often only linked, and so is the advisory of "Fix [a security issue](URL)".
func mentions(text, markdown string) []schema.Mention {
	found := advisoriesIn(text)
	if linked := advisoriesIn(markdown); found == nil && linked != nil && saysFix.MatchString(text) {
		found = linked
	}
	if containsAny(markdown, "KEP", "kep", "features.k8s", "enhancements/") {
		for _, m := range kepNumber.FindAllStringSubmatch(markdown, -1) {
			found = append(found, schema.Mention{Type: "kep", Name: "KEP-" + m[1]})
		}
	}
	slices.SortFunc(found, func(a, b schema.Mention) int { return strings.Compare(a.Name, b.Name) })
	return slices.Compact(found)
}

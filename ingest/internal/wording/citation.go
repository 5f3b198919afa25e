package wording

import (
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
)

const (
	ghsaPattern = `ghsa(?:-[0-9a-z]{4}){3}\b`
	cvePattern  = `(?:cve-\d{4}-\d{4,7}\b|` + ghsaPattern + `)`
)

var (
	anyCVE = lazyregexp.New(`\b` + cvePattern)
	// cveList matches ids that one phrase speaks of: "CVE-2099-1111, CVE-2099-2222 and CVE-2099-3333".
	cveList = lazyregexp.New(`\b` + cvePattern + `(?:(?:[\s,/&\[\]]|and\b|or\b)+` + cvePattern + `)*`)
)

var cveWord = []string{"cve-", "ghsa-"}

// beforeID is what may stand between a phrase and the id: "similar to [CVE-2099-1111]".
const beforeID = `[ :(\[]+`

// onlyCites lists the places where a note names a CVE that it does not fix.
//
// A CVE counts as fixed unless one of these matches. Notes name a fix in too many
// ways to list, often by the bare id, and a fix that is missed hides an exposure.
var onlyCites = newRules(
	rule{
		name:  "a CVE for comparison",
		words: cveWord,
		before: `\b` + anyOf(`as in`, `as with`, `such as`, `(?:un)?like`, `similar(?: \w+){0,4} (?:to|in)`,
			`(?:variant|variation) of`, `analogous to`, `cf\.`) + beforeID,
		examples:        []string{"Such values can confuse a gong (as in CVE-2099-1111)", "A more subtle variant of CVE-2099-1111"},
		counterexamples: []string{"Fixes the flaw described in CVE-2099-1111"},
	},
	rule{
		name:  "a CVE that does not apply",
		words: cveWord,
		before: anyOf(`\b(?:not|never|\w+n't)(?: be| being)? (?:vulnerable|affected|impacted|exposed|susceptible) (?:to|by)`,
			`\b(?:unaffected by|ignores?|ignored|suppress(?:es|ed)?)`) + beforeID,
		examples:        []string{"Added a test that gongs are not vulnerable to CVE-2099-1111", "CI: ignore CVE-2099-1111 in scans"},
		counterexamples: []string{"Gongs are no longer vulnerable to CVE-2099-1111"},
	},
	rule{
		name:            "a CVE that is said not to apply",
		words:           cveWord,
		after:           `[\w-]+\]? (?:does not|doesn't|did not) (?:affect|apply|impact)`,
		examples:        []string{"CVE-2099-1111 does not affect gongs"},
		counterexamples: []string{"CVE-2099-1111 does affect gongs"},
	},
	rule{
		name:  "the earlier fix of a CVE",
		words: cveWord,
		before: `\b` + anyOf(`(?:incomplete|original|earlier|previous|insufficient) (?:fix(?:es)?|patch(?:es)?|mitigations?) (?:for|of|to)`,
			`(?:caused|introduced) by the (?:fix(?:es)?|mitigations?) (?:for|of)`,
			`the (?:fix|mitigation) (?:that )?we (?:applied|made|shipped) for`) + beforeID,
		examples: []string{
			"Fix CVE-2099-2222: incomplete fixes for CVE-2099-1111", "Fixed a hang caused by the fix for CVE-2099-1111",
			"The mitigation we applied for CVE-2099-1111 was limited",
		},
		counterexamples: []string{"Update the gong library to bring in fixes for CVE-2099-1111"},
	},
	rule{
		name:   "the cost of a protection against a CVE",
		words:  cveWord,
		before: `\b(?:performance|memory us(?:e|age)|overhead|cost)\b[^.;]{0,80} (?:protections?|mitigations?) (?:against|for)` + beforeID,
		examples: []string{
			"Lower the memory use of our protections against CVE-2099-1111",
			"To mend performance issues in the gong's protection against [CVE-2099-1111], it is now copied",
		},
		counterexamples: []string{"Added protection against CVE-2099-1111", "Zero memory, as a protection against CVE-2099-1111"},
	},
	rule{
		name:            "a CVE for further reading",
		words:           cveWord,
		before:          `\b` + anyOf(`(?:associated|related) (?:security )?advisor(?:y|ies)`, `for background,?(?: see)?`) + beforeID,
		examples:        []string{"Do not rely on it; see the associated security advisory: CVE-2099-1111"},
		counterexamples: []string{"Fixes the security advisory CVE-2099-1111"},
	},
)

// CitedCVEs returns the CVEs that a note names only to refer to them, sorted.
func CitedCVEs(text string) []string {
	if !containsAny(text, "CVE-", "cve-", "GHSA-", "ghsa-") {
		return nil
	}
	text = normalized(text)

	var cited, fixed []string
	for _, span := range cveList.FindAllStringIndex(text, -1) {
		start, end := span[0], span[1]
		ids := anyCVE.FindAllString(text[start:end], -1)
		scheme, _, _ := strings.Cut(ids[0], "-")
		switch {
		case strings.HasSuffix(text[:start], "/"): // the end of an address says neither
		case onlyCites.matchAt(placeOf(text, start, scheme+"-")):
			cited = append(cited, ids...)
		default:
			fixed = append(fixed, ids...)
		}
	}
	isFixed := lists.Set(fixed)
	cited = slices.DeleteFunc(cited, func(id string) bool { return isFixed[id] })
	for i := range cited {
		cited[i] = asPublished(cited[i])
	}
	return sortedSet(cited)
}

package facts

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lazyregexp"
	"github.com/changelogdb/changelogdb/schema"
)

// prLabels are the labels of one PR. The lists are sorted.
type prLabels struct {
	Repository     string   `json:"repository"`
	Number         int      `json:"number"`
	Kinds          []string `json:"kinds"`
	Areas          []string `json:"areas"`
	SIGs           []string `json:"sigs"`
	KEPURLs        []string `json:"kep_urls"`
	ActionRequired bool     `json:"action_required"`
}

// readLabels reads the JSON of the release-notes generator.
func readLabels(text string, _ Options) (r Reading, err error) {
	const expected = `the release-notes generator's JSON: one object keyed by PR number, each value with a "pr_url"`
	var records map[string]json.RawMessage
	if err := decodeJSON(text, &records, expected); err != nil {
		return r, err
	}
	if records == nil {
		return r, fmt.Errorf("expected %s, but it is null", expected)
	}

	byPR := map[string]prLabels{} // of two records of one PR, the later counts
	for _, key := range slices.Sorted(maps.Keys(records)) {
		if labels, err := readPRLabels(records[key]); err != nil {
			r.warn("the labels of %.40q are left out: %v", key, err)
		} else {
			byPR[fmt.Sprintf("%s#%d", labels.Repository, labels.Number)] = labels
		}
	}
	for _, pr := range slices.Sorted(maps.Keys(byPR)) {
		r.add(pr, byPR[pr])
		if byPR[pr].ActionRequired || slices.Contains(byPR[pr].Kinds, "regression") {
			r.hold(AlarmOf(pr))
		}
	}
	if len(r.Facts) == 0 && len(records) > 0 {
		return Reading{}, fmt.Errorf("expected %s, but no record is one (%s)", expected, r.Warnings[0])
	}
	return r, nil
}

var prURL = lazyregexp.New(`^https?://[^/]+/([^/]+/[^/]+)/pull/([1-9]\d{0,8})/?$`)

// shortKEPLink matches the links to a proposal that the generator takes for external ones.
var shortKEPLink = lazyregexp.New(`^https?://(?:kep\.k8s\.io/\d|git\.k8s\.io/enhancements/keps/)`)

// maxLabelBytes is twice what GitHub allows.
const maxLabelBytes = 100

func readPRLabels(record json.RawMessage) (prLabels, error) {
	var note struct {
		URL            string   `json:"pr_url"`
		Kinds          []string `json:"kinds"`
		Areas          []string `json:"areas"`
		SIGs           []string `json:"sigs"`
		ActionRequired bool     `json:"action_required"`
		Documentation  []struct {
			URL  string `json:"url"`
			Type string `json:"type"`
		} `json:"documentation"`
	}
	if err := decodeRecord(record, &note); err != nil {
		return prLabels{}, err
	}

	// The URL says which PR it is: keys are edited by hand, and have slips.
	m := prURL.FindStringSubmatch(note.URL)
	if m == nil {
		return prLabels{}, errors.New(`it has no "pr_url" that is the address of a PR`)
	}
	repository, err := schema.ParseProject(m[1])
	if err != nil {
		return prLabels{}, err
	}
	number, _ := strconv.Atoi(m[2]) // the pattern admits nine digits

	for _, label := range slices.Concat(note.Kinds, note.Areas, note.SIGs) {
		if len(label) > maxLabelBytes {
			return prLabels{}, fmt.Errorf("the label %.20q... is longer than the limit of %d bytes", label, maxLabelBytes)
		}
	}
	var keps []string
	for _, link := range note.Documentation {
		if strings.EqualFold(link.Type, "KEP") || shortKEPLink.MatchString(link.URL) {
			keps = append(keps, link.URL)
		}
	}
	return prLabels{
		Repository: repository, Number: number,
		Kinds:          set(note.Kinds, strings.ToLower),
		Areas:          set(note.Areas, strings.ToLower),
		SIGs:           set(note.SIGs, func(s string) string { return string(schema.ParseSIG(s)) }),
		KEPURLs:        set(keps, func(s string) string { return strings.TrimRight(s, ").,>]") }),
		ActionRequired: note.ActionRequired,
	}, nil
}

// set returns the distinct values that clean gives, sorted.
func set(values []string, clean func(string) string) []string {
	cleaned := []string{}
	for _, value := range values {
		if value = clean(strings.TrimSpace(value)); value != "" {
			cleaned = append(cleaned, value)
		}
	}
	slices.Sort(cleaned)
	return slices.Compact(cleaned)
}

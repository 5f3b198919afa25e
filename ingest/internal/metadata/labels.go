// Package metadata reads the JSON files that say what changelogs do not: the
// labels of PRs and the dates of releases. It is pure.
package metadata

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/changelogdb/changelogdb/schema"
)

// Labels are those of one PR. The lists are sorted.
type Labels struct {
	PR                          schema.PullRequest
	Kinds, Areas, SIGs, KEPURLs []string
	ActionRequired              bool
}

var prURL = regexp.MustCompile(`^https?://[^/]+/([^/]+/[^/]+)/pull/([1-9]\d{0,8})/?$`)

// ParseLabels reads the JSON of the release-notes generator.
func ParseLabels(text string) ([]Labels, error) {
	const expected = `the release-notes generator's JSON: one object keyed by PR number, each value with a "pr_url"`
	var notes map[string]struct {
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
	if err := decode(text, &notes, expected); err != nil {
		return nil, err
	}
	if notes == nil {
		return nil, fmt.Errorf("expected %s, but it is null", expected)
	}

	var all []Labels
	for _, key := range slices.Sorted(maps.Keys(notes)) {
		// The URL says which PR it is: keys are edited by hand, and have slips.
		note := notes[key]
		m := prURL.FindStringSubmatch(note.URL)
		if m == nil {
			return nil, fmt.Errorf("expected %s, but %.40q has none that is the address of a PR", expected, key)
		}
		repository, err := schema.ParseProject(m[1])
		if err != nil {
			return nil, fmt.Errorf("the pr_url of %.40q: %w", key, err)
		}
		number, _ := strconv.Atoi(m[2]) // the pattern admits nine digits
		var keps []string
		for _, link := range note.Documentation {
			if strings.EqualFold(link.Type, "KEP") {
				keps = append(keps, link.URL)
			}
		}
		all = append(all, Labels{
			PR:             schema.PullRequest{Repository: repository, Number: number},
			Kinds:          set(note.Kinds, strings.ToLower),
			Areas:          set(note.Areas, strings.ToLower),
			SIGs:           set(note.SIGs, func(s string) string { return string(schema.ParseSIG(s)) }),
			KEPURLs:        set(keps, func(s string) string { return strings.TrimRight(s, ").,") }),
			ActionRequired: note.ActionRequired,
		})
	}
	return all, nil
}

// set returns the distinct values that clean gives, sorted. Postgres cannot store NUL.
func set(values []string, clean func(string) string) []string {
	cleaned := []string{}
	for _, value := range values {
		if value = clean(strings.TrimSpace(strings.ReplaceAll(value, "\x00", ""))); value != "" {
			cleaned = append(cleaned, value)
		}
	}
	slices.Sort(cleaned)
	return slices.Compact(cleaned)
}

func decode(text string, into any, expected string) error {
	err := json.Unmarshal([]byte(text), into)
	lineAt := func(offset int64) int { return 1 + strings.Count(text[:min(int(offset), len(text))], "\n") }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("expected %s, but it is cut off or is not JSON (line %d: %w)", expected, lineAt(syntax.Offset), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("expected %s, but line %d has a JSON %s that does not fit", expected, lineAt(mismatch.Offset), mismatch.Value)
	}
	return err
}

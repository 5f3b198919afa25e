package web

import (
	"cmp"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/internal/plumbing/lists"
	"github.com/changelogdb/changelogdb/internal/plumbing/record"
)

// A topic is a part of a release's page.
type topic struct {
	Name string
	Rows record.Rows
}

// topicHeadings holds the topics of the release question that are not a heading as they are.
var topicHeadings = map[string]string{
	"notice": "Notices", "cve": "CVEs fixed", "known-issue": "Known issues", "regression": "Regressions fixed", "theme": "Themes",
	"deprecation": "Deprecations and removals", "api-change": "API changes", "feature": "Features", "bug": "Bugs fixed",
	"cleanup": "Cleanups", "failing-test": "Failing tests", "dependency": "Dependencies",
}

func (t topic) Heading() string { return cmp.Or(topicHeadings[t.Name], inWords(t.Name)) }
func (t topic) ID() string      { return "topic-" + strings.ReplaceAll(t.Name, " ", "-") }

func releasePage(v *visit) (reply, error) {
	contents, wrong := v.try("release", "release", v.PathValue("release"))
	if wrong != nil {
		return nil, notFound("There is no such release here", wrong, v.release)
	}
	release := contents.Used("release")
	summary := strings.Join(contents.Rows.Having("topic", "release").Distinct("text"), " ")
	facts := v.supportFacts(v.ask("support", "release", release))
	if i := slices.Index(v.releases, release); i >= 0 {
		below, above := v.releases[max(i-1, 0):i], v.releases[i+1:min(i+2, len(v.releases))]
		facts = append(facts, fact{"Next lower", v.Items("release", below)}, fact{"Next higher", v.Items("release", above)})
	}
	return v.page("release", shortName(v.Project)+" "+release, data{
		"Contents": contents, "Minor": minorOf(release), "Facts": facts, "Topics": topicsOf(contents.Rows),
		"Summary": capitalize(strings.TrimLeft(strings.TrimPrefix(summary, release), ", ")),
	}), nil
}

func (l links) supportFacts(support answer) (facts []fact) {
	for _, r := range support.Rows.Lacking("status", "unknown") {
		facts = append(facts,
			fact{"Support", []item{badge(r.Text("status"))}},
			fact{"End of life", l.Items("end_of_life", r.List("end_of_life"))},
			fact{"Newest patch", l.Items("newest_release", r.List("newest_release"))},
		)
	}
	return facts
}

// topicsOf groups a release's notes. A regression that a more pressing topic has is among the regressions as well.
func topicsOf(rows record.Rows) []topic {
	notes := rows.Lacking("topic", "release").Lacking("topic", "changes").Lacking("topic", "modules")
	for _, r := range notes.Flagged("is_regression").Lacking("topic", "regression") {
		notes = append(notes, r.With("topic", "regression"))
	}
	return lists.Map(notes.GroupBy("topic"), func(same record.Rows) topic { return topic{same[0].Text("topic"), same} })
}

// minorOf returns 1.28 for v1.28.3, and for 1.28.
func minorOf(release string) string {
	parts := strings.SplitN(strings.TrimPrefix(release, "v"), ".", 3)
	return strings.Join(parts[:min(len(parts), 2)], ".")
}

package web

import (
	"errors"
	"slices"
	"strings"

	"github.com/changelogdb/changelogdb/queries"
)

type releaseBody struct {
	Release string
	Summary sentence
	remarks
	Topics []topic
	Facts  []fact
}

type topic struct {
	ID, Heading string
	Tone        tone
	Table       table
}

// topicHeadings holds the topics of the release question that are not a heading as they are.
var topicHeadings = map[string]string{
	"notice": "Notices", "cve": "CVEs fixed", "known-issue": "Known issues", "regression": "Regressions fixed", "theme": "Themes",
	"deprecation": "Deprecations and removals", "api-change": "API changes", "feature": "Features", "bug": "Bugs fixed",
	"cleanup": "Cleanups", "failing-test": "Failing tests", "dependency": "Dependencies",
}

func releasePage(v *visit) (reply, error) {
	answer, err := v.ask("release", "release", v.PathValue("release"))
	if wrong, ok := errors.AsType[*queries.ParamError](err); ok {
		return nil, notFound("There is no such release here", wrong, v.links.release)
	} else if err != nil {
		return nil, err
	}
	body := releaseBody{Release: answer.Values["release"][0], remarks: v.links.remarks(answer)}
	minor := minorOf(body.Release)

	body.Facts = []fact{{"Minor", v.links.items("minor", []string{minor})}}
	support, err := v.ask("support", "release", body.Release)
	if err != nil {
		return nil, err
	}
	body.Facts = append(body.Facts, supportFacts(v.links, support)...)
	if i := slices.Index(v.links.releases, body.Release); i >= 0 {
		below, above := v.links.releases[max(i-1, 0):i], v.links.releases[i+1:min(i+2, len(v.links.releases))]
		body.Facts = append(body.Facts, fact{"Next lower", v.links.items("release", below)}, fact{"Next higher", v.links.items("release", above)})
	}

	for _, rows := range byTopic(records(answer)) {
		switch name, text := rows[0].text("topic"), rows[0].text("text"); name {
		case "release":
			body.Summary = v.links.ourWords(capitalize(strings.TrimLeft(strings.TrimPrefix(text, body.Release), ", ")))
		case "changes": // the list of topics has the same counts
		case "modules":
			body.Facts = append(body.Facts, fact{"Go modules", []item{{Text: text}}})
		default:
			heading, ok := topicHeadings[name]
			if !ok {
				heading = inWords(name)
			}
			id := "topic-" + strings.ReplaceAll(name, " ", "-")
			body.Topics = append(body.Topics, topic{id, heading, toneOf(name), newTable(v.links, rows, "topic", "is_regression")})
		}
	}
	crumbs := []item{{Text: "Releases", Href: v.links.Question("releases")}, {Text: minor, Href: v.links.minor(minor)}}
	return v.page("release", v.links.ProjectName()+" "+body.Release, body, crumbs...), nil
}

func supportFacts(l links, support *queries.Answer) (facts []fact) {
	for _, r := range where(records(support), func(r record) bool { return r.text("status") != "unknown" }) {
		facts = append(facts,
			fact{"Support", []item{badge(r.text("status"))}},
			fact{"End of life", l.items("end_of_life", r.list("end_of_life"))},
			fact{"Newest patch", l.items("newest_release", r.list("newest_release"))},
		)
	}
	return facts
}

// byTopic groups a release's rows. A regression that a more pressing topic has is among the regressions as well.
func byTopic(rows []record) [][]record {
	topics := groupBy(rows, "topic")
	for _, r := range rows {
		if r.is("is_regression") && r.text("topic") != "regression" {
			r.values = slices.Clone(r.values)
			r.values[slices.Index(r.columns, "topic")] = "regression"
			if i := slices.IndexFunc(topics, func(same []record) bool { return same[0].text("topic") == "regression" }); i >= 0 {
				topics[i] = append(topics[i], r)
			} else {
				topics = append(topics, []record{r})
			}
		}
	}
	return topics
}

// minorOf returns 1.28 for v1.28.3, and for 1.28.
func minorOf(release string) string {
	parts := strings.SplitN(strings.TrimPrefix(release, "v"), ".", 3)
	return strings.Join(parts[:min(len(parts), 2)], ".")
}
